#include "core/render/dungeon/hollow_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// Water or a chasm, as it shows on one floor.
class Expanse {
public:
    Expanse(const Region& whole, const Region& visible, const Region& ground)
        : m_visible(visible), m_shown(intersected(whole, visible)), m_onGround(intersected(whole, ground)),
          m_edge(linesWithin(unrolled(whole), offset(ground, -0.01, Corners::Sharp))) {}

    const Region& shown() const { return m_shown; }
    /// Where it meets dry floor, which is on the left.
    std::vector<Polyline> edge() const { return linesWithin(m_edge, m_visible); }
    /// What lies this far from dry floor.
    Region deeperThan(double depth) const { return subtracted(m_shown, shallows(depth)); }
    std::vector<Polyline> alongEdge(double depth) const {
        return linesWithin(unrolled(shallows(depth)), m_shown);
    }
    /// The same, but along the walls too.
    std::vector<Polyline> alongAll(double depth) const {
        return linesWithin(unrolled(offset(m_onGround, -depth)), m_shown);
    }

private:
    Region shallows(double depth) const {
        std::vector<Polyline> lines;
        for (const Polyline& line : m_edge)
            lines.push_back(simplified(line, depth / 12));
        return stroked(lines, 2 * depth);
    }

    const Region& m_visible;
    Region m_shown;
    Region m_onGround;
    std::vector<Polyline> m_edge;
};

/// Each keeps to its course, but not to the hair.
std::vector<Polyline> rippled(const std::vector<Polyline>& lines, double sway, double shareDrawn) {
    const Stream grain = Stream::of("ripples").branch(std::lround(sway * 1000));
    std::vector<Polyline> ripples;
    for (const Polyline& line : lines) {
        Polyline points = subdivided(line, 0.1);
        for (Point& at : points)
            at = at + Point{swell(grain, at * 2.3), swell(grain.branch(1), at * 2.3)} * sway;
        for (const Polyline& part : stretchesWhere(points, [&](Point at) {
                 return shareDrawn >= 1 || swell(grain.branch(2), at * 3.1) * 0.75 + 0.5 < shareDrawn;
             }))
            if (length(part) > 0.09)
                ripples.push_back(transformed(simplified(part, 0.008), {}));
    }
    return ripples;
}

void inkWater(Drawing& art, const Expanse& water, const Hollows& hollows, const Style& style) {
    const double pen = style.detailLine();
    const double apart = 0.135 * std::pow(style.weight, 0.6);
    // A hair over, so that no seam shows between two floors.
    art.add(Layer::Water, Fill{offset(water.shown(), 0.012, Corners::Sharp), style.water});
    art.add(Layer::Depths, Stroke{transformed(water.edge(), {}), pen * 1.15, style.ink});
    std::vector<Polyline> lines = rippled(water.alongEdge(apart), 0.045, 1);
    if (style.showsDetail()) {
        std::ranges::move(rippled(water.alongAll(apart * 2.4), 0.075, 0.62), std::back_inserter(lines));
        std::ranges::move(rippled(linesWithin(hollows.currents, water.deeperThan(apart * 2.6)), 0.05, 0.3),
                          std::back_inserter(lines));
    }
    art.add(Layer::Depths, Stroke{lines, pen * 0.6, style.ink});
}

void paintWater(Drawing& art, const Expanse& water, const Hollows& hollows, const Style& style) {
    const QRgb deep = mixed(style.water, 0xFF061C3C, 0.72);
    art.add(Layer::Water, Fill{water.shown(), faded(mixed(style.water, hues::foam, 0.12), 0.74)});
    for (const double depth : {0.16, 0.32, 0.52, 0.8, 1.15, 1.6})
        art.add(Layer::Water, Fill{water.deeperThan(depth),
                                   faded(depth < 0.4 ? mixed(style.water, deep, 0.4) : deep, 0.17)});
    if (style.showsDetail())
        art.add(Layer::Water,
                Fill{water.shown(), patternOf(Texture::Ripples, faded(deep, 0.25), faded(hues::foam, 0.26))});
    const double pen = style.detailLine();
    art.add(Layer::Water, Stroke{transformed(water.edge(), {}), pen * 0.9, mixed(deep, style.ink, 0.5)});
    art.add(Layer::Water,
            Stroke{rippled(water.alongEdge(0.07), 0.012, 1), pen * 0.8, faded(hues::foam, 0.6)});
    std::vector<Polyline> lines = rippled(water.alongAll(0.22), 0.04, 0.5);
    std::ranges::move(rippled(linesWithin(hollows.currents, water.shown()), 0.09, 0.4),
                      std::back_inserter(lines));
    art.add(Layer::Water, Stroke{lines, pen * 0.6, faded(hues::foam, 0.42)});
}

void drawChasm(Drawing& art, const Expanse& chasm, const Style& style) {
    const double pen = style.detailLine();
    const QRgb brink = style.coloured ? style.tint : style.floor;
    const QRgb bottom = style.coloured ? hues::night : style.ink;
    art.add(Layer::Depths, Fill{offset(chasm.shown(), 0.012, Corners::Sharp), brink});
    using Steps = std::vector<std::pair<double, double>>;
    const Steps depths =
        style.coloured ? Steps{{0.08, 0.2}, {0.18, 0.38}, {0.28, 0.55}, {0.4, 0.72}, {0.52, 0.87}, {0.66, 1}}
                       : Steps{{0.2, 0.15}, {0.45, 1}};
    // A style that saves toner leaves it empty.
    for (const auto& [depth, dark] : style.shade == style.floor ? Steps() : depths)
        art.add(Layer::Depths,
                Fill{offset(chasm.deeperThan(depth), 0.012, Corners::Sharp), mixed(brink, bottom, dark)});
    art.add(Layer::Depths, Stroke{linesWithin(ticksAlong(chasm.edge(), 0.55, style), chasm.shown()),
                                  pen * 0.95, style.ink, Nib::Flat});
    art.add(Layer::Depths, Stroke{transformed(chasm.edge(), {}), pen * 1.7, style.ink});
}

} // namespace

std::vector<Polyline> ticksAlong(const std::vector<Polyline>& lines, double depth, const Style& style) {
    const Stream pen = Stream::of("ticks");
    std::vector<Polyline> ticks;
    for (const Polyline& line : lines) {
        const Polyline points = resampled(line, 0.125 * std::pow(style.weight, 0.75));
        const std::size_t last = points.size() - 1;
        for (std::size_t i = 1; i < last; ++i) {
            const double luck = jitter(pen, static_cast<int>(i));
            const Point along = unit(points[std::min(i + 3, last)] - points[i < 3 ? 0 : i - 3]);
            const double reach = depth * (i % 2 == 0 ? 0.85 + 0.2 * luck : 0.48 + 0.14 * luck);
            ticks.push_back({tidy(points[i]), tidy(points[i] + rightOf(along) * reach)});
        }
    }
    return ticks;
}

Drawing hollowArt(const Hollows& hollows, const Region& visible, const Region& ground, const Style& style) {
    Drawing art;
    if (const Expanse water(hollows.water, visible, ground); !water.shown().empty())
        (style.coloured ? paintWater : inkWater)(art, water, hollows, style);
    if (const Expanse chasm(hollows.chasm, visible, ground); !chasm.shown().empty())
        drawChasm(art, chasm, style);
    return art;
}

} // namespace pipdelve
