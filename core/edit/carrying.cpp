#include "core/edit/carrying.h"

#include "core/edit/picking.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"

namespace pipdelve {
namespace {

/// How far past a floor's outline its wobble may show a pool, in squares.
constexpr double pastTheWall = 0.6;

/// From the ground of a passage's old line to that of its new one.
class Bending {
public:
    Bending(const Passage& was, const Passage& is) : m_was(was.line), m_is(is.line), m_width(is.width) {
        const auto shared = [](const Polyline& a, const Polyline& b) {
            double along = 0;
            while (along + 0.5 <= std::min(length(a), length(b)) &&
                   distance(spotAlong(a, along + 0.5).at, spotAlong(b, along + 0.5).at) < 0.1)
                along += 0.5;
            return along;
        };
        m_head = shared(m_was, m_is);
        m_tail = std::min(
            {shared(reversed(m_was), reversed(m_is)), length(m_was) - m_head, length(m_is) - m_head});
    }

    /// What has not changed at either end stays, and the rest is spread evenly.
    double along(double was) const {
        const double oldMiddle = length(m_was) - m_head - m_tail;
        const double share =
            oldMiddle < 0.01 ? (was > m_head ? 1 : 0) : std::clamp((was - m_head) / oldMiddle, 0.0, 1.0);
        return was + share * (length(m_is) - length(m_was));
    }

    Transform at(Point point) const {
        const double was = distanceAlong(m_was, point);
        const Spot from = spotAlong(m_was, was);
        const Spot to = spotAlong(m_is, along(was));
        const Point turn{dot(to.along, from.along), cross(from.along, to.along)};
        return distance(from.at, to.at) < 0.1
                   ? Transform()
                   : Transform::moving(-from.at).then(Transform::placing(to.at, turn));
    }

    /// A puddle keeps its shape. What filled the passage for some way fills the same share of it.
    Region carried(const Region& part) const {
        Region carried;
        for (const Region& piece : piecesOf(part)) {
            double first = length(m_was);
            double last = 0;
            for (const Point corner : resampled(unrolled(piece.front()), 0.3)) {
                first = std::min(first, distanceAlong(m_was, corner));
                last = std::max(last, distanceAlong(m_was, corner));
            }
            const double whole = length(m_was);
            const bool atFirst = first < 0.1;
            const bool atLast = last > whole - 0.1;
            if (!atFirst && !atLast) {
                const bool fills = last - first > 2 * m_width && last > m_head && first < whole - m_tail;
                carried = united(carried, fills ? wet(along(first), along(last))
                                                : transformed(piece, at(bounds(piece).centre())));
            } else if (atFirst ? last <= m_head && !atLast : whole - first <= m_tail) {
                carried = united(carried, piece);
            } else {
                // What reaches in from a mouth reaches as far as it did.
                carried = united(
                    carried, wet(atFirst ? 0 : length(m_is) - (whole - first), atLast ? length(m_is) : last));
            }
        }
        return carried;
    }

    /// A stretch of a stream that ran along the old line.
    Polyline followed(const Polyline& run) const {
        const double from = distanceAlong(m_was, run.front());
        const double to = distanceAlong(m_was, run.back());
        const auto [first, last] = std::minmax(from, to);
        // What ran out at an end still does, however much has been added there.
        const bool atFirst = first < 2 * pastTheWall;
        const bool atLast = last > length(m_was) - 2 * pastTheWall;
        if ((last <= m_head && !atLast) || (first >= length(m_was) - m_tail && !atFirst))
            return run;
        if (last - first < std::min(m_width, length(m_was) / 2))
            return transformed(run, at(run[run.size() / 2]));
        const Polyline line =
            trimmed(startOf(m_is, atLast ? length(m_is) : along(last)), atFirst ? 0 : along(first));
        return from < to ? line : reversed(line);
    }

private:
    /// Across the whole of the new line between these distances, and a little way into each mouth.
    Region wet(double from, double until) const {
        Polyline line = trimmed(startOf(m_is, until), std::max(0.0, from));
        if (line.size() < 2)
            return {};
        line.front() = line.front() + unit(line[0] - line[1]) * (from <= 0 ? pastTheWall : 0);
        line.back() = line.back() +
                      unit(line.back() - line[line.size() - 2]) * (until >= length(m_is) ? pastTheWall : 0);
        return stroked(line, m_width + 2 * pastTheWall, Corners::Sharp);
    }

    Polyline m_was;
    Polyline m_is;
    double m_width;
    double m_head = 0;
    double m_tail = 0;
};

using Bendings = std::map<Id, Bending>;

/// Nothing if it lay on one floor, which has taken it along already.
std::optional<Region> carriedPatch(const Map& map, const Map& before, const Feature& feature,
                                   const Bendings& bent, const Things& moved, const Transform& transform) {
    const Region& outline = std::get<Patch>(feature.form).outline;
    Region carried;
    bool anyStayed = false;
    bool anyWent = false;
    for (const Space* space : before.near<Space>(feature.level, bounds(outline))) {
        // A rolled pool shows only in its own space.
        if ((!feature.byHand && space->id != feature.space) ||
            area(intersected(outline, outlineOf(*space))) < 0.05 || !map.find<Space>(space->id))
            continue;
        Region part = intersected(outline, offset(outlineOf(*space), pastTheWall));
        if (bent.contains(space->id))
            part = bent.at(space->id).carried(part);
        else if (moved.contains(space->id))
            part = transformed(part, transform);
        anyStayed = anyStayed || !moved.contains(space->id) || !moved.contains(feature.space);
        anyWent =
            anyWent || moved.contains(space->id) || moved.contains(feature.space) || bent.contains(space->id);
        carried = united(carried, part);
    }
    return anyStayed && anyWent && !carried.empty() ? std::optional(carried) : std::nullopt;
}

/// Each stretch goes with the floor that it runs on. Nothing if they all go the same way.
std::optional<Polyline> carriedStream(const Map& before, const Feature& feature, const Bendings& bent,
                                      const Things& moved, const Transform& transform) {
    // Where its own floor passes under another, it stays on its own.
    const Space* home = before.find<Space>(feature.space);
    const Region own = home ? outlineOf(*home) : Region();
    std::vector<std::pair<Id, Polyline>> runs;
    for (const Point point : subdivided(std::get<Barrier>(feature.form).line, 0.5)) {
        const Id space =
            contains(own, point) ? feature.space : spaceAt(before, feature.level, point, pastTheWall);
        if (runs.empty() ||
            (space != Id::None && space != runs.back().first && runs.back().first != Id::None))
            runs.emplace_back(space, Polyline());
        if (space != Id::None)
            runs.back().first = space;
        runs.back().second.push_back(point);
    }
    if (std::ranges::all_of(runs, [&](const auto& run) {
            return !bent.contains(run.first) && moved.contains(run.first) == moved.contains(feature.space);
        }))
        return std::nullopt;
    Polyline line;
    for (const auto& [space, run] : runs)
        std::ranges::copy(bent.contains(space)
                              ? bent.at(space).followed(run)
                              : transformed(run, moved.contains(space) ? transform : Transform()),
                          std::back_inserter(line));
    return transformed(simplified(line, 0.08), {});
}

void carryWhatIsIn(Map& map, Id passage, const Bending& bending) {
    for (const Feature& feature : map.of<Feature>(passage))
        if (!std::holds_alternative<Patch>(feature.form) && !isWater(feature.form))
            map.update<Feature>(feature.id, [&](Feature& each) {
                each.form = transformed(each.form, bending.at(centreOf(each.form)));
            });
    map.update<Space>(passage, [&](Space& space) {
        if (space.key && space.key->numberAt)
            space.key->numberAt = tidy(bending.at(*space.key->numberAt)(*space.key->numberAt));
    });
    map.updateGame([&](Game& game) {
        if (game.party && game.party->space == passage)
            game.party->at = tidy(bending.at(game.party->at)(game.party->at));
    });
}

} // namespace

void carryAlong(Map& map, const Map& before, const Things& moved, const Transform& transform) {
    Bendings bent;
    std::map<Id, const Feature*> patches;
    before.all<Space>().compare(map.all<Space>(), [&](const Space* was, const Space* is) {
        if (!was || !is || was->shape == is->shape)
            return;
        if (was->passage() && is->passage() && !moved.contains(is->id) &&
            was->passage()->line != is->passage()->line)
            bent.try_emplace(is->id, *was->passage(), *is->passage());
        for (const Feature* feature : before.near<Feature>(was->level, bounds(was->shape)))
            if ((std::holds_alternative<Patch>(feature->form) || isWater(feature->form)) &&
                map.find<Feature>(feature->id))
                patches[feature->id] = feature;
    });
    for (const auto& [passage, bending] : bent)
        carryWhatIsIn(map, passage, bending);
    for (const auto& [id, feature] : patches) {
        if (std::holds_alternative<Barrier>(feature->form)) {
            if (const auto line = moved.contains(id)
                                      ? std::nullopt
                                      : carriedStream(before, *feature, bent, moved, transform))
                map.update<Feature>(id, [&](Feature& each) { std::get<Barrier>(each.form).line = *line; });
        } else if (const auto outline = carriedPatch(map, before, *feature, bent, moved, transform)) {
            map.update<Feature>(id, [&](Feature& each) { std::get<Patch>(each.form).outline = *outline; });
        }
    }
}

} // namespace pipdelve
