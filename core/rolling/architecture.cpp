#include "core/rolling/architecture.h"

#include "core/geometry/clipping.h"
#include "core/rolling/room_plans.h"

namespace pipdelve {
namespace {

/// What stands on the floor. A design builds these in this order.
enum class Fitting { Pier, Sunken, Dais, Screen, Stalls, Rows, Peristyle, Circle, Four };

struct Design {
    RoomPlan plan = RoomPlan::Plain;
    std::vector<Fitting> fittings;
};

/// In squares.
constexpr double greatRoom = 7;
constexpr double columnToWall = 0.9;
constexpr double columnToColumn = 1.4;

constexpr double shareOfSmallRoomsBuilt = 0.55;
constexpr int designsTried = 30;

const std::vector<Design>& greatDesigns() {
    using enum RoomPlan;
    using enum Fitting;
    static const std::vector<Design> designs{{Plain, {Dais, Rows}},
                                             {Plain, {Sunken, Peristyle}},
                                             {Plain, {Screen, Rows}},
                                             {CutCorners, {Rows}},
                                             {CutCorners, {Sunken}},
                                             {CutCorners, {Pier}},
                                             {CutCorners, {Peristyle}},
                                             {CutCorners, {Dais, Rows}},
                                             {Octagon, {Circle}},
                                             {Octagon, {Circle}},
                                             {Octagon, {Sunken}},
                                             {Octagon, {Pier}},
                                             {Octagon, {Four}},
                                             {Octagon, {Sunken, Circle}},
                                             {Round, {Circle}},
                                             {Round, {Circle}},
                                             {Round, {Sunken}},
                                             {Round, {Sunken, Circle}},
                                             {Round, {Pier}},
                                             {Round, {Rows}},
                                             {Cross, {Dais}},
                                             {Cross, {Sunken}},
                                             {Cross, {Four}},
                                             {Cross, {Dais, Four}},
                                             {Stepped, {Four}},
                                             {Stepped, {Sunken}},
                                             {Stepped, {Pier}},
                                             {Tee, {Dais}},
                                             {Tee, {Rows}},
                                             {Apse, {Rows}},
                                             {Apse, {Dais, Rows}},
                                             {Apse, {Dais, Rows}},
                                             {Apse, {Stalls}},
                                             {TwoApses, {Rows}},
                                             {TwoApses, {Sunken}},
                                             {Chancel, {Dais, Rows}},
                                             {Chancel, {Rows}},
                                             {Niches, {Dais}},
                                             {Niches, {Rows}},
                                             {Bays, {Dais}},
                                             {Bays, {Sunken}},
                                             {Pilasters, {Dais, Four}},
                                             {Pilasters, {Sunken}},
                                             {Pilasters, {Screen}}};
    return designs;
}

const std::vector<Design>& smallDesigns() {
    using enum RoomPlan;
    using enum Fitting;
    static const std::vector<Design> designs{{CutCorners, {}}, {Octagon, {}},     {Round, {}},
                                             {Cross, {}},      {Apse, {}},        {Apse, {}},
                                             {Chancel, {}},    {Niches, {}},      {Pilasters, {}},
                                             {Plain, {Dais}},  {Plain, {Screen}}, {Plain, {Four}}};
    return designs;
}

class Builder {
public:
    Builder(const Site& site, RoomPlan plan, Region floor, Random& random)
        : m_site(site), m_plan(plan), m_random(random), m_built{std::move(floor), {}},
          m_column(plan != RoomPlan::Round && random.chance(0.3) ? "square-pillar" : "pillar") {}

    bool build(Fitting fitting) {
        switch (fitting) {
        case Fitting::Pier:
            return pier();
        case Fitting::Sunken:
            return sunken();
        case Fitting::Dais:
            return dais();
        case Fitting::Screen:
            return screen();
        case Fitting::Stalls:
            return stalls();
        case Fitting::Rows:
            return rows();
        case Fitting::Peristyle:
            return peristyle();
        case Fitting::Circle:
            return ringOfColumns();
        case Fitting::Four:
            return four();
        }
        return false;
    }

    Architecture onTheMap() const {
        Architecture built{united(transformed(m_built.floor, m_site.toMap())), {}};
        for (const Form& form : m_built.features)
            built.features.push_back(transformed(form, m_site.toMap()));
        return built;
    }

private:
    /// A smaller likeness of the room, so far in from its sides.
    Ring middle(double inset) const {
        const Point half = m_site.half() - Point{inset, inset};
        Ring box = rectangle({-half, half});
        const double least = std::min(half.x, half.y);
        if (m_plan == RoomPlan::Round)
            return offset({rectangle(bounds(box).grown(0.01 - least))}, least - 0.01).front();
        if (m_plan != RoomPlan::Octagon && (m_plan != RoomPlan::CutCorners || least < 2))
            return box;
        Region corners;
        for (const Point corner : box)
            corners.push_back(ellipse(corner, least < 2 ? 0.6 : 1, least < 2 ? 0.6 : 1, 4));
        return subtracted({box}, corners).front();
    }

    bool hasWalkRound(const Ring& ring, double walk) const {
        return area(subtracted(offset({ring}, walk - 0.02), m_built.floor)) < 0.001 &&
               !m_site.standsInAWay({ring});
    }

    bool pier() {
        if (m_site.narrow() < 8)
            return false;
        const Ring pier = middle(std::ceil(m_site.narrow() / 3));
        m_built.floor = subtracted(m_built.floor, {pier});
        return !m_site.standsInAWay({pier});
    }

    bool sunken() {
        const bool walledIn = m_plan == RoomPlan::Cross || m_plan == RoomPlan::Bays;
        const Ring edge = middle(m_site.narrow() >= 9 && (walledIn || m_random.chance(0.6)) ? 3 : 2);
        if (!hasWalkRound(edge, 0.9))
            return false;
        m_built.features.emplace_back(Barrier{BarrierKind::Shelf, unrolled(edge)});
        const double brink = bounds(edge).high.y;
        constexpr double flight = 0.75; // squares
        for (const double end : {-1.0, 1.0})
            if (end < 0 || brink >= 2.5)
                m_built.features.emplace_back(
                    Barrier{BarrierKind::Steps, {{0, end * brink}, {0, end * (brink - flight)}}});
        m_taken.push_back(edge);
        return true;
    }

    /// Round in an apse. Elsewhere its back lies under the head wall.
    bool dais() {
        const Point half = m_site.half();
        const double deep = m_site.narrow() < greatRoom ? 1.5 : (m_site.depth() >= 10 ? 3 : 2);
        const bool recessed =
            m_plan == RoomPlan::Apse || m_plan == RoomPlan::Chancel || m_plan == RoomPlan::Cross;
        const double side = half.x - (recessed ? std::floor(m_site.breadth() / 4) : (half.x < 3 ? 1 : 2));
        Ring outline = rectangle({{-side, half.y - deep}, {side, half.y + 0.5}});
        if (m_plan == RoomPlan::Apse)
            outline = circle({0, half.y - std::floor(side)}, side - 0.5);
        else if (!recessed && m_random.chance(0.5))
            outline = ellipse({0, half.y}, side, deep, 32);
        const Region platform = intersected({outline}, offset(m_built.floor, 0.5, Corners::Sharp));
        if (platform.size() != 1 || m_site.standsInAWay(platform))
            return false;
        m_built.features.emplace_back(Patch{PatchKind::Dais, platform});
        m_taken.push_back(platform.front());
        return true;
    }

    /// A wall from each side of the room, so far along it, to within `gap` of the axis.
    bool wings(double station, double gap) {
        const Point axis{0, station};
        const Point beyond{m_site.half().x + 1, station};
        const std::vector<double> walls = crossings(axis, beyond, m_built.floor);
        if (walls.size() != 1)
            return false;
        const Point root = tidy(between(axis, beyond, walls.front()));
        const Region ground = mirrored(band({gap, station}, root, 0.3));
        if (root.x < gap + 0.9 || m_site.standsInAWay(ground) || m_site.spoilsAWall(ground))
            return false;
        for (const double side : {-1.0, 1.0})
            m_built.features.emplace_back(
                Barrier{BarrierKind::Wall, {{root.x * side, station}, {gap * side, station}}});
        m_taken.insert(m_taken.end(), ground.begin(), ground.end());
        return true;
    }

    bool screen() {
        const double gap = std::fmod(m_site.breadth(), 2) == 0 ? 1 : 0.5;
        return wings(m_site.half().y - (m_site.depth() >= 8 ? 3 : 2), gap);
    }

    bool stalls() {
        int built = 0;
        for (const double station : stationsAlong(m_site.depth(), m_site.depth() >= 9 ? 3 : 2, 2))
            built += wings(station, m_site.half().x - 2) ? 1 : 0;
        return built >= 2;
    }

    bool hasRoomForColumn(Point at) const {
        const auto crowds = [&](const Form& form) {
            return std::holds_alternative<Symbol>(form) && distance(centreOf(form), at) < columnToColumn;
        };
        return contains(m_built.floor, at) && nearestOnWall(m_built.floor, at).distance >= columnToWall &&
               !m_site.standsInAWay({rectangle(Box::around(at, 0.35))}) &&
               std::ranges::none_of(m_taken,
                                    [&](const Ring& ring) { return distanceTo({ring}, at) < 0.45; }) &&
               std::ranges::none_of(m_built.features, crowds);
    }

    /// At each of these places east of the axis and at its like to the west. Returns how many pairs stand.
    std::size_t columns(const std::vector<Point>& places) {
        std::size_t pairs = 0;
        for (const Point east : places)
            if (const Point west{-east.x, east.y}; hasRoomForColumn(east) && hasRoomForColumn(west)) {
                m_built.features.emplace_back(Symbol{m_column, west});
                m_built.features.emplace_back(Symbol{m_column, east});
                ++pairs;
            }
        return pairs;
    }

    bool rows() {
        const double aisle = m_site.breadth() >= 10 && m_plan == RoomPlan::Niches ? 3 : 2;
        std::vector<Point> places;
        for (const double station : stationsAlong(m_site.depth(), 2, 1.5))
            places.push_back({m_site.half().x - aisle, station});
        const auto clear = [&](Point at) { return !m_site.standsInAWay(mirrored(circle(at, 0.35))); };
        return std::ranges::all_of(places, clear) && columns(places) >= (m_taken.empty() ? 3U : 2U);
    }

    bool peristyle() {
        const Point corner = m_site.half() - Point{2, 2};
        std::vector<Point> places;
        for (const double station : stationsAlong(2 * corner.y, 2, 0))
            places.push_back({corner.x, station});
        for (const double station : stationsAlong(2 * corner.x, 2, 0))
            if (station > 0.9 && station < corner.x - 1)
                places.insert(places.end(), {{station, corner.y}, {station, -corner.y}});
        return m_site.narrow() >= 8 && columns(places) == places.size();
    }

    bool ringOfColumns() {
        const int pairs = m_site.narrow() >= 8 ? 4 : 3;
        const Point radii = m_site.half() - Point{1.75, 1.75};
        std::vector<Point> places;
        for (int i = 0; i < pairs; ++i) {
            const Point way = heading(180 * (i + 0.5) / pairs - 90);
            places.push_back({way.x * radii.x, way.y * radii.y});
        }
        return columns(places) == places.size();
    }

    bool four() {
        const double inset = m_site.narrow() >= 9 ? 3 : (m_site.narrow() >= greatRoom ? 2 : 1.5);
        const Point corner = m_site.half() - Point{inset, inset};
        return m_site.narrow() >= 5 && columns({corner, {corner.x, -corner.y}}) == 2;
    }

    const Site& m_site;
    RoomPlan m_plan;
    Random& m_random;
    Architecture m_built;
    QString m_column;
    std::vector<Ring> m_taken; ///< where no column may stand
};

std::optional<Architecture> built(const Design& design, const Site& site, Random& random) {
    Region floor = floorOf(design.plan, site, random);
    if (floor.size() != 1)
        return std::nullopt;
    Builder builder(site, design.plan, std::move(floor), random);
    for (const Fitting fitting : design.fittings)
        if (!builder.build(fitting))
            return std::nullopt;
    return builder.onTheMap();
}

/// Along the longer side, and away from the way in where that is in an end.
Point headFor(const Box& box, const std::vector<Portal>& ways, Random& random) {
    const Point along = box.width() > box.height() ? Point{1, 0} : Point{0, 1};
    if (!ways.empty())
        if (const Point ahead = -squared(ways.front().out);
            box.width() == box.height() || dot(ahead, along) != 0)
            return ahead;
    return along * random.sign();
}

} // namespace

Architecture architectureFor(const Box& box, const std::vector<Portal>& ways, Random& random) {
    const double narrow = std::min(box.width(), box.height());
    const bool great = narrow >= greatRoom;
    const bool worthIt = narrow >= 4 && narrow + box.longerSide() >= 10;
    // What is long enough, though it is narrow, looks as bare as a great room.
    const bool wanted =
        great || (worthIt && (box.longerSide() > greatRoom + 1 || random.chance(shareOfSmallRoomsBuilt)));
    for (int tries = 0; wanted && tries < designsTried; ++tries) {
        const Site site(box, headFor(box, ways, random), ways);
        const bool roomy = great || (narrow >= 6 && box.longerSide() >= 8);
        const Design design = random.pick(roomy ? greatDesigns() : smallDesigns());
        if (std::optional<Architecture> room = built(design, site, random))
            return std::move(*room);
    }
    // These four stand too far from the walls to be in any way.
    const std::optional<Architecture> last =
        great ? built({RoomPlan::Plain, {Fitting::Four}}, Site(box, {0, 1}, ways), random) : std::nullopt;
    return last.value_or(Architecture{{rectangle(box)}, {}});
}

} // namespace pipdelve
