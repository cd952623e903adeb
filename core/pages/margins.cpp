#include "core/pages/margins.h"

#include "core/floorplan/portals.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

/// Places round a page, as shares of the room that a plate leaves across it and down it.
const std::vector<Point> titlePlaces{{0, 0}, {1, 0}, {0.5, 0}, {0, 1}, {1, 1}};
const std::vector<Point> otherPlaces{{0, 1},    {1, 1},    {1, 0},    {0, 0},   {0.5, 1}, {0, 0.85},
                                     {1, 0.85}, {0.25, 1}, {0.75, 1}, {0, 0.7}, {1, 0.7}, {0, 0.5},
                                     {1, 0.5},  {0, 0.25}, {1, 0.25}, {0.5, 0}};

} // namespace

Margins::Margins(const LevelView& shown, const Box& extent, const Drawing& drawing, double width)
    : m_shown(shown), m_extent(extent.grown(cliffSpan + 4)), m_taken(std::size_t{cells + 1} * (cells + 1)),
      m_titles(titlePlates(shown, width)), m_legends(legendPlates(shown, width)),
      m_bearings{bearingsPlate(shown, {5})} {
    const Map& map = shown.map;
    const double rock = std::max(1.5, extent.longerSide() / 40);
    if (isWilderness(map, shown.level))
        take(extent);
    if (standingOf(map, shown.level) == Standing::Ground)
        take(outdoorsOf(map, shown.level));
    for (const Space* space : map.on<Space>(shown.level)) {
        const Passage* passage = space->passage();
        for (const Polyline& line :
             passage ? std::vector<Polyline>{passage->line} : unrolled(space->room()->outline))
            for (const Point at : subdivided(line, rock))
                take(Box::around(at, rock + (passage ? passage->widestReach() : 0)));
        if (!passage)
            take(bounds(space->shape).grown(-0.12 * bounds(space->shape).longerSide()));
        for (const Exit& exit : map.of<Exit>(space->id)) {
            const bool entrance = exit.kind == ExitKind::Entrance && !opensOnAir(map, space->id, exit.portal);
            const double half = exit.portal.width / 2 + (entrance ? cliffSpan + 1 : rock);
            take(bounds(ahead(exit.portal, rectangle({{-1, -half}, {entrance ? 4 : 2.2, half}}))));
        }
    }
    for (const Feature* feature : map.on<Feature>(shown.level))
        if (feature->space == Id::None && !shown.style.frame)
            take(bounds(feature->form));
    for (const Layer layer : {Layer::Labels, Layer::Numbers})
        for (const auto& item : drawing.layer(layer))
            take(item->box);
    for (std::size_t row = 1; row <= cells; ++row)
        for (std::size_t i = row * (cells + 1) + 1; i < (row + 1) * (cells + 1); ++i)
            m_taken[i] += m_taken[i - 1] + m_taken[i - cells - 1] - m_taken[i - cells - 2];
}

int Margins::cellOf(double coordinate, double origin) const {
    return static_cast<int>(
        std::clamp((coordinate - origin) / m_extent.longerSide() * cells, 0.0, cells - 1.0));
}

void Margins::take(const Box& box) {
    if (box.empty())
        return;
    for (int row = cellOf(box.low.y, m_extent.low.y); row <= cellOf(box.high.y, m_extent.low.y); ++row)
        for (int column = cellOf(box.low.x, m_extent.low.x); column <= cellOf(box.high.x, m_extent.low.x);
             ++column)
            m_taken[(row + 1) * (cells + 1) + column + 1] = 1;
}

bool Margins::isFree(const Box& squares) const {
    if (!squares.touches(m_extent))
        return true;
    const int left = cellOf(squares.low.x, m_extent.low.x);
    const int right = cellOf(squares.high.x, m_extent.low.x) + 1;
    const int top = cellOf(squares.low.y, m_extent.low.y) * (cells + 1);
    const int bottom = (cellOf(squares.high.y, m_extent.low.y) + 1) * (cells + 1);
    return m_taken[bottom + right] - m_taken[bottom + left] - m_taken[top + right] + m_taken[top + left] == 0;
}

std::optional<Margins::Berths> Margins::berthsIn(const Box& area, const Transform& placing) const {
    const double scale = length(placing.east);
    const Box room = area.grown(m_shown.framed || m_shown.style.rock != m_shown.style.paper ? -2 : 0);
    Berths berths;
    std::vector<Box> filled;
    const auto berth = [&](const std::vector<Plate>& shapes, const std::vector<Point>& places) {
        for (const Point share : places)
            for (const Plate& plate : shapes) {
                const Point at = room.low + Point{share.x * (room.width() - plate.size.x),
                                                  share.y * (room.height() - plate.size.y)};
                const Box box{at, at + plate.size};
                if (room.grown(4).contains(box) &&
                    std::ranges::none_of(filled, [&](const Box& other) { return other.touches(box); }) &&
                    isFree({(box.low - placing.origin) * (1 / scale),
                            (box.high - placing.origin) * (1 / scale)})) {
                    berths.push_back({&shapes == &m_bearings ? nullptr : &plate, at});
                    filled.push_back(box);
                    return true;
                }
            }
        return shapes.empty();
    };
    if (berth(m_titles, titlePlaces) && berth(m_legends, otherPlaces) && berth(m_bearings, otherPlaces))
        return berths;
    return std::nullopt;
}

void Margins::addTo(Page& page, const Berths& berths, Millimetres square) const {
    for (const auto& [plate, at] : berths)
        page.add(plate ? plate->marks : bearingsPlate(m_shown, square).marks, at);
}

} // namespace pipdelve
