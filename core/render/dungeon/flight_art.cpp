#include "core/render/dungeon/flight_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

/// From side to side, in the flight's own coordinates, from this floor on.
std::vector<Polyline> treadsOf(const Flight& flight, double going) {
    const Polyline walk = flight.walk();
    std::vector<Polyline> treads;
    if (flight.winding == Winding::Spiral) {
        const int count = std::max(8, static_cast<int>(length(walk) / going));
        for (int i = 0; i <= count; ++i) {
            const Point at = spotAlong(walk, length(walk) * i / count).at;
            treads.push_back({at * 0.25, at * 1.72});
        }
        return treads;
    }
    const double half = flight.width() / 2;
    for (std::size_t leg = 1; leg < walk.size(); ++leg) {
        const Point way = unit(walk[leg] - walk[leg - 1]);
        // A corner is a landing.
        const double from = leg > 1 ? half : 0;
        const double to = distance(walk[leg - 1], walk[leg]) - (leg + 1 < walk.size() ? half : 0);
        const int count = static_cast<int>(std::lround((to - from) / going));
        for (int i = 0; count > 0 && i <= count; ++i) {
            const Point at = walk[leg - 1] + way * std::lerp(from, to, 1.0 * i / count);
            treads.push_back({at - rightOf(way) * half, at + rightOf(way) * half});
        }
    }
    return treads;
}

/// The stairs' sides, and the well or the post that they turn round.
std::vector<Polyline> stringsOf(const Flight& flight) {
    const Polyline walk = flight.walk();
    if (flight.winding == Winding::Spiral)
        return {unrolled(ellipse({}, flight.size.x / 2, flight.size.y / 2, 36)),
                unrolled(ellipse({}, flight.size.x * 0.075, flight.size.y * 0.075, 14))};
    Polyline round = beside(walk, flight.width() / 2);
    std::ranges::copy(reversed(beside(walk, -flight.width() / 2)), std::back_inserter(round));
    return {round};
}

void drawArrow(Drawing& art, const Polyline& walk, double start, const Style& style) {
    const Polyline shaft =
        transformed(startOf(trimmed(walk, start), std::max(0.3, length(walk) - start - 0.25)), {});
    if (shaft.size() < 2)
        return;
    const Point back = unit(shaft[shaft.size() - 2] - shaft.back()) * (0.24 * std::sqrt(style.weight));
    const std::vector<Polyline> lines{
        shaft,
        transformed(Polyline{shaft.back() + turned(back, 32), shaft.back(), shaft.back() + turned(back, -32)},
                    {})};
    art.add(Layer::Symbols,
            Stroke{lines, style.detailLine() * 0.7, style.coloured ? faded(hues::white, 0.6) : style.ink});
}

} // namespace

void drawFlight(Drawing& art, const Flight& flight, const Bed& bed, const Style& style) {
    const double pen = style.detailLine();
    const Transform placing = flight.placing();
    const Region well{flight.outline()};
    const std::vector<Polyline> treads = treadsOf(flight, 0.27 * std::sqrt(style.weight));
    if (style.coloured && flight.up)
        art.add(Layer::Cast, Fill{offset(transformed(well, Transform::moving({0.07, 0.09})), 0.05),
                                  faded(hues::night, 0.3)});
    art.add(Layer::Symbols,
            Fill{well, style.hue(bed.wooden ? mixed(hues::wood, hues::darkWood, flight.up ? 0.55 : 0)
                                            : hues::stone)});
    std::vector<Polyline> lines;
    for (std::size_t i = 0; i < treads.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(treads.size());
        const Polyline tread = transformed(treads[i], placing);
        const double shorter = flight.up || style.coloured ? 0 : 0.3 * share;
        const Point tilt = rightOf(unit(tread[1] - tread[0])) *
                           (style.byHand ? 0.012 * jitter(bed.grain, static_cast<int>(i)) : 0);
        lines.push_back({tidy(between(tread[0], tread[1], shorter) + tilt),
                         tidy(between(tread[1], tread[0], shorter) - tilt)});
        if (!style.coloured || i + 1 == treads.size())
            continue;
        const Polyline next = transformed(treads[i + 1], placing);
        Region step = united({{tread[0], tread[1], next[1], next[0]}});
        // A landing is the square between two treads that are not in line.
        if (const Point way = unit(tread[1] - tread[0]);
            flight.winding != Winding::Spiral && dot(way, unit(next[1] - next[0])) < 0.5)
            step = united(Region{
                band(between(tread[0], tread[1], 0.5),
                     between(tread[0], tread[1], 0.5) -
                         rightOf(way) * (flight.left ? -flight.width() : flight.width()),
                     flight.width()),
                band(between(next[0], next[1], 0.5),
                     between(next[0], next[1], 0.5) +
                         rightOf(unit(next[1] - next[0])) * (flight.left ? -flight.width() : flight.width()),
                     flight.width())});
        art.add(Layer::Symbols,
                Fill{intersected(step, well),
                     flight.up ? faded(hues::white, 0.42 * share) : faded(hues::night, 0.08 + 0.78 * share)});
    }
    art.add(Layer::Symbols, Stroke{lines, pen * (style.coloured ? 0.6 : 0.85), style.ink, Nib::Flat});
    std::vector<Polyline> sides = stringsOf(flight);
    for (Polyline& side : sides)
        side = transformed(side, placing);
    art.add(Layer::Symbols, Stroke{sides, pen * (style.coloured ? 2.6 : 1.4), style.ink, Nib::Square});
    if (style.coloured)
        art.add(Layer::Symbols,
                Stroke{sides, pen * 1.3, bed.wooden ? hues::darkWood : hues::stone, Nib::Square});

    const Polyline walk = transformed(flight.walk(), placing);
    const double size = 0.4 * std::pow(style.weight, 0.7);
    const bool lettered =
        !bed.caption.isEmpty() && !style.coloured && length(walk) > 1.9 && style.showsDetail();
    const double word = std::abs(unit(walk[1] - walk[0]).x) > 0.5
                            ? 0.2 + size * 0.42 * static_cast<double>(bed.caption.size())
                            : 0.2 + size;
    drawArrow(art, walk, lettered ? std::min(word + 0.1, length(walk) - 0.6) : 0.2, style);
    if (lettered)
        art.add(Layer::Labels, Lettering{bed.caption, baselineFor(spotAlong(walk, word / 2 + 0.04).at, size),
                                         size, style.ink, Face::Italic, Align::Centre, style.halo()});
}

} // namespace pipdelve
