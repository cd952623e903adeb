#include "core/export/export.h"

#include "core/base/text.h"
#include "core/export/photo.h"
#include "core/export/png.h"
#include "core/export/vtt_walls.h"

#include <QBuffer>
#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve {
namespace {

/// Foundry's importer drops a corner that a short segment leads to, but never the end of a list.
std::vector<Polyline> partedAtShortSegments(const Polyline& wall) {
    constexpr double shortest = 0.298; // squares
    std::vector<Polyline> parts{{wall.front()}};
    for (std::size_t i = 1; i < wall.size(); ++i) {
        parts.back().push_back(wall[i]);
        if (i + 1 < wall.size() &&
            std::min(distance(wall[i - 1], wall[i]), distance(wall[i], wall[i + 1])) < shortest)
            parts.push_back({wall[i]});
    }
    return parts;
}

void addScene(Publication& publication, const std::vector<LevelView>& levels, const Map& map) {
    const LevelView& shown = levels.front();
    Panel& panel = publication.pages.front().panels.front();
    const Box window = panel.window;
    const auto pair = [](Point point) { return QJsonObject{{"x", tidy(point).x}, {"y", tidy(point).y}}; };
    const auto place = [&](Point point) {
        return pair({std::clamp(point.x - window.low.x, 0.0, window.width()),
                     std::clamp(point.y - window.low.y, 0.0, window.height())});
    };
    const FlatLevel flat = flattened(shown.map, shown.level);
    panel.drawing = inkedAlong(flat, *panel.drawing, shown.style);
    publication.warnings << sealedOff(shown, flat, map);
    const ExportOptions& options = publication.options;
    if (options.tabletop.value_or(Vtt::Foundry) == Vtt::Foundry &&
        options.pixelsPerSquare != needsOf(Vtt::Foundry).pixelsPerSquare)
        publication.warnings
            << Text::tr(
                   "Foundry's importer takes a square for 100 pixels, so set its grid size to %1. A Foundry module needs no such step.")
                   .arg(options.pixelsPerSquare);
    QJsonArray walls;
    for (const Polyline& wall : flat.walls)
        for (const Polyline& part : partedAtShortSegments(wall)) {
            QJsonArray points;
            for (const Point point : part)
                points << place(point);
            walls.append(points);
        }
    QJsonArray portals;
    for (const FlatLevel::Leaf& leaf : flat.doors) {
        const auto& frame = leaf.frame;
        portals << QJsonObject{
            {"position", place(between(frame[0], frame[1], 0.5))},
            {"bounds", QJsonArray{place(frame[0]), place(frame[1])}},
            {"rotation",
             std::round(std::atan2(frame[1].y - frame[0].y, frame[1].x - frame[0].x) * 1e6) / 1e6},
            {"closed", !leaf.isSeenThrough()},
            {"freestanding", false}};
    }
    QJsonArray lamps;
    for (const auto& [at, feet, colour] : lampsOn(shown, map))
        if (window.contains(at))
            lamps << QJsonObject{{"position", place(at)},
                                 {"range", feet / shown.map.settings().feetPerSquare},
                                 {"intensity", 1},
                                 {"color", QColor(colour).name(QColor::HexArgb).mid(1)},
                                 {"shadows", true}};
    publication.data = {
        {"format", 0.3},
        {"resolution", QJsonObject{{"map_origin", pair({})},
                                   {"map_size", pair(window.high - window.low)},
                                   {"pixels_per_grid", publication.options.pixelsPerSquare}}},
        {"line_of_sight", walls},
        {"objects_line_of_sight", QJsonArray()},
        {"portals", portals},
        {"lights", lamps},
        {"environment", QJsonObject{{"baked_lighting", false}, {"ambient_light", "ffffffff"}}}};
}

void writeVtt(const Publication& publication, QIODevice& file, const Progress& progress) {
    const std::optional<Vtt>& tabletop = publication.options.tabletop;
    const QByteArray json = QJsonDocument(publication.data).toJson(QJsonDocument::Compact);
    if (tabletop && needsOf(*tabletop).pictureApart) {
        file.write(json + '\n');
        return;
    }
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    if (tabletop)
        picture.write(photoOf(publication, needsOf(*tabletop).picture, progress));
    else
        writePng(publication, picture, progress);
    // Added by hand, because a JSON string would hold the picture twice more.
    file.write(json.chopped(1) + R"(,"image":")");
    file.write(picture.data().toBase64());
    file.write("\"}\n");
}

} // namespace

/// A picture with its walls, doors and lights. docs/tabletops.md says what importers need.
ExportFormat vttFormat(const QString& suffix) {
    return {suffix,  QString("Universal VTT (.%1)").arg(suffix), ExportFormat::Medium::Pixels, true, addScene,
            writeVtt};
}

} // namespace pipdelve
