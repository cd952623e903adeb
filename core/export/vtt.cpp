#include "core/export/vtt.h"

#include "core/base/text.h"
#include "core/export/png.h"
#include "core/export/vtt_walls.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve {

void addScene(Publication& publication, const LevelView& shown, const std::vector<Light>& lights) {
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
    const auto addLamp = [&](Point at, double feet, const char* colour) {
        if (window.contains(at))
            lamps << QJsonObject{{"position", place(at)},
                                 {"range", feet / shown.map.settings().feetPerSquare},
                                 {"intensity", 1},
                                 {"color", colour},
                                 {"shadows", true}};
    };
    constexpr auto flame = "ffffc680";
    static const std::map<QString, double> feetLit{{"candles", 10}, {"glow", 15},  {"brazier", 30},
                                                   {"hearth", 30},  {"forge", 20}, {"campfire", 40},
                                                   {"lantern", 40}};
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        if (const Symbol* symbol = feature->symbol(); symbol && feetLit.contains(symbol->name))
            addLamp(symbol->at, feetLit.at(symbol->name), symbol->name == "glow" ? "ff9fe8d0" : flame);
    for (const Light& light : lights)
        if (light.hold == Hold::Fixed && light.shines() && light.position.level == shown.level &&
            shown.map.find<Space>(light.position.space))
            addLamp(light.position.at, light.arenas * feetToAnArena, flame);
    publication.scene = {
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
    file.write(QJsonDocument(publication.scene).toJson(QJsonDocument::Compact).chopped(1) + R"(,"image":")");
    file.write(picture.data().toBase64());
    file.write("\"}\n");
}

} // namespace pipdelve
