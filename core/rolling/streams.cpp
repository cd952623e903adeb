#include "core/rolling/streams.h"

#include "core/edit/joining.h"
#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/scenes/landforms.h"

namespace pipdelve {
namespace {

/// A stretch runs so far into the next space's, in squares, so that they meet whatever their sway.
constexpr double lap = 0.7;

/// A place in the wall, with rock behind it, that has the most `merit`.
std::optional<Portal> crackFor(const Step& step, const Stage& stage, Id id,
                               const std::function<double(Point)>& merit) {
    const Space& space = step.map.space(id);
    const Region outline = outlineOf(space);
    Polyline places = resampled(unrolled(outline.front()), 0.9);
    std::erase_if(places, [&](Point place) { return stage.distanceToWays(place) < 1.2; });
    std::ranges::stable_sort(places, std::greater(), merit);
    places.resize(std::min<std::size_t>(places.size(), 16));
    const Rock rock(step.map, step.run.level, &step.run);
    for (const Point place : places) {
        const Portal crack = wallPortal(space, place, 0.3);
        const Point tip = crack.at + crack.out * crackDepth;
        const Footprint print({crack.at, tip}, 0.5);
        if (distanceTo(outline, tip) > crackDepth * 0.85 && rock.isFree(print, 0.9, {id}) &&
            !rock.blocksExit(print, 3, Id::None))
            return crack;
    }
    return std::nullopt;
}

/// Where the water comes out of the wall or goes into it: by a crack if there is rock for one, else under the
/// wall.
Portal seep(Step& step, const Stage& stage, Id space, const std::function<double(Point)>& merit) {
    if (const auto crack = crackFor(step, stage, space, merit)) {
        step.map.put(Exit{.side = {space}, .portal = *crack, .kind = ExitKind::Crack, .run = step.run.id});
        return *crack;
    }
    const Spot wall =
        nearestOnWall(stage.floor(), std::ranges::max(stage.floor().front(), {}, [&](Point place) {
                          return merit(place) - (stage.distanceToWays(place) < 1 ? 100 : 0);
                      }));
    return {wall.at, wall.outward(), 0.3};
}

/// It hugs one wall and then the other, and leaves a bank to walk on.
Polyline downPassage(const Stage& stage, const Portal& in, const Portal& out, double width) {
    const double from = distanceAlong(stage.walk(), in.at);
    const double to = distanceAlong(stage.walk(), out.at);
    const double total = length(stage.walk());
    // From a way in a wall it runs out slantwise.
    const auto slant = [&](double along) { return along > 0.3 && along < total - 0.3 ? 0.8 : 0; };
    const double first = std::min(from, to) + slant(std::min(from, to));
    const double last = std::max(first + 0.1, std::max(from, to) - slant(std::max(from, to)));
    const Stream grain = stage.random().fork();
    const Polyline middle =
        swayed(resampled(trimmed(startOf(stage.walk(), last), first), 1.2), [&](Point place, double along) {
            const double fade = std::clamp(std::min(along, last - first - along) / 1.5, 0.0, 1.0);
            return fade * std::max(0.0, nearestOnWall(stage.floor(), place).distance - width / 2) * 0.9 *
                   std::clamp(2 * swell(grain, along / 3.5), -1.0, 1.0);
        });
    return from < to ? middle : reversed(middle);
}

} // namespace

bool isWet(const Run& run) {
    return run.stream.branch("wet").share() < 0.56;
}

void layStream(Step& step, Id space, const std::optional<Portal>& in, const std::optional<Portal>& out) {
    Stage stage(step.map, space, step.noise);
    stage.fixture = true;
    const bool passage = !stage.walk().empty();
    const bool chamber = !passage && !step.map.space(space).junction;
    const bool pools = !out && (chamber || stage.endsBlind()) && layLandform(stage, Landform::Pool);
    const Point aim = pools ? heartOf(stage.host.ground) : stage.heart();
    const Portal source =
        in ? *in
           : seep(step, stage, space, [&](Point place) { return distance(place, out ? out->at : aim); });
    const Portal sink = out ? *out : seep(step, stage, space, [&](Point place) {
        return distance(place, source.at) - (pools ? 3 * distanceTo(stage.host.ground, place) : 0);
    });
    const double width = chamber ? step.noise.between(0.95, 1.25) : 0.72;
    const auto inside = [&](const Portal& way) {
        const double across =
            distance(way.at, stage.wallFrom(way.at - way.out * 0.4, -way.out).value_or(way.at - way.out * 3));
        return way.at - way.out * std::clamp(across / 2, 0.4, chamber ? 1.3 : 0.7);
    };
    Polyline line = passage ? downPassage(stage, source, sink, width)
                            : watercourse(stage.floor(), inside(source), inside(sink), step.noise.fork());
    // Where it only slips under the wall, it must not come out of the other side of a fin.
    const auto beyond = [&](const Portal& way, bool goesOn) {
        const Point tip = way.at + way.out * crackDepth;
        return goesOn ? way.at + way.out * lap
                      : (distanceTo(stage.floor(), tip) > crackDepth * 0.6 ? tip : way.at + way.out * 0.1);
    };
    line.insert(line.begin(), beyond(source, in.has_value()));
    line.push_back(beyond(sink, out.has_value()));
    stage.add(Barrier{BarrierKind::Stream, simplified(line, 0.05), std::round(width * 100) / 100});
    for (const Stage::Made& made : stage.made())
        step.map.put(Feature{.level = step.run.level, .space = space, .form = made.form, .fixture = true});
}

} // namespace pipdelve
