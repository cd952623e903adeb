#include "core/edit/square_lines.h"

namespace pipdelve {
namespace {

Polyline cleaned(const Polyline& line) {
    Polyline clean;
    for (const Point point : transformed(line, {})) {
        // A stretch that runs on, or straight back, makes no corner.
        while (clean.size() > 1 &&
               std::abs(cross(clean.back() - clean[clean.size() - 2], point - clean.back())) < 1e-6)
            clean.pop_back();
        if (clean.empty() || clean.back() != point)
            clean.push_back(point);
    }
    return clean;
}

Point shiftTo(const Polyline& line, std::size_t stretch, Point to) {
    const Point across = rightOf(squared(line[stretch + 1] - line[stretch]));
    return across * dot(to - line[stretch], across);
}

/// Shifts the part of a stretch that lies between two distances from its start.
Polyline shifted(Polyline line, std::size_t stretch, double from, double until, Point shift) {
    const Point start = line[stretch];
    const Point way = squared(line[stretch + 1] - start);
    line.insert(
        line.begin() + static_cast<std::ptrdiff_t>(stretch) + 1,
        {start + way * from, start + way * from + shift, start + way * until + shift, start + way * until});
    return line;
}

/// Nothing if an end would turn, or lose its lead.
std::optional<Polyline> ifEndsHold(const Polyline& changed, const Polyline& old, double lead) {
    const Polyline line = cleaned(changed);
    const auto holds = [&](const Polyline& is, const Polyline& was) {
        return is.size() > 1 &&
               dot(is[1] - is[0], squared(was[1] - was[0])) > std::min(lead, distance(was[0], was[1])) - 0.01;
    };
    return holds(line, old) && holds(reversed(line), reversed(old)) ? std::optional(line) : std::nullopt;
}

} // namespace

std::optional<Polyline> withStretchShifted(const Polyline& line, Point grabbed, Point to, double width,
                                           double lead) {
    const std::size_t stretch = nearestOnLine(line, grabbed).segment;
    const double whole = distance(line[stretch], line[stretch + 1]);
    const Point way = squared(line[stretch + 1] - line[stretch]);
    // Corners lie in line with `to`, which is on the grid.
    const double held = dot(to - line[stretch], way);
    const double least = held - std::floor(held - lead + 0.01);
    const double most = held + std::floor(whole - lead - held + 0.01);
    const double reach = std::max(std::ceil((width + 1) / 2), std::round(whole / 6));
    const bool first = stretch == 0;
    const bool last = stretch + 2 == line.size();
    const double narrowest = first && last ? width + 1 : 1;
    if ((last ? most : whole) - (first ? least : 0) < narrowest && (first || last))
        return std::nullopt;
    const double from =
        first ? std::max(least, std::min(held - reach, (last ? most : whole) - narrowest)) : 0;
    const double until = last ? std::min(most, std::max(held + reach, from + narrowest)) : whole;
    return ifEndsHold(shifted(line, stretch, from, until, shiftTo(line, stretch, to)), line, lead);
}

std::optional<Polyline> withCornerMoved(const Polyline& line, std::size_t corner, Point to, double lead) {
    // The line up to the corner, ending at `to` in its place.
    const auto ledTo = [&](Polyline part) {
        const std::size_t stretch = part.size() - 2;
        const Point shift = shiftTo(part, stretch, to);
        const Point way = squared(part.back() - part[stretch]);
        const double ahead = dot(to - part[stretch], way);
        part.pop_back();
        if (stretch == 0)
            part.push_back(part.back() + way * (ahead - std::floor(std::max(0.0, ahead - lead) / 2 + 0.5)));
        part.insert(part.end(), {part.back() + shift, to});
        return part;
    };
    const auto at = line.begin() + static_cast<std::ptrdiff_t>(corner);
    Polyline moved = ledTo({line.begin(), at + 1});
    const Polyline rest = reversed(ledTo(reversed({at, line.end()})));
    moved.insert(moved.end(), rest.begin(), rest.end());
    return ifEndsHold(moved, line, lead);
}

std::optional<Polyline> withoutCorner(const Polyline& line, std::size_t corner) {
    std::optional<Polyline> best;
    // An inner stretch near the corner is brought into line with the next but one.
    for (std::size_t stretch = std::max<std::size_t>(corner, 3) - 2;
         stretch <= corner + 1 && stretch + 2 < line.size(); ++stretch)
        for (const Point to : {line[stretch - 1], line[stretch + 2]}) {
            const auto without =
                ifEndsHold(shifted(line, stretch, 0, distance(line[stretch], line[stretch + 1]),
                                   shiftTo(line, stretch, to)),
                           line, 0.5);
            if (without && without->size() < line.size() && std::ranges::count(*without, line[corner]) == 0 &&
                (!best || length(*without) < length(*best)))
                best = without;
        }
    return best;
}

Polyline withStartMoved(const Polyline& line, Point to) {
    Polyline moved = line;
    const Point shift = shiftTo(line, 0, to);
    moved.front() = to;
    if (line.size() > 2)
        moved[1] = moved[1] + shift;
    else
        moved.insert(moved.begin() + 1, to - shift);
    moved = cleaned(moved);
    return moved.size() > 1 ? moved : line;
}

} // namespace pipdelve
