#include "core/export/export.h"

#include "core/base/text.h"
#include "core/export/png.h"
#include "core/export/vtt_walls.h"
#include "core/map/symbols.h"

#include <QBuffer>
#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve {
namespace {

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
    // One more pass of the pen, so that there is ink wherever a token's sight ends.
    Drawing inked = *panel.drawing;
    inked.add(Layer::Walls, Stroke{flat.straightened, shown.style.wall * 1.3, shown.style.ink});
    panel.drawing = std::make_shared<const Drawing>(std::move(inked));
    if (flat.hasCrossings)
        publication.warnings << Text::tr(
            "A tabletop is flat: where one way passes under another, the upper one's walls cut it off.");
    QJsonArray walls;
    for (const Polyline& wall : flat.walls) {
        QJsonArray points;
        for (const Point point : wall)
            points << place(point);
        walls.append(points);
    }
    QJsonArray portals;
    for (const auto& [frame, seeThrough] : flat.doors)
        portals << QJsonObject{
            {"position", place(between(frame[0], frame[1], 0.5))},
            {"bounds", QJsonArray{place(frame[0]), place(frame[1])}},
            {"rotation",
             std::round(std::atan2(frame[1].y - frame[0].y, frame[1].x - frame[0].x) * 1e6) / 1e6},
            {"closed", !seeThrough},
            {"freestanding", false}};
    QJsonArray lamps;
    const auto addLamp = [&](Point at, double feet, QRgb colour) {
        if (window.contains(at))
            lamps << QJsonObject{{"position", place(at)},
                                 {"range", feet / shown.map.settings().feetPerSquare},
                                 {"intensity", 1},
                                 {"color", QColor(colour).name(QColor::HexArgb).mid(1)},
                                 {"shadows", true}};
    };
    constexpr QRgb flame = 0xFFFFC680;
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        if (const SymbolEntry* entry = feature->symbol() ? findSymbol(feature->symbol()->name) : nullptr;
            entry && entry->light)
            addLamp(feature->symbol()->at, entry->light->feet, entry->light->colour);
    for (const Light& light : map.game().lights)
        if (light.hold == Hold::Fixed && light.shines() && light.position.level == shown.level &&
            shown.map.find<Space>(light.position.space))
            addLamp(light.position.at, light.arenas * feetToAnArena, flame);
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
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    writePng(publication, picture, progress);
    // Added by hand, because a JSON string would hold the picture twice more.
    file.write(QJsonDocument(publication.data).toJson(QJsonDocument::Compact).chopped(1) + R"(,"image":")");
    file.write(picture.data().toBase64());
    file.write("\"}\n");
}

} // namespace

/// A picture with its walls, doors and lights. docs/import-export.md says what importers need.
ExportFormat vttFormat(const QString& suffix) {
    return {suffix,  QString("Universal VTT (.%1)").arg(suffix), ExportFormat::Medium::Pixels, true, addScene,
            writeVtt};
}

} // namespace pipdelve
