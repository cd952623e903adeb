#include "core/pages/prop_pages.h"

#include "core/base/text.h"
#include "core/map/slots.h"
#include "core/pages/tiling.h"
#include "core/pages/typesetting.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

constexpr double labelRoom = 4.2;
constexpr double cutGap = 3;
constexpr QRgb cutColour = 0xFF777777;

/// Things that share their cut lines, under one label.
struct Cutting {
    QString label;
    Plate plate;
    bool inColumns = false;
};

void addCutLine(Drawing& marks, const Box& box) {
    marks.add(Layer::Numbers, Stroke{dashed(unrolled(rectangle(box)), 1.6, 1.2), 0.15, cutColour, Nib::Flat});
}

Cutting cuttingOf(const QString& label, Plate plate) {
    addCutLine(plate.marks, {{}, plate.size});
    return {label, std::move(plate), true};
}

/// A, B, … Z, AA, AB
QString letterFor(std::size_t index) {
    return (index < 26 ? QString() : letterFor(index / 26 - 1)) + QChar('A' + static_cast<int>(index % 26));
}

void addCounters(std::vector<Cutting>& cuttings, const Map& map, const PropOrder& order, Point room) {
    std::size_t kinds = 0;
    for (const Muster& muster : mustersOf(map, order.levels)) {
        const QString letter = letterFor(kinds++);
        Cutting row{QString("%1: %2").arg(letter, muster.label)};
        for (int number = 1; number <= muster.count; ++number) {
            const Plate one = counterOf(muster, muster.count > 1 ? letter + QString::number(number) : letter,
                                        order.counters, order.square, room);
            if (row.plate.size.x + one.size.x > room.x)
                cuttings.push_back(std::exchange(row, {row.label}));
            const Point at{row.plate.size.x, 0};
            row.plate.marks.add(one.marks, at);
            addCutLine(row.plate.marks, {at, at + one.size});
            row.plate.size = at + one.size;
        }
        cuttings.push_back(row);
    }
}

/// The highest place, and then the one furthest left.
std::optional<Point> freePlace(const std::vector<Box>& taken, const Box& area, Point size, bool inColumns) {
    std::vector<Point> corners{area.low};
    for (const Box& box : taken)
        corners.insert(corners.end(), {{box.high.x + cutGap, box.low.y},
                                       {box.low.x, box.high.y + cutGap / 3},
                                       {area.low.x, box.high.y + cutGap / 3}});
    // Things of one width keep to columns, which leaves the fewest scraps and the straightest cuts.
    for (Point& at : corners)
        if (const double pitch = size.x + cutGap; inColumns)
            at.x = area.low.x + std::ceil((at.x - area.low.x) / pitch - 1e-6) * pitch;
    std::ranges::sort(corners, {}, [](Point at) { return std::pair(at.y, at.x); });
    for (const Point at : corners)
        if (const Box box{at, at + size};
            area.grown(1e-6).contains(box) &&
            std::ranges::none_of(taken, [&](const Box& other) { return other.touches(box); }))
            return at;
    return std::nullopt;
}

} // namespace

std::vector<Page> propPages(const Map& map, const Map& playersView, const PropOrder& order) {
    constexpr std::size_t pagesKeptOpen = 4;
    const Box area = order.paper.box().grown(-tileMargin);
    const Point room{area.width(), area.height() - labelRoom};
    std::vector<Cutting> cuttings;
    std::vector<Id> owners = order.levels;
    owners.insert(owners.begin(), Id::None);
    for (const Id level : owners) {
        const QString name =
            level != Id::None && order.levels.size() > 1 ? map.get<Level>(level).name : QString();
        if (const auto torn = adventureOn(map, level) ? tornMapOf(playersView, level, room) : std::nullopt)
            cuttings.push_back(cuttingOf(joined({name, Text::tr("With the hook")}, ": "), *torn));
        for (const Prop& prop : propsOf(map, level))
            for (const Plate& plate : propPlates(prop, map.kit(), room))
                cuttings.push_back(cuttingOf(joined({name, prop.label}, ": "), plate));
    }
    std::ranges::stable_sort(cuttings, std::greater(), [](const Cutting& each) { return each.plate.size.x; });
    if (order.counters != Counters::None)
        addCounters(cuttings, map, order, room);

    std::vector<Page> pages;
    std::vector<std::vector<Box>> taken;
    for (const auto& [label, plate, inColumns] : cuttings) {
        const QString words = wrapped(label.simplified(), Face::Italic,
                                      std::min(room.x, std::max(plate.size.x, 45.0)) / eightPoints)
                                  .value(0);
        const Point size{std::max(plate.size.x, widthOf(words, Face::Italic) * eightPoints),
                         plate.size.y + labelRoom};
        std::size_t page = pages.size() - std::min(pages.size(), pagesKeptOpen);
        while (page < pages.size() && !freePlace(taken[page], area, size, inColumns))
            ++page;
        if (page == pages.size()) {
            pages.push_back({order.paper, 0xFFFFFFFF});
            taken.emplace_back();
        }
        const Point at = freePlace(taken[page], area, size, inColumns).value_or(area.low);
        taken[page].push_back({at, at + size});
        Drawing marks;
        if (order.labelled)
            marks.add(Layer::Labels,
                      Lettering{words, at + Point{0, labelRoom - 1.2}, eightPoints, cutColour, Face::Italic});
        marks.add(plate.marks, at + Point{0, labelRoom});
        pages[page].add(marks);
    }
    return pages;
}

} // namespace pipdelve
