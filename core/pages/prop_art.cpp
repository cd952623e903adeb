#include "core/pages/prop_art.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/pages/columns.h"
#include "core/render/lettering.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

constexpr QRgb propInk = 0xFF1A1A1A;
constexpr QRgb propPaper = 0xFFFFFFFF;
constexpr QRgb propTint = 0xFFF1F1F1;
constexpr QRgb propShade = 0xFFC8C8C8;

void addLine(Drawing& art, const Polyline& line, double width, QRgb colour = propInk) {
    art.add(Layer::Walls, Stroke{{line}, width, colour});
}

/// Each point of it, `step` apart, moved by up to `reach`.
Polyline roughened(const Polyline& line, double step, double reach, Random& random) {
    double drift = 0;
    return swayed(resampled(line, step), [&](Point, double) {
        drift = 0.6 * drift + random.between(-reach, reach);
        return drift;
    });
}

Ring scrapOf(const Box& box, double reach, Random& random) {
    Ring ring = roughened(unrolled(rectangle(box.grown(-1.5 - 1.5 * reach))), 2.2, reach, random);
    ring.pop_back();
    return ring;
}

/// How a kind of prop is lettered, and the room that its border takes.
struct Stationery {
    Typeface type;
    double width = 0;
    double side = 0;
    double top = 0;
    double foot = 0;
    double lowest = 0;
};

Stationery stationeryOf(PropKind kind) {
    switch (kind) {
    case PropKind::Notice:
        return {{.size = 4.5, .colour = propInk, .align = Align::Centre}, 93, 10, 12, 10, 70};
    case PropKind::Inscription:
        return {{.size = 5.2, .leading = 1.35, .colour = propInk, .bold = true, .align = Align::Centre},
                61,
                7,
                7,
                7,
                26};
    case PropKind::Card:
        return {{.size = 3.6, .colour = propInk, .align = Align::Centre}, 61, 6.5, 17, 8, 44};
    case PropKind::Letter:
        break;
    }
    return {{.size = 4.8, .leading = 1.35, .colour = propInk, .italic = true}, 93, 10, 10, 13, 44};
}

Drawing borderOf(PropKind kind, Point size, Random& random) {
    const Box box{{}, size};
    Drawing art;
    if (kind == PropKind::Letter) {
        art.addOutlined(Layer::Rock, {scrapOf(box, 0.35, random)}, propTint, 0.25, propInk);
        art.add(Layer::Floor, Stroke{{roughened({{size.x / 2, 3}, {size.x / 2, size.y - 3}}, 6, 0.2, random),
                                      roughened({{3, size.y / 2}, {size.x - 3, size.y / 2}}, 6, 0.2, random)},
                                     0.5,
                                     propPaper});
        const Point seal = size - Point{11, 8.5};
        art.add(Layer::Symbols, Fill{{roughened(unrolled(circle(seal, 4)), 1.6, 0.3, random)}, propShade});
        addLine(art, unrolled(circle(seal, 2.6)), 0.3, propPaper);
    } else if (kind == PropKind::Notice) {
        art.addOutlined(Layer::Rock, {scrapOf(box, 0.3, random)}, propPaper, 0.25, propInk);
        addLine(art, unrolled(rectangle(box.grown(-5))), 0.9);
        addLine(art, unrolled(rectangle(box.grown(-6.3))), 0.2);
        for (const double x : {5.0, size.x - 5})
            art.addOutlined(Layer::Doors, {circle({x, 5}, 1.7)}, propShade, 0.4, propInk);
    } else if (kind == PropKind::Inscription) {
        Region plaque{rectangle(box.grown(-1.5))};
        for (const Point corner : rectangle(box.grown(-1.5)))
            plaque = subtracted(plaque, {circle(corner, 3.5)});
        art.addOutlined(Layer::Rock, plaque, propTint, 0.6, propInk);
        art.add(Layer::Walls, Stroke{unrolled(offset(plaque, -1.3)), 0.2, propInk});
    } else {
        addLine(art, unrolled(roundedRing(rectangle(box.grown(-2.2)), 3)), 0.7);
        addLine(art, unrolled(roundedRing(rectangle(box.grown(-3.5)), 2)), 0.2);
        const Point gem{size.x / 2, 10};
        art.addOutlined(Layer::Symbols,
                        {transformed(Ring{{-2.4, -3}, {2.4, -3}, {4.4, -0.6}, {0, 4}, {-4.4, -0.6}},
                                     Transform::moving(gem))},
                        propTint, 0.4, propInk);
        addLine(art, transformed(Polyline{{-4.4, -0.6}, {4.4, -0.6}}, Transform::moving(gem)), 0.2);
        addLine(art,
                transformed(Polyline{{0, -3}, {-1.7, -0.6}, {0, 4}, {1.7, -0.6}, {0, -3}},
                            Transform::moving(gem)),
                0.2);
        for (const double side : {-1.0, 1.0})
            art.add(Layer::Symbols, Fill{{{gem + Point{side * 6.5, -0.3}, gem + Point{side * 21, 0},
                                           gem + Point{side * 6.5, 0.3}}},
                                         propInk});
    }
    return art;
}

Slugs wordsOf(const Prop& prop, const Kit& kit, const Typeface& type, double width, double tallest) {
    Typeface heading = type;
    heading.size *= prop.kind == PropKind::Notice ? 1.9 : 1.25;
    heading.leading = 1.05;
    Slugs slugs = prop.heading.isEmpty() ? Slugs() : setWords({{prop.heading, true}}, heading, width);
    std::vector<Paragraph> text = prop.text;
    for (Paragraph& paragraph : text)
        for (Phrases& cell : paragraph.cells)
            for (Phrase& phrase : cell)
                phrase = {prop.kind == PropKind::Inscription ? phrase.text.toUpper() : phrase.text,
                          phrase.bold, phrase.italic};
    append(slugs, setParagraphs(text, type, width, kit.pictures, tallest), type.size * 0.6);
    return slugs;
}

/// The floors as one, but for the walls between them.
Region sketchedFloorOf(const Map& view, const std::vector<const Space*>& spaces) {
    constexpr double wall = 0.12;
    FloorPlan plan(view);
    Region floor;
    for (const Space* space : spaces) {
        std::ranges::copy(offset(plan.floor(space->id)->ground, -wall, Corners::Sharp),
                          std::back_inserter(floor));
        for (const Link& link : view.of<Link>(space->id))
            floor.push_back(band(link.portal.at - link.portal.out * 0.7,
                                 link.portal.at + link.portal.out * 0.7, link.portal.width - 2 * wall));
    }
    return united(floor);
}

Drawing faceOf(const Muster& muster, const QString& mark, double size) {
    const QRgb ground = muster.leads ? propInk : propPaper;
    const QRgb figure = muster.leads ? propPaper : propInk;
    Drawing art;
    art.addOutlined(Layer::Rock, {circle({}, size * 0.47)}, ground, size * 0.025, propInk);
    art.add(Layer::Rock, Fill{{circle({}, size * 0.39)}, propPaper});
    art.add(artOf("emblems/" + muster.emblem, {propInk, propShade, propPaper}),
            Transform::placing({0, -size * 0.03}, {1, 0}, size * 0.7), Layer::Symbols);
    if (mark.isEmpty())
        return art;
    const double letters = std::min(size * 0.2, 5.5);
    const Point tag{0, size * 0.47 - letters * 0.6};
    const double reach = std::max(0.01, (widthOf(mark, Face::Bold) - 0.6) * letters / 2);
    for (const auto& [width, colour] : {std::pair(1.25, figure), std::pair(1.1, ground)})
        art.add(Layer::Doors,
                Stroke{{{tag - Point{reach, 0}, tag + Point{reach, 0}}}, letters * width, colour});
    art.add(Layer::Labels,
            Lettering{mark, baselineFor(tag, letters), letters, figure, Face::Bold, Align::Centre});
    return art;
}

} // namespace

std::vector<Plate> propPlates(const Prop& prop, const Kit& kit, Point room) {
    const Stationery paper = stationeryOf(prop.kind);
    const double most = room.y - paper.top - paper.foot;
    double width = std::min(paper.width, room.x);
    Slugs slugs = wordsOf(prop, kit, paper.type, width - 2 * paper.side, most * 0.8);
    if (heightOf(slugs) > std::min(most, width * 1.4)) {
        width = std::min(room.x, paper.width * 2 + 4);
        slugs = wordsOf(prop, kit, paper.type, width - 2 * paper.side, most * 0.8);
    }
    Random random(Stream::of(markedUp(prop.text)));
    std::vector<Plate> plates;
    for (std::size_t next = 0; next < slugs.size();) {
        const std::size_t end = breaksOf(slugs, next, {{{}, {width, most}}}, 0).front();
        const Slugs part(slugs.begin() + static_cast<std::ptrdiff_t>(next),
                         slugs.begin() + static_cast<std::ptrdiff_t>(end));
        const double needed = heightOf(part) + paper.top + paper.foot;
        const Point size{width, std::max(needed, std::min(paper.lowest, room.y))};
        Plate& plate = plates.emplace_back(Plate{borderOf(prop.kind, size, random), size});
        plate.marks.add(stacked(part, {paper.side, paper.top + (size.y - needed) / 2}));
        next = end;
    }
    return plates;
}

std::optional<Plate> tornMapOf(const Map& view, Id level, Point room) {
    constexpr std::size_t fewestSpaces = 4;
    constexpr double furthest = 22; // squares
    std::vector<const Space*> known;
    for (const auto& [id, depth] : walk(view, entrances(view, Secrets::Hidden), Secrets::Hidden))
        if (view.space(id).level == level)
            known.push_back(&view.space(id));
    if (known.size() < fewestSpaces)
        return std::nullopt;
    const std::vector<const Exit*> mouths = view.mouthsOn(level);
    const auto mouth =
        std::ranges::find(mouths, known.front()->id, [](const Exit* each) { return each->side.space; });
    const Point start = mouth == mouths.end() ? heartOf(known.front()->shape) : (*mouth)->portal.at;
    Box whole = Box::around(start, 3);
    for (const Space* space : known)
        whole.add(bounds(space->shape));
    // About a third of it.
    const double side = std::clamp(std::sqrt(whole.width() * whole.height() / 3), 10.0, furthest);
    const auto middle = [&](double at, double low, double high) {
        return high - low < side ? (low + high) / 2 : std::clamp(at, low + side / 2, high - side / 2);
    };
    const Box wanted = Box::around(
        {middle(start.x, whole.low.x, whole.high.x), middle(start.y, whole.low.y, whole.high.y)}, side / 2);
    const Point size{std::min(room.x, 93.0), std::min(room.y, 88.0)};
    const double scale = std::min((size.x - 16) / wanted.width(), (size.y - 16) / wanted.height());
    const Transform placing = Transform::placing(size * 0.5 - wanted.centre() * scale, {1, 0}, scale);
    std::erase_if(known, [&](const Space* each) {
        return !bounds(each->shape).touches(wanted.grown(wanted.longerSide()));
    });

    Random random(known.front()->grain);
    const Region scrap{scrapOf({{}, size}, 1.3, random)};
    const Region floor = transformed(sketchedFloorOf(view, known), placing);
    Plate plate{{}, size};
    plate.marks.addOutlined(Layer::Rock, scrap, propTint, 0.3, propInk);
    plate.marks.add(Layer::Floor, Fill{intersected(floor, offset(scrap, -0.3)), propPaper});
    std::vector<Polyline> shading;
    for (int stroke = 0; stroke * 1.6 < size.x + size.y; ++stroke)
        shading.push_back({{stroke * 1.6, 0}, {stroke * 1.6 - size.y + random.between(-3, 3), size.y}});
    plate.marks.add(
        Layer::Shadow,
        Stroke{linesWithin(shading, intersected(subtracted(offset(floor, 2), floor), scrap)), 0.2, propInk});
    for (const double pen : {0.55, 0.22}) {
        std::vector<Polyline> walls;
        for (const Ring& ring : floor)
            walls.push_back(roughened(unrolled(simplifiedRing(ring, 0.5)), 2.4, 0.3, random));
        plate.marks.add(Layer::Walls, Stroke{linesWithin(walls, scrap), pen, propInk});
    }
    std::vector<Polyline> doors;
    for (const Space* space : known)
        for (const Link& link : view.of<Link>(space->id))
            if (const Point half = rightOf(link.portal.out) * (link.portal.width * 0.6);
                link.door && link.a.space == space->id)
                doors.push_back(roughened({placing(link.portal.at - half), placing(link.portal.at + half)}, 2,
                                          0.2, random));
    plate.marks.add(Layer::Walls, Stroke{linesWithin(doors, scrap), 1, propInk});
    const Point tip = placing(start);
    const Point out = mouth == mouths.end() ? unit({-1, -1}) : (*mouth)->portal.out;
    addLine(plate.marks, roughened({tip + out * 7, tip}, 2, 0.15, random), 0.5);
    addLine(plate.marks, {tip + turned(out, 30) * 2.5, tip, tip + turned(out, -30) * 2.5}, 0.5);
    return plate;
}

Plate counterOf(const Muster& muster, const QString& mark, Counters kind, Millimetres square, Point room) {
    const double size = square.value * muster.squares;
    if (size > std::min(room.x, room.y))
        throw RequestError(Text::tr("At this size of square, the counter of “%1” is larger than the paper.")
                               .arg(excerpt(muster.label)));
    const Drawing face = faceOf(muster, mark, size);
    // Two figures back to back, each on half of the base.
    const double height = std::min(size * 1.15, (room.y - size) / 2);
    Plate plate{{}, {size, kind == Counters::Standing && height >= size ? size + 2 * height : size}};
    if (plate.size.y == size) {
        plate.marks.add(face, Point{size / 2, size / 2});
        return plate;
    }
    const Point fold = plate.size * 0.5;
    plate.marks.add(face, fold + Point{0, height / 2});
    // Lettering cannot be turned over, so the back has the figure alone.
    plate.marks.add(faceOf(muster, {}, size), Transform::placing(fold - Point{0, height / 2}, {-1, 0}),
                    Layer::Symbols);
    for (const double y : {fold.y - height, fold.y, fold.y + height})
        plate.marks.add(Layer::Walls, Stroke{dashed({{0, y}, {size, y}}, 0.1, 0.9), 0.25, propInk});
    for (const double y : {0.0, plate.size.y - size / 2})
        plate.marks.add(Layer::Rock, Fill{{rectangle({{0, y}, {size, y + size / 2}})}, propTint});
    return plate;
}

} // namespace pipdelve
