#include "core/render/dungeon/hatching.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/hatch_field.h"

#include <numbers>
#include <span>

namespace pipdelve {
namespace {

// In the field's own squares.
constexpr double firstRow = 0.5;    ///< a bundle whose middle is this near a wall may touch it
constexpr double bundleReach = 0.7; ///< from its middle
constexpr double tintDepth = 0.36;

constexpr double frayFrom = 0.42; ///< as a share of the band's depth

/// The band grows more slowly than the pen, or it would swamp a small map.
double depthOf(const Style& style) {
    return style.hatchDepth / std::pow(style.weight, 0.4);
}

Point shiftOf(const Bundle& bundle) {
    return Point{static_cast<double>(bundle.column), static_cast<double>(bundle.row)} * HatchField::squares;
}

bool touchesWall(const HatchField::Knot& knot, Point a, Point b) {
    return std::ranges::any_of(knot.strokes, [&](const Polyline& stroke) {
        return std::ranges::any_of(stroke,
                                   [&](Point at) { return distance(nearestOnSegment(a, b, at), at) < 0.3; });
    });
}

void sortClaims(std::vector<Claim>& claims) {
    std::ranges::sort(claims, {}, [](const Claim& claim) {
        return std::tuple(claim.bundle, !claim.sure, claim.depth, claim.octant);
    });
}

/// One claim for each bundle that shows.
std::vector<Claim> granted(std::vector<Claim> claims) {
    sortClaims(claims);
    std::vector<Claim> shown;
    for (auto first = claims.begin(); first != claims.end();) {
        const auto end = std::find_if(first, claims.end(),
                                      [&](const Claim& claim) { return claim.bundle != first->bundle; });
        if (first->sure || std::any_of(first, end, [&](const Claim& other) {
                const int apart = std::abs(other.octant - first->octant);
                return apart >= 3 && apart <= 5;
            }))
            shown.push_back(*first);
        first = end;
    }
    return shown;
}

/// Stones that fade into the dark, each lit from the north-west.
void addCrags(Drawing& drawing, std::span<const Claim> claims, const Style& style) {
    constexpr int tones = 7;
    std::array<Region, tones> bodies;
    std::array<Region, tones> faces;
    for (const Claim& claim : claims) {
        const Ring& crag = HatchField::cragOf(claim.bundle.index);
        if (crag.empty())
            continue;
        const Stream own = Stream{}.branch(claim.bundle.index);
        const int tone = std::clamp(static_cast<int>(claim.depth * 7.5 + jitter(own, 0) * 1.1), 0, tones - 1);
        const Transform placing =
            Transform::placing(shiftOf(claim.bundle) * style.weight, {1, 0}, style.weight);
        bodies.at(tone).push_back(transformed(crag, placing));
        const Point lit = HatchField::only().knot(claim.bundle.index).centre - Point{0.13, 0.16};
        if (tone < tones - 2 && style.showsDetail())
            faces.at(tone).push_back(transformed(crag, Transform::stretching(lit, 0.72, 0.72).then(placing)));
    }
    for (int tone = 0; tone < tones; ++tone) {
        const double dark = 0.2 + 0.72 * tone / (tones - 1);
        drawing.add(Layer::Hatching, Fill{std::move(bodies.at(tone)), mixed(style.tint, style.rock, dark)});
    }
    for (int tone = 0; tone < tones; ++tone)
        drawing.add(Layer::Hatching, Fill{std::move(faces.at(tone)),
                                          mixed(style.tint, style.rock, 0.85 * tone / (tones - 1))});
}

/// The strokes of a bundle. In an outer one the pen lifts early, by a different amount each time, on the side
/// that is away from the wall, so that the band has no square corners.
std::vector<Polyline> strokesOf(const Claim& claim) {
    const HatchField::Knot& knot = HatchField::only().knot(claim.bundle.index);
    if (!claim.sure || claim.depth < frayFrom)
        return knot.strokes;
    const Point away = heading(claim.octant * 45.0);
    const Stream own = Stream::of("fray").branch(claim.bundle.index);
    std::vector<Polyline> strokes = knot.strokes;
    int draw = 0;
    for (Polyline& stroke : strokes) {
        const Point middle = between(stroke.front(), stroke.back(), 0.5);
        for (Point* end : {&stroke.front(), &stroke.back()}) {
            const double outward = std::clamp(dot(*end - knot.centre, away) / 0.3, 0.0, 1.0);
            *end = between(*end, middle, outward * (0.45 + 0.4 * jitter(own, draw++)));
        }
    }
    return strokes;
}

void addStrokes(Drawing& drawing, std::span<const Claim> claims, const Style& style) {
    Stroke stroke{{}, style.hatchLine * style.weight, style.ink, Nib::Flat};
    for (const Claim& claim : claims)
        for (const Polyline& line : strokesOf(claim))
            stroke.lines.push_back(transformed(
                line, Transform::placing(shiftOf(claim.bundle) * style.weight, {1, 0}, style.weight)));
    drawing.add(Layer::Hatching, std::move(stroke));
}

} // namespace

double hatchReach(const Style& style) {
    return (depthOf(style) + bundleReach) * style.weight;
}

std::vector<Claim> claimsAlong(const std::vector<Polyline>& walls, const Region& open, const Style& style,
                               double shareOfDepth) {
    const HatchField& field = HatchField::only();
    const double scale = style.weight;
    const double depth = std::max(firstRow + 0.2, depthOf(style) * shareOfDepth);
    const Stream wander = Stream::of("depth");
    const Box openBox = bounds(open);
    std::vector<Claim> claims;
    const auto beside = [&](Point a, Point b) {
        const Point inward = rightOf(unit(b - a));
        field.each(Box::spanning(a, b).grown(depth), [&](int index, Point shift) {
            const HatchField::Knot& knot = field.knot(index);
            const Point centre = knot.centre + shift;
            const Point away = centre - nearestOnSegment(a, b, centre);
            const double far = length(away);
            const bool overFloor = dot(away, inward) > 0.05;
            if (far > (overFloor ? firstRow : depth) ||
                (openBox.contains(centre * scale) && contains(open, centre * scale)))
                return;
            // Scraps keep further in, so that the outer edge is whole bundles.
            const double reach = style.coloured ? 0.85
                                                : (0.64 + 0.25 * swell(wander, centre * 0.55)) *
                                                      (knot.ragged ? 0.5 : (knot.ink < 1.2 ? 0.8 : 1));
            const auto octant = std::lround(std::atan2(away.y, away.x) * 4 / std::numbers::pi + 8) % 8;
            claims.push_back({{static_cast<std::int32_t>(std::lround(shift.y / HatchField::squares)),
                               static_cast<std::int32_t>(std::lround(shift.x / HatchField::squares)), index},
                              far <= std::max(firstRow, depth * reach) ||
                                  (far < bundleReach + 0.25 && touchesWall(knot, a - shift, b - shift)),
                              static_cast<std::uint8_t>(octant),
                              overFloor ? 0 : static_cast<float>(far / depth)});
        });
    };
    for (const Polyline& wall : walls) {
        const Polyline line = subdivided(simplified(wall, 0.1 * scale), 2 * scale);
        for (std::size_t i = 1; i < line.size(); ++i)
            beside(line[i - 1] * (1 / scale), line[i] * (1 / scale));
    }
    sortClaims(claims);
    const auto spare = std::ranges::unique(claims, [](const Claim& kept, const Claim& next) {
        return kept.bundle == next.bundle && (kept.sure || kept.octant == next.octant);
    });
    claims.erase(spare.begin(), spare.end());
    return claims;
}

void drawTint(Drawing& drawing, const std::vector<Polyline>& walls, const Region& open, const Style& style,
              double shareOfDepth) {
    if (style.tint == style.rock || style.coloured)
        return;
    Stroke band{{}, 2 * tintDepth * std::pow(style.weight, 0.6) * shareOfDepth, style.tint};
    for (const Polyline& wall : open.empty() ? walls : linesOutside(walls, offset(open, band.width * 0.8)))
        band.lines.push_back(simplified(wall, 0.12));
    drawing.add(Layer::Rock, std::move(band));
}

Drawing hatchingOf(std::vector<Claim> claims, const Box& window, const Style& style) {
    const Box reach = window.grown(1.5 * style.weight);
    std::erase_if(claims, [&](const Claim& claim) {
        return !reach.contains((HatchField::only().knot(claim.bundle.index).centre + shiftOf(claim.bundle)) *
                               style.weight);
    });
    const std::vector<Claim> shown = granted(std::move(claims));
    // One mark for each patch of the field, so that a band or a sheet can skip the rest.
    Drawing drawing;
    for (auto first = shown.begin(); first != shown.end();) {
        const auto end = std::find_if(first, shown.end(), [&](const Claim& claim) {
            return shiftOf(claim.bundle) != shiftOf(first->bundle);
        });
        (style.coloured ? addCrags : addStrokes)(drawing, {first, end}, style);
        first = end;
    }
    return drawing;
}

} // namespace pipdelve
