#include "core/rolling/survey.h"

#include "core/edit/clearance.h"
#include "core/floorplan/portals.h"

namespace pipdelve {
namespace {

constexpr int cellsToASquare = 2;
constexpr int cellsAcross = 2 * Survey::reach * cellsToASquare;
constexpr float cellSize = 1.0F / cellsToASquare;

int cellAt(double squares) {
    return static_cast<int>(std::clamp(std::round(squares * cellsToASquare), 0.0, cellsAcross - 1.0));
}

} // namespace

Survey::Survey(const Step& step, Point middle)
    : m_corner(snapped(middle, 1) - Point{reach, reach}),
      m_cells(std::size_t{cellsAcross} * cellsAcross, 2 * reach) {
    const Box window = Box::around(middle, reach);
    for (const Space* space : step.map.near<Space>(step.run.level, window)) {
        const Footprint print(space->shape);
        for (const Polyline& ring : print.solid ? print.lines : outlineOf(*space))
            m_floors.emplace_back(space->id, ring);
        for (const Exit& exit : step.map.of<Exit>(space->id))
            if (exit.kind == ExitKind::Crack)
                m_floors.emplace_back(
                    exit.id, band(exit.portal.at, exit.portal.at + exit.portal.out * crackDepth, 0.6));
    }
    for (const Exit* mouth : step.map.mouthsOn(step.run.level))
        m_floors.emplace_back(mouth->id, countryBefore(mouth->portal));
    for (const Run& other : step.map.all<Run>())
        if (other.reserved && other.level == step.run.level && other.id != step.run.id)
            m_floors.emplace_back(other.id, rectangle(*other.reserved));
    for (const auto& [id, ring] : m_floors)
        take(ring);
    // A floor may come right up to the frame.
    for (int i = 0; step.run.frame && i < cellsAcross * cellsAcross; ++i) {
        const int row = i / cellsAcross;
        if (!step.run.frame->grown(wallOfRock)
                 .contains(m_corner + Point{1.0 * (i % cellsAcross), 1.0 * row} * cellSize))
            m_cells[i] = 0;
    }
    spread();
}

void Survey::take(const Ring& ring) {
    const Box box = bounds(ring).moved(-m_corner);
    std::vector<double> edges;
    for (int row = cellAt(box.low.y); row <= cellAt(box.high.y); ++row) {
        const double y = m_corner.y + row * double{cellSize} + 1e-4;
        edges.clear();
        for (std::size_t i = 0; i < ring.size(); ++i)
            if (const Point a = ring[i], b = ring[(i + 1) % ring.size()]; (a.y < y) != (b.y < y))
                edges.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) - m_corner.x);
        std::ranges::sort(edges);
        for (std::size_t i = 1; i < edges.size(); i += 2)
            if (edges[i] > 0 && edges[i - 1] < 2 * reach)
                for (int column = cellAt(edges[i - 1]); column <= cellAt(edges[i]); ++column)
                    m_cells[row * cellsAcross + column] = 0;
    }
}

void Survey::spread() {
    constexpr float diagonal = cellSize * 1.38F;
    for (const int sense : {1, -1})
        for (int row = sense > 0 ? 1 : cellsAcross - 2; row >= 0 && row < cellsAcross; row += sense)
            for (int column = sense > 0 ? 1 : cellsAcross - 2; column > 0 && column < cellsAcross - 1;
                 column += sense) {
                const int here = row * cellsAcross + column;
                const int before = here - sense * cellsAcross;
                m_cells[here] =
                    std::min({m_cells[here], m_cells[here - sense] + cellSize, m_cells[before] + cellSize,
                              m_cells[before - 1] + diagonal, m_cells[before + 1] + diagonal});
            }
}

double Survey::rockAt(Point place) const {
    return m_cells[cellAt(place.y - m_corner.y) * cellsAcross +
                   std::clamp(cellAt(place.x - m_corner.x), 1, cellsAcross - 2)];
}

} // namespace pipdelve
