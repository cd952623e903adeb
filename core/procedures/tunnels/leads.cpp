#include "core/procedures/tunnels/leads.h"

#include "core/geometry/clipping.h"
#include "core/procedures/tunnels/contact.h"
#include "core/procedures/tunnels/ways.h"

namespace pipdelve::tunnels {
namespace {

/// In squares.
constexpr int longestLeg = 7;
constexpr double costOfABend = 2;
constexpr double longestWayRound = 14;

std::vector<Polyline> shortLeadsFrom(const Portal& from, Look look) {
    // A door in a cave hangs clear of the wall, and needs a straight stretch to hang in.
    const int shortest = look == Look::Rough ? 2 : 1;
    const double half = from.width / 2;
    std::vector<Polyline> leads;
    for (int ahead = shortest; ahead <= longestLeg; ++ahead) {
        leads.push_back({from.at, from.at + from.out * ahead});
        const Point bend = from.at + from.out * (ahead + half);
        for (const Point aside : {-rightOf(from.out), rightOf(from.out)})
            for (int on = 1; ahead + on <= longestLeg + 1; ++on) {
                const double past = dot(bend, aside);
                leads.push_back({from.at, bend, bend + aside * (std::ceil(past + half) + on - past)});
            }
    }
    return leads;
}

double costOfLead(const Polyline& lead) {
    return length(lead) + (lead.size() > 2 ? costOfABend : 0);
}

} // namespace

std::optional<Placement> placeNear(const Step& step, const Exit& exit, const Poses& poses) {
    const Portal& from = exit.portal;
    if (!isOnGrid({from.at, from.out, 1}) && !isOnGrid({from.at, from.out, tunnelWidth}))
        return std::nullopt;
    const Rock rock(step.map, step.run.level, &step.run);
    const std::optional<PageFit> page = pageFitOf(step);
    std::vector<Polyline> leads = shortLeadsFrom(from, step.look());
    std::ranges::stable_sort(leads, {}, costOfLead);
    std::optional<Placement> best;
    double lowest = std::numeric_limits<double>::max();
    for (const Polyline& lead : leads) {
        if (costOfLead(lead) >= lowest)
            break;
        const Region floor = stroked(lead, from.width, Corners::Sharp);
        const Footprint print(Passage{trimmed(lead, 0.95), from.width});
        const bool free = rock.isFree(print, rockBetween) ||
                          (step.look() == Look::Dressed && hasRoomFor(step, rock, floor, Walls::Shared));
        if (!free || rock.blocksExit(print, 1.5, exit.id) || meetsAtACorner(step.map, step.run.level, floor))
            continue;
        const Portal wayIn{lead.back(), squared(lead.back() - lead[lead.size() - 2]), from.width};
        for (Placement& placed : poses(wayIn)) {
            const double cost = costOfLead(lead) + (page ? page->costOf(bounds(placed.shape)) : 0);
            if (cost >= lowest)
                continue;
            lowest = cost;
            placed.lead = lead;
            placed.wayIn = wayIn;
            best = std::move(placed);
        }
    }
    return best;
}

std::optional<Placement> placeFar(const Step& step, const Exit& exit, const Poses& poses, double phase,
                                  Reach reach) {
    // Where every way out squeezes past one corner, refusing them all would leave none.
    int refusalsLeft = 400;
    const auto align = [&](const Polyline& route) {
        const Polyline lead = alignedLead(route, exit.portal, 1, phase);
        const bool refused =
            refusalsLeft > 0 && lead.size() > 1 &&
            meetsAtACorner(step.map, step.run.level, stroked(lead, exit.portal.width, Corners::Sharp));
        refusalsLeft -= refused ? 1 : 0;
        return refused ? Polyline() : lead;
    };
    std::optional<Placement> placed =
        findPlace(step, exit, poses, {.square = true, .shortestLead = 1, .gap = rockBetween, .align = align});
    if (placed && reach != Reach::Any &&
        (length(placed->lead) > longestWayRound ||
         !liesWell(step, stroked(placed->lead, exit.portal.width, Corners::Sharp))))
        placed.reset();
    return placed;
}

} // namespace pipdelve::tunnels
