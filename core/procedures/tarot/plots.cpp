#include "core/procedures/tarot/plots.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/tarot/packing.h"
#include "core/procedures/tarot/records.h"
#include "core/procedures/tarot/rooms.h"

namespace pipdelve::tarot {
namespace {

constexpr double heatOfADeal = 30;
constexpr double heatOfASwap = 12;
constexpr int triesAtASwap = 4;

// What a square's distance costs, in the packing's prices.
constexpr double pullToTheFigure = 1.1;
constexpr double pullOnARoom = 25;
constexpr double pullOnASwappedRoom = 200;
constexpr double pullOnACard = 2;

/// From one home to the next, in squares beyond the mean side of a room. Rows lie further apart than columns,
/// which brings a spread of 9 × 5 near the shape of a page.
constexpr Point spacing{0.9, 2.2};
/// How far a row, and a column, may slide past the one before, in squares.
constexpr Point mostSlide{5, 3.5};
/// How far a room on the rim may stand out, in squares.
constexpr double mostBulge = 5;

Box boxAbout(Point centre, Point size) {
    const Point low = snapped(centre - size * 0.5 - Point{0.01, 0.01}, 1);
    return {low, low + size};
}

/// How far each of so many rows or columns has slid, against the start's.
std::vector<double> slidesOf(int count, int start, double most, Random& random) {
    std::vector<double> slides{0};
    double way = random.sign();
    while (std::ssize(slides) < count) {
        slides.push_back(slides.back() + way * random.between(0.6, 1) * most);
        if (std::abs(slides.back()) > most || random.chance(0.2))
            way = slides.back() > 0 ? -1 : 1;
    }
    const double origin = slides[start];
    for (double& slide : slides)
        slide -= origin;
    return slides;
}

/// The middle of each place's home: the grid, with its lines bent and its rim pushed in and out.
std::vector<Point> figureOf(const Spread& spread, Point start, double meanSide, Random& random) {
    const int startColumn = spread.start % spread.columns;
    const int startRow = spread.start / spread.columns;
    const std::vector<double> down = slidesOf(spread.columns, startColumn, mostSlide.y, random);
    const std::vector<double> across = slidesOf(spread.rows, startRow, mostSlide.x, random);
    const Point pitch{std::min(1.0 * spread.pitch, meanSide + spacing.x),
                      std::min(1.0 * spread.pitch, meanSide + spacing.y)};
    const auto outward = [](int index, int count) { return (index == count - 1) - (index == 0); };
    std::vector<Point> homes;
    for (int place = 0; place < spread.size(); ++place) {
        const int column = place % spread.columns;
        const int row = place / spread.columns;
        const Point out{1.0 * outward(column, spread.columns), 1.0 * outward(row, spread.rows)};
        const double bulge = random.between(-0.5, out.x != 0 && out.y != 0 ? 0 : 1) * mostBulge;
        homes.push_back(
            start + out * bulge +
            Point{(column - startColumn) * pitch.x + across[row], (row - startRow) * pitch.y + down[column]});
    }
    return homes;
}

Point sizeWithin(const Sizes& sizes, Random& random) {
    const Point spare = sizes.most - sizes.least;
    const double shorter = sizes.least.x + random.below(static_cast<int>(spare.x) + 1);
    const double longer = sizes.least.y + random.below(static_cast<int>(spare.y) + 1);
    return random.chance(0.4) ? Point{longer, shorter} : Point{shorter, longer};
}

/// With every plot fixed where its room is, or is to be.
Site siteOf(const Step& step, const Spread& spread, bool hallsStay) {
    Site site{.ground = spread.seat(0).add(spread.seat(spread.size() - 1)),
              .ties = tiesOf(spread, step.run.stream),
              .sharesWalls = step.look() == Look::Dressed && step.option("draw") == "rooms"};
    // A piece is often round, and can be entered only near its middle.
    if (step.option("draw") == "geomorphs")
        site.leastFacing = blockSquares;
    for (Tie& tie : site.ties)
        if (!site.sharesWalls) {
            tie.kind = Tie::Kind::Straight;
            tie.gap = step.look() == Look::Rough ? 1 : std::clamp(tie.gap, 1.0, 2.0);
        }
    for (int place = 0; place < spread.size(); ++place) {
        const Space* room = step.map.find<Space>(spread.areas[place]);
        const Box box = room ? squaresOf(bounds(room->shape)) : spread.cell(place);
        const Box own = spread.plots.empty() || !spread.cell(place).contains(box) ? box : spread.cell(place);
        site.plots.push_back({.box = own, .home = own});
    }
    for (const Space* space : step.map.near<Space>(step.run.level, site.ground)) {
        const bool hall = space->origin.run == step.run.id && space->origin.record.holds<HallRecord>();
        if (std::ranges::count(spread.areas, space->id) > 0 || (hall && !hallsStay))
            continue;
        const Passage* passage = space->passage();
        if (!passage)
            site.obstacles.push_back(squaresOf(bounds(space->shape)));
        for (std::size_t i = 1; passage && i < passage->line.size(); ++i)
            site.obstacles.push_back(
                squaresOf(bounds(band(passage->line[i - 1], passage->line[i], passage->width))));
    }
    return site;
}

} // namespace

Box squaresOf(const Box& box) {
    const Box inner = box.grown(-0.01);
    return {{std::floor(inner.low.x), std::floor(inner.low.y)},
            {std::ceil(inner.high.x), std::ceil(inner.high.y)}};
}

void planPlots(const Step& step, Spread& spread) {
    if (!spread.plots.empty())
        return;
    Random random(step.run.stream.branch("plots"));
    Site site = siteOf(step, spread, true);
    std::vector<Point> sizes;
    double meanSide = 0;
    for (int place = 0; place < spread.size(); ++place) {
        Plot& plot = site.plots[place];
        Point size = plot.box.high - plot.box.low;
        if (!spread.faceUp(place)) {
            const std::optional<Piece> piece = pieceFor(step, spread, spread.cards[place]);
            plot.freedom = piece ? Plot::Freedom::Moves : Plot::Freedom::Resizes;
            plot.sizes = sizesOf(spread.cards[place], step.look());
            size = piece ? squaresOf(bounds(piece->floor)).high : sizeWithin(plot.sizes, random);
        }
        sizes.push_back(size);
        meanSide += (size.x + size.y) / 2 / spread.size();
    }
    const std::vector<Point> homes =
        figureOf(spread, site.plots[spread.start].box.centre(), meanSide, random);
    for (int place = 0; place < spread.size(); ++place) {
        if (spread.faceUp(place))
            continue;
        // Each begins in its own seat, where it is in nobody's way, and no overlap is ever worth its price.
        const double most = spread.pitch - 1;
        Plot& plot = site.plots[place];
        plot.box = boxAbout(spread.seat(place).centre() - Point{0.5, 0.5},
                            {std::min(most, sizes[place].x), std::min(most, sizes[place].y)});
        plot.home = boxAbout(homes[place], sizes[place]);
        plot.pull = pullToTheFigure;
    }
    pack(site, heatOfADeal, random);
    for (const Plot& plot : site.plots)
        spread.plots.emplace_back(plot.box.low, plot.box.high);
}

std::map<int, Point> replanPlots(Step& step, Spread& spread, int a, int b) {
    std::swap(spread.plots[a], spread.plots[b]);
    Site site = siteOf(step, spread, false);
    const std::vector<Plot> before = site.plots;
    for (int place = 0; place < spread.size(); ++place) {
        const Space* room = step.map.find<Space>(spread.areas[place]);
        Plot& plot = site.plots[place];
        if (place == a || place == b) {
            plot.home = spread.cell(a + b - place);
            plot.box = boxAbout(plot.home.centre(), plot.box.high - plot.box.low);
            plot.freedom = Plot::Freedom::Moves;
            plot.pull = pullOnASwappedRoom;
        } else if (place != spread.start && plot.box == spread.cell(place) && !(room && room->locked)) {
            plot.freedom = Plot::Freedom::Moves;
            plot.pull = room ? pullOnARoom : pullOnACard;
        }
    }
    if (!step.run.frame)
        site.ground = site.ground.grown(spread.pitch);
    for (int tries = 1; !pack(site, heatOfASwap * tries * tries, step.noise); ++tries)
        if (tries == triesAtASwap)
            throw RequestError(Text::tr("There is no room for those two cards to change places."));
    std::map<int, Point> shifts;
    for (int place = 0; place < spread.size(); ++place) {
        const Plot& plot = site.plots[place];
        if (plot.freedom == Plot::Freedom::Fixed)
            continue;
        spread.plots[place] = {plot.box.low, plot.box.high};
        if (plot.box != before[place].box)
            shifts[place] = plot.box.low - before[place].box.low;
    }
    return shifts;
}

} // namespace pipdelve::tarot
