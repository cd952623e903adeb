#include "core/render/land/courses.h"

#include "core/floorplan/noise.h"
#include "core/map/waterways.h"

namespace pipdelve {
namespace {

constexpr double courseStep = 0.22;
/// How far a course may stray from its route.
constexpr double courseReach = 2.5;

Polyline curveThrough(Point from, Point control, Point to) {
    const int steps =
        std::max(2, static_cast<int>((distance(from, control) + distance(control, to)) / courseStep));
    Polyline curve;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        curve.push_back(between(between(from, control, t), between(control, to, t), t));
    }
    return curve;
}

/// One for each bend, from the middle of the stretch before to that of the stretch after. So two routes that
/// share three points share that bend exactly.
std::vector<Polyline> bendsOf(const Polyline& line) {
    const auto middle = [&](std::size_t i) { return between(line[i - 1], line[i], 0.5); };
    std::vector<Polyline> bends{curveThrough(line.front(), between(line.front(), middle(1), 0.5), middle(1))};
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
        bends.push_back(curveThrough(middle(i), line[i], middle(i + 1)));
    bends.push_back(curveThrough(middle(line.size() - 1), between(middle(line.size() - 1), line.back(), 0.5),
                                 line.back()));
    return bends;
}

Polyline joinedUp(const std::vector<Polyline>& bends) {
    Polyline line{bends.front().front()};
    for (const Polyline& bend : bends)
        line.insert(line.end(), bend.begin() + 1, bend.end());
    return line;
}

/// The sway goes by place, so a river that grows at either end keeps its bends.
Polyline meandering(const Polyline& route) {
    static const Stream grain = Stream::of("meander");
    const Polyline smooth = joinedUp(bendsOf(route));
    Polyline line = smooth;
    for (std::size_t i = 1; i + 1 < smooth.size(); ++i) {
        const Point at = smooth[i];
        const double ease = std::min({1.0, distance(at, smooth.front()), distance(at, smooth.back())});
        const Point along = unit(smooth[std::min(i + 3, smooth.size() - 1)] - smooth[i < 3 ? 0 : i - 3]);
        line[i] =
            at + rightOf(along) * (ease * (0.62 * swell(grain, at * 0.8) + 0.3 * swell(grain, at * 1.75)));
    }
    Polyline eased = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
        eased[i] = tidy(line[i] * 0.5 + (line[i - 1] + line[i + 1]) * 0.25);
    return eased;
}

/// Its last stretch turns to run with the other's water.
Polyline joining(const Polyline& line, const Polyline& receiver) {
    const double reached = distanceAlong(receiver, line.back());
    const Spot meeting = spotAlong(receiver, std::min(reached + (reached < 0.3 ? 0 : 0.7), length(receiver)));
    Polyline own = startOf(line, std::max(0.3 * length(line), length(line) - 1.9));
    if (own.size() < 2)
        return line;
    const Point way = unit(own.back() - own[own.size() - 2]);
    const Point control = between(own.back() + way * 1.1, meeting.at - meeting.along * 0.9, 0.55);
    const Polyline curve = curveThrough(own.back(), control, meeting.at);
    own.insert(own.end(), curve.begin() + 1, curve.end());
    return own;
}

double bankOf(const Style& style) {
    return style.detailLine() * 0.95;
}

/// `inflows` are the lengths of the rivers that join it, with where they do.
RouteInk riverCourse(Polyline line, const std::vector<std::pair<Point, double>>& inflows, double upstream,
                     const Style& style) {
    RouteInk course{BarrierKind::River, std::move(line)};
    std::vector<double> joins(course.line.size());
    for (const auto& [at, flow] : inflows)
        joins.at(nearestOnLine(course.line, at).segment) += flow;
    double flow = upstream;
    for (std::size_t i = 0; i < course.line.size(); ++i) {
        flow += joins[i] + (i > 0 ? distance(course.line[i - 1], course.line[i]) : 0);
        const double width = 0.5 * flow / (flow + 13) * std::sqrt(coarsenessOf(style));
        // It takes a little while to widen.
        course.widths.push_back(i > 0 ? std::min(width, course.widths.back() + 0.012) : width);
    }
    const LandColours colours(style);
    const double bank = bankOf(style);
    for (std::size_t from = 0, to = 1; to < course.line.size(); ++to) {
        if (to + 1 < course.line.size() && course.widths[to] < course.widths[from] + 0.014 && to - from < 40)
            continue;
        const Polyline part = simplified({course.line.begin() + static_cast<std::ptrdiff_t>(from),
                                          course.line.begin() + static_cast<std::ptrdiff_t>(to) + 1},
                                         0.008);
        const double width = course.widths[std::exchange(from, to)];
        // It is one line until there is room for water between two.
        const double water = width * 0.9 - (style.coloured ? 0 : bank);
        const bool banked =
            (style.coloured || !isFromFarOff(style)) && water > bank * (style.coloured ? 0.5 : 1.1);
        course.art.add(Layer::Shadow,
                       Stroke{{part},
                              banked ? water + 2 * bank : bank * 0.7 + width * 0.8,
                              style.coloured ? mixed(style.ink, colours.water, 0.22) : style.ink});
        if (banked)
            course.art.add(Layer::Water, Stroke{{part}, water, colours.shallows});
    }
    return course;
}

RouteInk wayCourse(const Barrier& way, bool byHand, const Style& style) {
    static const Stream grain = Stream::of("wayside");
    std::vector<Polyline> bends = bendsOf(way.line);
    for (Polyline& bend : bends)
        for (Point& at : bend)
            at = tidy(at + Point{swell(grain, at * 0.6), swell(grain.branch(1), at * 0.6)} *
                               (byHand ? 0.05 : 0.2));
    RouteInk course{way.kind, joinedUp(bends)};
    if (way.kind == BarrierKind::Border) {
        const double pitch = 1.1 * coarsenessOf(style);
        const QRgb colour = style.coloured ? 0xFF6A2470 : style.ink;
        course.art.add(Layer::Doors,
                       Stroke{{simplified(course.line, 0.01)}, 0.4 * pitch, faded(colour, 0.16)});
        for (const auto& [from, dash] : {std::pair(0.0, 0.5), std::pair(0.74, 0.02)})
            course.art.addScattered(
                Layer::Doors, {dashed(trimmed(course.line, from * pitch), dash * pitch, (1 - dash) * pitch),
                               style.detailLine() * 2, colour});
        return course;
    }
    const bool road = way.kind == BarrierKind::Road;
    const double pitch = (road ? 0.46 : 0.26) * coarsenessOf(style);
    for (const Polyline& bend : byHand ? std::vector<Polyline>{course.line} : bends) {
        // A whole number of them, so that it is the same from either end.
        const double count = std::max(1.0, std::round(length(bend) / pitch));
        const double each = length(bend) / count;
        const double half = road ? 0.26 : 0.01;
        Stroke dashes{{}, style.detailLine() * (road ? 2 : 1.9), LandColours(style).road};
        for (int dash = 0; dash < count; ++dash)
            dashes.lines.push_back({tidy(spotAlong(bend, (dash + 0.5 - half) * each).at),
                                    tidy(spotAlong(bend, (dash + 0.5 + half) * each).at)});
        // A rolled way stops at the shore, where its ferry is.
        course.art.addScattered(byHand ? Layer::Terrain : Layer::Shadow, dashes);
    }
    return course;
}

/// A road has a bridge, and a trail stepping stones.
void addCrossing(RouteInk& way, Point at, Point along, double width, const Style& style) {
    const Transform placing = Transform::placing(at, along);
    const double half = width / 2 + 0.2;
    const double pen = style.detailLine();
    if (way.kind == BarrierKind::Trail) {
        for (const double x : {-0.7, 0.0, 0.7})
            way.art.addOutlined(Layer::Terrain, {transformed(ellipse({x * half, 0}, 0.08, 0.11, 8), placing)},
                                LandColours(style).halo, pen * 0.8, style.ink);
        return;
    }
    way.art.add(Layer::Terrain, Fill{{transformed(rectangle({{-half, -0.17}, {half, 0.17}}), placing)},
                                     LandColours(style).halo});
    for (const double side : {-1.0, 1.0})
        way.art.add(Layer::Terrain, Stroke{{transformed(Polyline{{-half - 0.1, side * 0.29},
                                                                 {-half, side * 0.17},
                                                                 {half, side * 0.17},
                                                                 {half + 0.1, side * 0.29}},
                                                        placing)},
                                           pen * 1.3,
                                           style.ink});
}

void addCrossings(RouteInk& way, const RouteInk& river, const Style& style) {
    const Box reach = bounds(way.line);
    Polyline made;
    for (std::size_t j = 1; j < river.line.size(); ++j)
        for (std::size_t i = 1;
             reach.touches(Box::spanning(river.line[j - 1], river.line[j])) && i < way.line.size(); ++i)
            if (const auto share = crossing(way.line[i - 1], way.line[i], river.line[j - 1], river.line[j])) {
                const Point at = between(way.line[i - 1], way.line[i], *share);
                const Point along = unit(way.line[i] - way.line[i - 1]);
                const Point over = rightOf(unit(river.line[j] - river.line[j - 1]));
                if (std::ranges::none_of(made, [&](Point other) { return distance(other, at) < 1; }))
                    addCrossing(way, made.emplace_back(at),
                                unit(along + over * (dot(along, over) < 0 ? -1 : 1)), river.widths[j], style);
            }
}

} // namespace

RouteInkPtr Courses::of(const Map& map, const Feature& route) {
    const Barrier& own = *routeOf(route);
    std::vector<const Feature*> rivers = map.near<Feature>(route.level, bounds(route.form));
    std::erase_if(rivers, [&](const Feature* other) { return !isRiver(*other) || other == &route; });
    Sources sources{map.all<Feature>().identity(route.id)};
    if (!isRiver(route)) {
        std::vector<RouteInkPtr> crossed;
        for (const Feature* river : own.isWay() ? rivers : std::vector<const Feature*>())
            sources.push_back(crossed.emplace_back(of(map, *river)));
        return m_kept.get(route.id, {sources, false}, [&] {
            RouteInk way = wayCourse(own, route.byHand, m_style);
            for (const RouteInkPtr& river : crossed)
                addCrossings(way, *river, m_style);
            return way;
        });
    }
    for (const Feature* river : rivers)
        sources.push_back(map.all<Feature>().identity(river->id));
    const Outfall outfall = outfallOf(map, route);
    const bool atSea = outfall.kind == Outfall::Kind::Sea;
    const Point beforeHead = own.line.front() + unit(own.line.front() - own.line[1]) * 2;
    const bool fromAfar = !hexAt(map, route.level, gridOf(map, route.level).at(beforeHead));
    sources.resize(sources.size() + (fromAfar ? 1 : 0));
    return m_kept.get(route.id, {sources, atSea}, [&] {
        Polyline line = own.line;
        if (atSea)
            line.push_back(line.back() + unit(line.back() - line[line.size() - 2]) * 2);
        line = meandering(line);
        if (outfall.river)
            line = joining(line, meandering(routeOf(*outfall.river)->line));
        std::vector<std::pair<Point, double>> inflows;
        for (const Feature* river : rivers)
            if (const Polyline& theirs = routeOf(*river)->line;
                river != outfall.river && nearestOnLine(own.line, theirs.back()).distance < samePoint)
                inflows.emplace_back(theirs.back(), length(theirs));
        return riverCourse(line, inflows, fromAfar ? 7 : 0, m_style);
    });
}

std::vector<RouteInkPtr> Courses::near(const Map& map, Id level, const Box& box) {
    std::vector<RouteInkPtr> courses;
    for (const Feature* feature : map.near<Feature>(level, box.grown(courseReach)))
        if (routeOf(*feature))
            courses.push_back(of(map, *feature));
    return courses;
}

Drawing routeArt(const Barrier& route, const Style& style) {
    return route.kind == BarrierKind::River ? riverCourse(meandering(route.line), {}, 14, style).art
                                            : wayCourse(route, true, style).art;
}

Drawing gorgeArt(const RouteInk& river, Point at, const Style& style) {
    constexpr int ticks = 6;
    const double middle = distanceAlong(river.line, at);
    Stroke cliffs{{}, style.detailLine() * 0.65, style.ink};
    for (int tick = -ticks; tick <= ticks; ++tick) {
        const double along = middle + tick * 0.15;
        if (along < 0 || along > length(river.line))
            continue;
        const Spot spot = spotAlong(river.line, along);
        const double bank = river.widths.at(spot.segment) / 2 + 0.04;
        const double depth = (tick % 2 == 0 ? 0.28 : 0.19) * (1.15 - std::abs(tick) / (ticks + 1.0));
        for (const double side : {-1.0, 1.0})
            cliffs.lines.push_back({tidy(spot.at + rightOf(spot.along) * (side * bank)),
                                    tidy(spot.at + rightOf(spot.along) * (side * (bank + depth)))});
    }
    Drawing art;
    art.add(Layer::Shadow, cliffs);
    return art;
}

} // namespace pipdelve
