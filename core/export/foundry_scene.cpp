#include "core/export/foundry.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/export/paging.h"
#include "core/export/photo.h"
#include "core/export/vtt_walls.h"
#include "core/manuscript/manuscript.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/pages/single_page.h"
#include "core/play/doorways.h"
#include "core/render/inker.h"

#include <QColor>

namespace pipdelve::foundry {
namespace {

// Foundry's own numbers.
constexpr int passes = 0;
constexpr int blocks = 20;
enum WallDoor { NoDoor, PlainDoor, SecretDoor };
enum DoorState { Shut, Ajar, Fastened };
enum GridType { Squares = 1, HexRows = 3, HexColumns = 5 };
constexpr int smallestGrid = 20; // pixels

/// Foundry's even hex grids begin with a whole hex in the top left corner.
Box onHexes(const Box& window, const HexGrid& grid) {
    const Point half = grid.pointed ? Point{HexGrid::across / 2, HexGrid::radius}
                                    : Point{HexGrid::radius, HexGrid::across / 2};
    Box best;
    for (const Axial hex : hexesAround(grid.at(window.low), 2))
        if (const Box wider{grid.centre(hex) - half, window.high};
            wider.contains(window.low) &&
            (best.empty() || wider.width() + wider.height() < best.width() + best.height()))
            best = wider;
    return best;
}

class SceneMaker {
public:
    SceneMaker(Publication& out, const Names& names, const LevelView& shown, const Map& map)
        : m_names(names), m_shown(shown), m_map(map), m_overland(isWilderness(map, shown.level)) {
        const double cell = squaresToACell(shown);
        const int most =
            std::min(largestPhoto, out.options.mostPixels.value_or(needsOf(Vtt::Foundry).mostPixels));
        const auto within = [&](const Box& box) {
            return std::min(out.options.pixelsPerSquare,
                            static_cast<int>(std::min(1e6, most / box.longerSide() * cell)));
        };
        const int roughGrid = within(shown.roughExtent());
        checkGrid(roughGrid, most);
        Panel panel = trueScalePage(shown, {1}, weightFor({roughGrid / cell / 5}), true).panels.front();
        m_window = panel.window = m_overland ? onHexes(panel.window, gridOf(map, shown.level)) : panel.window;
        m_grid = within(m_window);
        checkGrid(m_grid, most);
        if (m_grid < out.options.pixelsPerSquare)
            out.warnings << joined(
                {shown.subtitle, Text::tr("To keep within what %1 takes, a square has %2 pixels.")
                                     .arg("Foundry")
                                     .arg(m_grid)},
                ": ");
        panel.scale = m_grid / cell;
        if (!m_overland) {
            m_flat = flattened(shown.map, shown.level);
            panel.drawing = inkedAlong(m_flat, *panel.drawing, shown.style);
            out.warnings << sealedOff(shown, m_flat, map);
        }
        m_size = pixelOf(m_window.high);
        m_picture = pictureOfPage(out.pages.size());
        out.pages.push_back({{{m_size.x}, {m_size.y}}, shown.style.paper, {panel}});
    }

    QJsonObject scene(const std::vector<Id>& levels) const {
        const Id level = m_shown.level;
        const bool daylight = m_overland || standingOf(m_map, level) != Standing::Rock;
        return {{"_id", m_names.idOf("scene", level)},
                {"name", joined({m_shown.title, m_shown.subtitle}, ": ").simplified()},
                {"navigation", false},
                {"sort", static_cast<int>(std::ranges::find(levels, level) - levels.begin())},
                {"ownership", noOwners()},
                {"width", m_size.x},
                {"height", m_size.y},
                {"padding", 0},
                {"background", QJsonObject{{"src", m_names.pathOf(m_picture)}}},
                {"backgroundColor", QColor(m_shown.style.rock).name()},
                {"grid", grid()},
                {"tokenVision", !m_overland},
                {"environment", QJsonObject{{"globalLight", QJsonObject{{"enabled", daylight}}}}},
                {"journal", m_names.idOf("journal", level)},
                {"walls", walls()},
                {"lights", lights()},
                {"notes", pins()},
                {"regions", stairs(levels)}};
    }

private:
    void checkGrid(int pixels, int most) const {
        if (pixels < smallestGrid)
            throw RequestError(
                Text::tr(
                    "“%1” would have under %2 pixels to a square within %L3 a side, which is too few for Foundry. Export a part of it.")
                    .arg(excerpt(m_map.get<Level>(m_shown.level).name))
                    .arg(smallestGrid)
                    .arg(most));
    }

    Point pixelOf(Point at) const {
        return snapped((at - m_window.low) * (m_grid / squaresToACell(m_shown)), 1);
    }
    double distanceOf(double feet) const {
        return std::round(feet * (m_map.settings().metric ? metresPerFoot : 1) * 100) / 100;
    }
    QString nextId(const char* what, const QJsonArray& list) const {
        return m_names.idOf(what + QString::number(list.size()), m_shown.level);
    }

    /// The picture has its own lines, so Foundry's are not drawn.
    QJsonObject grid() const {
        constexpr double kilometresPerMile = 1.6;
        const bool metric = m_map.settings().metric;
        QJsonObject grid{{"type", Squares},
                         {"size", m_grid},
                         {"alpha", m_shown.style.grid ? 0 : 0.2},
                         {"distance", distanceOf(m_map.settings().feetPerSquare)},
                         {"units", metric ? "m" : "ft"}};
        if (m_overland) {
            const Wilderness& land = m_map.get<Level>(m_shown.level).wilderness();
            grid["type"] = land.pointed ? HexRows : HexColumns;
            grid["distance"] = std::round(land.milesPerHex * (metric ? kilometresPerMile : 1) * 100) / 100;
            grid["units"] = metric ? "km" : "mi";
        }
        return grid;
    }

    QJsonObject traitsOf(const FlatLevel::Leaf& leaf) const {
        using enum FlatLevel::Leaf::Kind;
        if (leaf.isSeenThrough())
            return {{"sight", passes}, {"light", passes}, {"sound", leaf.kind == Window ? blocks : passes}};
        if (leaf.kind == Curtain)
            return {{"door", PlainDoor}, {"move", passes}, {"sound", passes}};
        const Doorway prepared = doorwayOf(doorOf(m_map, leaf.way));
        const bool secret = doorOf(m_shown.map, leaf.way).value_or(pipdelve::Door()).secret;
        const int senses =
            !secret && prepared.door && prepared.door->type == DoorType::Portcullis ? passes : blocks;
        return {{"door", secret ? SecretDoor : PlainDoor},
                {"ds", prepared.open ? (secret ? Shut : Ajar) : (prepared.held ? Fastened : Shut)},
                {"sight", senses},
                {"light", senses},
                {"sound", senses}};
    }

    QJsonArray walls() const {
        QJsonArray all;
        const auto add = [&](Point from, Point to, QJsonObject wall) {
            const auto [a, b] = std::pair(pixelOf(from), pixelOf(to));
            for (const char* sense : {"move", "sight", "light", "sound"})
                wall.insert(sense, std::as_const(wall).value(sense).toInt(blocks));
            for (const char* state : {"door", "ds"})
                wall.insert(state, std::as_const(wall).value(state).toInt(0));
            wall["_id"] = nextId("wall", all);
            wall["c"] = QJsonArray{a.x, a.y, b.x, b.y};
            if (a != b)
                all << wall;
        };
        for (const Polyline& wall : m_flat.walls)
            for (std::size_t i = 1; i < wall.size(); ++i)
                add(wall[i - 1], wall[i], {});
        for (const FlatLevel::Leaf& leaf : m_flat.doors)
            add(leaf.frame[0], leaf.frame[1], traitsOf(leaf));
        return all;
    }

    QJsonArray lights() const {
        QJsonArray all;
        for (const auto& [at, feet, colour] : m_overland ? std::vector<Lamp>() : lampsOn(m_shown, m_map))
            all << QJsonObject{{"_id", nextId("light", all)},
                               {"x", pixelOf(at).x},
                               {"y", pixelOf(at).y},
                               {"walls", true},
                               {"config", QJsonObject{{"dim", distanceOf(feet)},
                                                      {"bright", distanceOf(feet / 2)},
                                                      {"color", QColor(colour).name()},
                                                      {"alpha", 0.2},
                                                      {"angle", 360}}}};
        return all;
    }

    QJsonArray pins() const {
        constexpr int smallestIcon = 32;
        Inker inker(m_shown.style);
        QJsonArray all;
        for (const Article& entry : entriesOf(m_map, m_shown.level)) {
            const Space* area = m_map.find<Space>(entry.place);
            const Hex* hex = m_map.find<Hex>(entry.place);
            if (!m_shown.map.find<Space>(entry.place) && !m_shown.map.find<Hex>(entry.place))
                continue;
            const NumberPlace number =
                area ? inker.numberOf(m_map, *area) : NumberPlace{gridOf(m_map, hex->level).centre(hex->at)};
            const Point at = pixelOf(number.onDisc ? heartOf(area->shape) : number.at);
            all << QJsonObject{{"_id", nextId("pin", all)},
                               {"x", at.x},
                               {"y", at.y},
                               {"entryId", m_names.idOf("journal", m_shown.level)},
                               {"pageId", m_names.idOf("page", entry.place)},
                               {"text", headingOf(m_map, entry.place).simplified()},
                               {"iconSize", std::max(smallestIcon, m_grid / 2)},
                               {"fontSize", 24}};
        }
        return all;
    }

    /// Those that are hidden are there too, switched off until the GM lets them be found.
    QJsonArray stairs(const std::vector<Id>& levels) const {
        QJsonArray all;
        for (const Feature* feature : m_map.on<Feature>(m_shown.level)) {
            const Feature* other = m_map.find<Feature>(feature->leadsTo);
            if (!other || std::ranges::count(levels, other->level) == 0)
                continue;
            const Point middle = centreOf(feature->form);
            const Box ground =
                m_overland
                    ? Box::around(
                          gridOf(m_map, m_shown.level).centre(gridOf(m_map, m_shown.level).at(middle)), 1.5)
                    : bounds(groundOf(feature->form)).add(Box::around(middle, 0.5));
            const auto [low, high] = std::pair(pixelOf(ground.low), pixelOf(ground.high));
            const QString name = Text::tr("To %1").arg(m_map.get<Level>(other->level).name).simplified();
            const QJsonObject shape{
                {"type", "rectangle"},      {"x", low.x},    {"y", low.y},   {"width", high.x - low.x},
                {"height", high.y - low.y}, {"rotation", 0}, {"hole", false}};
            const QString destination =
                QString("Scene.%1.Region.%2")
                    .arg(m_names.idOf("scene", other->level), m_names.idOf("stairs", other->id));
            const QJsonObject teleport{
                {"_id", m_names.idOf("teleport", feature->id)},
                {"name", name},
                {"type", "teleportToken"},
                {"disabled", feature->gmOnly},
                {"system", QJsonObject{{"destination", destination}, {"choice", true}}}};
            all << QJsonObject{{"_id", m_names.idOf("stairs", feature->id)},
                               {"name", name},
                               {"shapes", QJsonArray{shape}},
                               {"behaviors", QJsonArray{teleport}}};
        }
        return all;
    }

    const Names& m_names;
    const LevelView& m_shown;
    const Map& m_map;
    bool m_overland;
    FlatLevel m_flat;
    Box m_window;
    int m_grid = 0;
    Point m_size;
    QString m_picture;
};

} // namespace

QJsonObject sceneOf(Publication& out, const Names& names, const LevelView& shown, const Map& map,
                    const std::vector<Id>& levels) {
    LevelView unnumbered = shown;
    unnumbered.style.blankHexes = false;
    return SceneMaker(out, names, unnumbered, map).scene(levels);
}

} // namespace pipdelve::foundry
