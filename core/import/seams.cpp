#include "core/import/seams.h"

#include "core/base/text.h"

#include <deque>

namespace pipdelve::importing {
namespace {

/// For each cell that can be reached from a way in, the fewest secret doors on the way.
std::map<Cell, int> secretsBefore(const CellDungeon& dungeon) {
    std::set<Cell> secret;
    for (const CellDungeon::CellDoor& door : dungeon.doors)
        if (door.door.secret)
            secret.insert(door.cell);
    std::deque<std::pair<Cell, int>> queue;
    for (const auto& [cell, way] : dungeon.entrances)
        queue.emplace_back(cell, 0);
    for (const CellDungeon::Mark& mark : dungeon.marks)
        if (mark.entrance)
            queue.emplace_back(Cell::at(mark.symbol.at), 0);
    std::map<Cell, int> found;
    while (!queue.empty()) {
        const auto [cell, secrets] = queue.front();
        queue.pop_front();
        if (!dungeon.floor.contains(cell) || !found.try_emplace(cell, secrets).second)
            continue;
        for (const Compass way : everyValue<Compass>())
            if (secret.contains(cell.beyond(way)))
                queue.emplace_back(cell.beyond(way), secrets + 1);
            else
                queue.emplace_front(cell.beyond(way), secrets);
    }
    return found;
}

} // namespace

Seams seamsOf(CellDungeon& dungeon) {
    std::map<Cell, int> secrets = secretsBefore(dungeon);
    const auto isRoom = [&](const Edge& edge) {
        return dungeon.floor.at(edge.across().cell) != CellDungeon::corridor;
    };
    Seams seams;
    for (const auto& [cell, way, door] : dungeon.doors) {
        std::vector<Edge> edges{{cell, opposite(way)}, {cell, way}};
        std::erase_if(edges, [&](const Edge& edge) {
            return !dungeon.floor.contains(edge.across().cell) || seams.doors.contains(edge);
        });
        if (edges.empty() || dungeon.floor.at(cell) != CellDungeon::corridor) {
            dungeon.leftOut
                << Text::tr("The door at %1, %2 has no wall to stand in.").arg(cell.column).arg(cell.row);
            continue;
        }
        std::ranges::stable_partition(edges, isRoom);
        if (door.secret && edges.size() == 2) {
            const auto before = [&](const Edge& edge) { return secrets[edge.across().cell]; };
            const bool alone = std::ranges::count_if(everyValue<Compass>(), [&, here = cell](Compass side) {
                                   return dungeon.floor.contains(here.beyond(side));
                               }) == 2;
            if (before(edges[0]) != before(edges[1])) {
                std::ranges::sort(edges, {}, before);
            } else if (isRoom(edges[0]) && alone && !seams.doors.contains(edges[0])) {
                std::swap(edges[0], edges[1]);
                seams.thickWalls.insert(edges[0]);
            } else {
                seams.secretCells.insert(cell);
            }
        }
        seams.doors[edges[0]] = seams.doors[edges[0].across()] = door;
    }
    return seams;
}

} // namespace pipdelve::importing
