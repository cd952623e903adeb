#include "core/render/land/planting.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/geometry/contours.h"
#include "core/map/places.h"

namespace pipdelve {
namespace {

bool isWood(const Terrain& land) {
    return kindOf(land) == LandKind::Forest && !land.has(Special::Burned);
}
bool hasNeedles(const Terrain& land) {
    return land.elevation >= Elevation::Hilly && land.vegetation != Vegetation::Lush;
}
bool isRange(const Terrain* land) {
    return land && kindOf(*land) == LandKind::Mountains;
}

/// A kind of picture, with its usual width and its height as a share of that.
struct Sort {
    const char* kind;
    double width;
    double tallness;
};
constexpr Sort broadleaf{"tree", 0.7, 1.2};
constexpr Sort crowns{"crown", 0.8, 0.74};
constexpr Sort conifer{"pine", 0.52, 1.85};
constexpr Sort spires{"spire", 0.6, 1.37};
constexpr Sort hillSort{"hill", 2.5, 0.38};

class Planter {
public:
    Planter(LandInk& ink, const Lie& lie, Glyphs& glyphs, const Style& style)
        : m_ink(ink), m_lie(lie), m_glyphs(glyphs), m_style(style), m_coarseness(coarsenessOf(style)) {}

    void addWoods(const Region& known) {
        if (!m_lie.has(isWood))
            return;
        const double cell = 0.46 * m_coarseness;
        const Box box = m_lie.box.grown(2 * cell);
        const Region mass = contourOf(box, cell, [&](Point at) { return depthInWood(at); });
        const LandColours colours(m_style);
        const Region own = intersected(mass, known);
        m_ink.coats[0].add(Layer::Material, Fill{own, colours.leaves});
        if (colours.needles != colours.leaves && m_lie.has(hasNeedles))
            m_ink.coats[1].add(
                Layer::Material,
                Fill{intersected(
                         own, contourOf(box, cell, [&](Point at) { return m_lie.depthIn(hasNeedles, at); })),
                     colours.needles});
        for (const Ring& ring : mass)
            for (std::size_t i = 0; i < ring.size(); ++i)
                addFringe(ring[i], ring[(i + 1) % ring.size()], cell);
        eachPlace(Stream::of("canopy"), m_lie.box, 1.0 * m_coarseness,
                  [&](Point at, Stream luck) { addCanopy(at, luck); });
    }

    void addHex(const Hex& hex) {
        const Terrain& land = hex.terrain;
        m_centre = m_lie.grid.centre(hex.at);
        m_luck = Stream::of("terrain").branch(hex.at.q).branch(hex.at.r);
        m_placed.clear();
        if (land.isWater())
            return addWaves(land);
        if (land.has(Special::Plateau))
            addRelief({"plateau", 4, 0.38}, m_centre + Point{0, 0.9}, 2.2);
        if (isRange(&land))
            addRange(hex.at);
        else if (land.elevation == Elevation::Hilly && !isWood(land))
            scatter({hillSort.kind, hillSort.width * std::sqrt(m_coarseness), hillSort.tallness},
                    land.vegetation >= Vegetation::Mixed ? 3 : 4, 0.6);
        addSpecials(land);
        if (!isWood(land))
            addCover(land);
    }

    void addFields(Point centre, Stream luck, int count, double nearest) {
        const double width = 0.85 * m_coarseness;
        const Point lie = heading(40 * jitter(luck, 0));
        for (int column = -2, made = 0; column <= 2; ++column)
            for (int row = -2; row <= 2 && made < count; ++row) {
                const Stream own = luck.branch(column).branch(row);
                const Point at = centre + turned({column * 1.02 * width, row * 0.98 * width}, lie);
                const Terrain* land = m_lie.at(at);
                if (!land || isRange(land) || distance(at, centre) < nearest ||
                    distance(at, centre) > 2.5 * m_coarseness || own.share() < 0.15 ||
                    m_lie.clearance(at, Lie::River | Lie::Way) < 0.36 * width ||
                    m_lie.depthInWater(at) > -0.55 * width || depthInWood(at) > -0.45)
                    continue;
                m_ink.coats[2].add(
                    Layer::Material,
                    m_glyphs.field(own, at, (column + row) % 2 == 0 ? lie : rightOf(lie), width * 0.9));
                m_fields.push_back(at);
                ++made;
            }
    }

    /// So that no box draws what its neighbour does.
    bool isOwn(Point at) const {
        return m_lie.box.contains(at) && at.x < m_lie.box.high.x && at.y < m_lie.box.high.y;
    }

private:
    void stand(const Sort& sort, Stream luck, Point foot) {
        const double width = sort.width * (sort.width < 1.5 ? m_coarseness : 1) * (1 + 0.1 * jitter(luck, 7));
        m_ink.standing.emplace_back(foot.y, m_glyphs.terrain(sort.kind, luck.branch(8), tidy(foot), width));
    }

    /// Rivers and places part it, but a road runs on under the trees.
    double depthInWood(Point at) const {
        const double own = m_lie.depthIn(isWood, at);
        return own < -1 ? own
                        : std::min({own, m_lie.clearance(at - Point{0, 0.12}, ~Lie::Way) - 0.3 * m_coarseness,
                                    -m_lie.depthInWater(at) - 0.45});
    }

    bool isOffTheRoad(Point foot) const {
        return m_lie.clearance(foot - Point{0, 0.35 * m_coarseness}, Lie::Way) > 0.3 * m_coarseness;
    }

    /// Whole trees along a wood's southern edge, and only their tops along its northern one.
    void addFringe(Point from, Point to, double cell) {
        const Point at = between(from, to, 0.5);
        const Terrain* land = m_lie.at(at);
        if (!land || !isOwn(at) || distance(from, to) < 0.36 * cell)
            return;
        const bool needles = m_lie.depthIn(hasNeedles, at) > 0;
        const Stream luck = cellStream(Stream::of("fringe"), at, 0.1);
        const Point out = -rightOf(unit(to - from));
        const bool front = out.y > -0.4;
        const Sort whole =
            needles ? conifer : (land->vegetation == Vegetation::Lush ? Sort{"palm", 0.85} : broadleaf);
        const Point foot =
            at + Point{0.1 * jitter(luck, 0), (front ? 0.32 : 0.25) + 0.1 * jitter(luck, 1)} * m_coarseness;
        if (isOffTheRoad(foot))
            stand(front ? whole : (needles ? spires : crowns), luck, foot);
    }

    /// A short run of tops, or reeds in a swamp.
    void addCanopy(Point at, Stream luck) {
        static const Stream grain = Stream::of("thickets");
        const Terrain* land = m_lie.at(at);
        if (!land || !isOwn(at) ||
            luck.share() > (land->has(Special::Dense) ? 1 : 0.92 + 0.4 * swell(grain, at * 0.3)) ||
            depthInWood(at) < 0.2)
            return;
        const bool needles = m_lie.depthIn(hasNeedles, at) > 0;
        const bool swamp = land->water == Water::Wetland && luck.branch(9).share() < 0.3;
        const int count = swamp ? 1 : 2 + static_cast<int>(luck.branch(0).key % 4 / 3);
        for (int i = 0; i < count; ++i) {
            const Point foot =
                at + Point{(i - (count - 1) / 2.0) * (needles ? 0.42 : 0.54), 0.2 * jitter(luck, i + 1)} *
                         m_coarseness;
            if (depthInWood(foot - Point{0, 0.35}) > 0.15 && depthInWood(foot + Point{0, 0.3}) > 0.1 &&
                isOffTheRoad(foot))
                stand(swamp ? Sort{"reeds", 0.95} : (needles ? spires : crowns), luck.branch(i), foot);
        }
    }

    /// `apart` is the share of their widths that their feet keep between them.
    bool isApart(Point foot, double width, double apart) const {
        return std::ranges::none_of(m_placed,
                                    [&](const auto& other) {
                                        const Point off = foot - other.first;
                                        return length({off.x, off.y * 1.7}) <
                                               apart * (width + other.second) / 2;
                                    }) &&
               std::ranges::none_of(m_fields, [&](Point field) {
                   return distance(field, foot - Point{0, width * 0.15}) < 0.5 + width * 0.3;
               });
    }

    bool isOnARelief(Point foot) const {
        return std::ranges::any_of(m_placed, [&](const auto& other) {
            const Point off = foot - other.first;
            return other.second > 1.5 && off.y < 0.55 && off.y > -0.7 * other.second &&
                   std::abs(off.x) < other.second * 0.5 + off.y * 0.6 + 0.2;
        });
    }

    /// As large as it can be, down to `least`. A peak that shrinks becomes a fell.
    void addRelief(Sort sort, Point foot, double least, double apart = 0.4) {
        m_luck = m_luck.branch(1);
        foot = foot + Point{0.45 * jitter(m_luck, 2), 0.3 * jitter(m_luck, 3)};
        // Only a great one steps aside for a river or a place.
        const Polyline asides =
            sort.width > 3.8 ? Polyline{{}, {-1.3, 0}, {1.3, 0}, {0, -1.2}, {-1.3, -1}, {1.3, -1}, {0, 0.9}}
                             : Polyline{{}};
        for (; sort.width >= least; sort.width *= 0.84)
            for (const Point aside : asides) {
                if (!isApart(foot + aside, sort.width, apart) ||
                    !m_lie.hasRoomFor(foot + aside, {sort.width, sort.width * sort.tallness}))
                    continue;
                if (sort.width < 3.7 && sort.kind == QLatin1String("peak"))
                    sort.kind = "fell";
                m_placed.emplace_back(foot + aside, sort.width);
                stand(sort, m_luck, foot + aside);
                return;
            }
    }

    /// It is highest where it is most hemmed in, and along ridges that wander through it.
    double heightOf(Axial hex) const {
        static const Stream grain = Stream::of("ridges");
        if (!isRange(m_lie.at(hex)))
            return -1;
        const auto others = std::ranges::count_if(ringAround(hex, 1),
                                                  [&](Axial beside) { return isRange(m_lie.at(beside)); });
        return 0.55 * static_cast<double>(std::min<std::ptrdiff_t>(others, 5)) / 5 +
               0.45 * std::max(0.0, 1 - 2 * std::abs(swell(grain, m_lie.grid.centre(hex) * 0.07)));
    }

    /// Between the ridges of a great range.
    bool isValley(Axial hex) const {
        static const Stream grain = Stream::of("ridges");
        return std::abs(swell(grain, m_lie.grid.centre(hex) * 0.07)) > 0.24 &&
               std::ranges::count_if(ringAround(hex, 1), [&](Axial beside) {
                   return !m_lie.at(beside) || isRange(m_lie.at(beside));
               }) >= 5;
    }

    void addRange(Axial hex) {
        const double height = heightOf(hex);
        const bool spine = std::ranges::count_if(ringAround(hex, 1), [&](Axial beside) {
                               return heightOf(beside) > height;
                           }) <= 2;
        if (isFromFarOff(m_style)) {
            addRelief({"peak", HexGrid::across * (spine ? 1.3 + 0.5 * height : 1.05), 0.68},
                      m_centre + Point{0, 1.9}, 3);
            return;
        }
        if (isValley(hex))
            return scatter({"fell", 2.9, 0.62}, 3, 0.75);
        addRelief({"peak", HexGrid::across * (spine ? 0.98 + 0.3 * height : 0.8), 0.68},
                  m_centre + Point{0, spine ? 1.5 : 1.1}, 2.2);
        for (int side = 0; side < 3; ++side)
            if (const Axial next = hex.beyond(side); isRange(m_lie.at(next)) && !isValley(next))
                addRelief(
                    {"peak",
                     HexGrid::across * (0.5 + 0.34 * std::min(height, heightOf(next)) + (spine ? 0.08 : 0)),
                     0.66},
                    between(m_centre, m_lie.grid.centre(next), 0.5) + Point{0, 1}, 2, 0.3);
        for (int corner = 0; corner < 6; ++corner) {
            const bool inward =
                isRange(m_lie.at(hex.beyond(corner))) || isRange(m_lie.at(hex.beyond(corner - 1)));
            addRelief({"fell", inward ? 3 : 2.4, 0.62},
                      between(m_centre, m_lie.grid.corner(hex, corner), 0.72) + Point{0, 0.7}, 1.9, 0.55);
        }
        for (int side = 0; side < 6; ++side)
            if (const Terrain* next = m_lie.at(hex.beyond(side));
                next && !isRange(next) && !isWood(*next) && m_luck.branch(side).share() < 0.55)
                addRelief({hillSort.kind, 2, hillSort.tallness},
                          between(m_centre, m_lie.grid.centre(hex.beyond(side)), 0.55) + Point{0, 0.5}, 1.4,
                          0.6);
    }

    Point somewhere() {
        m_luck = m_luck.branch(1);
        return m_centre + Point{0, 0.35} +
               heading(360 * m_luck.branch(2).share()) * (2.35 * std::sqrt(m_luck.branch(3).share()));
    }

    bool suits(const Sort& sort, Point foot, double apart) const {
        const double width = sort.width * (sort.width < 1.5 ? m_coarseness : 1);
        // The hex's number is there.
        const bool onNumber =
            Box{m_centre + Point{-1.1, -2.5}, m_centre + Point{1.1, -1.75 + width * sort.tallness}}.contains(
                foot);
        return !onNumber && isApart(foot, width, apart) && (sort.width > 1.5 || !isOnARelief(foot)) &&
               m_lie.hasRoomFor(foot, {width * 1.2, width * sort.tallness}) &&
               (isWood(*m_lie.at(m_centre)) || m_lie.depthIn(isWood, foot) < -0.35);
    }

    void scatter(Sort sort, int count, double apart = 1.25) {
        count = static_cast<int>(std::ceil(count / m_coarseness - 0.4));
        const double usual = sort.width;
        for (int tries = 0; count > 0 && tries < 40; ++tries) {
            const Point foot = somewhere();
            sort.width = usual > 1.5 ? std::max(1.55, usual * (1 - tries / 70.0)) : usual;
            if (!suits(sort, foot, apart))
                continue;
            m_placed.emplace_back(foot, sort.width);
            stand(sort, m_luck, foot);
            --count;
        }
    }

    void addClumps(const Sort& tree, int count) {
        static const Polyline shape{{0, 0}, {0.56, -0.16}, {-0.5, -0.24}, {0.1, -0.52}, {-0.26, 0.26}};
        for (int tries = 0; count > 0 && tries < 25; ++tries) {
            const Point middle = somewhere();
            if (!suits({tree.kind, 1.45, 0.8}, middle, 1.25))
                continue;
            const auto trees = isFromFarOff(m_style) ? 2 : 3 + m_luck.key % 2;
            for (std::size_t i = 0; i < trees; ++i)
                stand(tree, m_luck.branch(static_cast<int>(i) + 10),
                      middle + shape[i] * (tree.width / 0.84 * m_coarseness));
            m_placed.emplace_back(middle, 1.45);
            count -= isFromFarOff(m_style) ? 2 : 1;
        }
    }

    void addSpecials(const Terrain& land) {
        if (land.has(Special::Rugged))
            scatter({"crag", 1.1, 0.8}, 2);
        if (land.has(Special::Impassable))
            scatter({"thorn", 0.9, 0.64}, 3);
        if (land.has(Special::Burned))
            scatter({"snag", 0.58, 1.7}, land.vegetation >= Vegetation::Forest ? 9 : 4, 1.6);
        if (land.has(Special::Flooded))
            scatter({"flood", 1.1, 0.3}, 4);
    }

    void addCover(const Terrain& land) {
        switch (land.cover) {
        case GroundCover::Desert:
            return scatter({"dune", 2.1, 0.28}, land.elevation < Elevation::Hilly ? 4 : 1, 0.9);
        case GroundCover::Snow:
            return scatter({"drift", 1.7, 0.27}, 3, 1);
        case GroundCover::Farmland:
            return addFields(m_centre, m_luck, 25, 0);
        case GroundCover::Wild:
            break;
        }
        if (land.vegetation >= Vegetation::Mixed && !land.has(Special::Burned) &&
            kindOf(land) != LandKind::Forest)
            addClumps(hasNeedles(land) ? conifer : broadleaf,
                      isRange(&land)                    ? (land.vegetation >= Vegetation::Forest ? 2 : 0)
                      : kindOf(land) == LandKind::Plain ? 2
                                                        : 1 + static_cast<int>(m_luck.key % 2));
        if (kindOf(land) == LandKind::Marsh)
            scatter({"reeds", 1.05, 0.47}, 5);
        else if (land.vegetation == Vegetation::Sparse)
            scatter({"scrub", 0.6, 0.6}, 3, 2);
        else if (kindOf(land) == LandKind::Plain && !isFromFarOff(m_style))
            scatter({"grass", 0.5, 0.5}, land.vegetation == Vegetation::Open ? 3 : 1, 2.4);
    }

    void addWaves(const Terrain& land) {
        for (int wave = 0; wave < 2 && land.water == Water::Sea && !isFromFarOff(m_style); ++wave)
            if (const Point at = somewhere(); m_lie.depthInWater(at) > 1.85 && at.y > m_centre.y - 1 &&
                                              m_luck.share() < 0.45 && m_lie.at(at))
                stand({"wave", 0.95}, m_luck, at);
    }

    LandInk& m_ink;
    const Lie& m_lie;
    Glyphs& m_glyphs;
    const Style& m_style;
    double m_coarseness;
    Polyline m_fields;

    // Of the hex in hand.
    Point m_centre;
    Stream m_luck;
    std::vector<std::pair<Point, double>> m_placed; ///< each one's foot and width
};

} // namespace

void addPlanting(LandInk& ink, const Lie& lie, const Region& known,
                 const std::vector<const Feature*>& settlements, Glyphs& glyphs, const Style& style) {
    Planter planter(ink, lie, glyphs, style);
    planter.addWoods(known);
    for (const Feature* place : settlements)
        if (const Point at = place->symbol()->at; planter.isOwn(lie.grid.centre(lie.grid.at(at))))
            planter.addFields(at, cellStream(Stream::of("fields"), at),
                              siteKindOf(*place) == SiteKind::Town ? 18 : 10, 0.8);
    for (const Hex* hex : lie.hexes)
        if (planter.isOwn(lie.grid.centre(hex->at)))
            planter.addHex(*hex);
}

} // namespace pipdelve
