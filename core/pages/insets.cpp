#include "core/pages/insets.h"

#include "core/map/key.h"
#include "core/pages/articles.h"
#include "core/render/inker.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

/// In millimetres to the square.
constexpr double smallestInset = 0.6;
constexpr double largestInset = 3;

Style insetStyleOf(const LevelView& shown) {
    Style style = styleNamed("ink");
    style.hatching = style.shadow = style.stones = style.grid = style.byHand = false;
    style.paper = style.floor = shown.style.paper;
    style.ink = shown.style.ink;
    style.rock = style.tint = mixed(style.paper, style.ink, 0.16);
    style.secretMarks = shown.style.secretMarks;
    style.weight = 2.25;
    return style;
}

} // namespace

Insets::Insets(const LevelView& shown)
    : m_shown(shown), m_inker(std::make_unique<Inker>(insetStyleOf(shown))) {}

Insets::~Insets() = default;

void Insets::add(Page& page, const Box& frame, const std::vector<Id>& areas) {
    constexpr double disc = 3.8;
    const Map& map = m_shown.map;
    const Style& style = m_inker->style();
    const auto scaleFor = [&](const Box& box) {
        return std::min(
            {frame.width() / (box.width() + 3), frame.height() / (box.height() + 3), largestInset});
    };
    Box wanted;
    for (const Id area : areas)
        if (const Box more = Box(wanted).add(bounds(map.space(area).shape));
            wanted.empty() || scaleFor(more) >= smallestInset)
            wanted = more;
    if (wanted.empty())
        return;
    const double scale = scaleFor(wanted);
    const Point half = (frame.high - frame.low) * (0.5 / scale);
    const Box window{wanted.centre() - half, wanted.centre() + half};
    Drawing drawing = m_inker->draw(map, m_shown.level, window, Detail::Wordless);
    const Transform placing = Transform::placing(frame.low - window.low * scale, {1, 0}, scale);
    Drawing marks;
    std::vector<const Space*> spaces = map.near<Space>(m_shown.level, window);
    const auto isOwn = [&](const Space* space) { return std::ranges::count(areas, space->id) > 0; };
    std::ranges::stable_partition(spaces, isOwn);
    std::vector<Point> taken;
    const auto isFree = [&](Point at) {
        return frame.grown(-disc / 2).contains(at) &&
               std::ranges::none_of(taken, [&](Point other) { return distance(at, other) < disc * 1.1; });
    };
    for (const Space* space : spaces) {
        if (!space->key)
            continue;
        if (!isOwn(space))
            drawing.add(Layer::Light, Fill{outlineOf(*space), faded(style.rock, 0.8)});
        // A disc steps aside for those before it. The other numbers just stay away.
        const Point home = placing(heartOf(space->shape));
        Point at = home;
        for (int tries = 1; isOwn(space) && !isFree(at) && tries < 40; ++tries)
            at = home + heading(tries * 137.5) * (0.7 * std::sqrt(tries));
        if (!isFree(at))
            continue;
        taken.push_back(at);
        if (isOwn(space))
            marks.add(discOf(markOf(*space), disc, style, referenceTo(space->id)), at);
        else
            marks.add(Layer::Labels, Lettering{markOf(*space), baselineFor(at, eightPoints), eightPoints,
                                               mixed(style.ink, style.rock, 0.3), Face::Regular,
                                               Align::Centre, std::nullopt, referenceTo(space->id)});
    }
    marks.add(Layer::Walls, Stroke{{unrolled(rectangle(frame))}, 0.3, style.ink, Nib::Square});
    page.panels.push_back(
        {std::make_shared<const Drawing>(std::move(drawing)), window, frame.low, scale, {style.rock}});
    page.add(marks);
}

} // namespace pipdelve
