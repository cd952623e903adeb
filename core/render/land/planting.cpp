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
constexpr Sort broadleaf{"tree", 0.84, 1.2};
constexpr Sort conifer{"pine", 0.62, 1.85};
constexpr Sort hillSort{"hill", 2.5, 0.38};

class Planter {
public:
    Planter(LandInk& ink, const Lie& lie, Glyphs& glyphs, const Style& style)
        : m_ink(ink), m_lie(lie), m_glyphs(glyphs), m_style(style), m_coarseness(coarsenessOf(style)) {}

    void addWoods(Lie::Test test, bool needles, const Region& known) {
        if (!m_lie.has(test))
            return;
        const double cell = (needles ? 0.44 : 0.55) * m_coarseness;
        const auto depth = [&](Point at) {
            const double own = m_lie.depthIn(test, at);
            return own < -1 ? own
                            : std::min({own, m_lie.clearance(at - Point{0, 0.15}) - 0.42 * m_coarseness,
                                        -m_lie.depthInWater(at) - 0.5});
        };
        const Region mass = contourOf(m_lie.box.grown(2 * cell), cell, depth);
        const LandColours colours(m_style);
        m_ink.coats.at(needles ? 1 : 0)
            .add(Layer::Material, Fill{intersected(mass, known), needles ? colours.needles : colours.leaves});
        for (const Ring& ring : mass)
            for (std::size_t i = 0; i < ring.size(); ++i)
                addFringe(ring[i], ring[(i + 1) % ring.size()], cell, needles);
        static const Stream grain = Stream::of("canopy");
        eachPlace(grain, m_lie.box, 1.3 * m_coarseness, [&](Point at, Stream luck) {
            const Terrain* land = m_lie.at(at);
            if (!land || !isOwn(at) ||
                luck.share() > (land->has(Special::Dense) ? 1 : 0.62 + 0.3 * swell(grain, at * 0.3)))
                return;
            const bool swamp = land->water == Water::Wetland && luck.branch(9).share() < 0.45;
            const int count = swamp ? 1 : 1 + static_cast<int>(luck.branch(0).key % 3) + (needles ? 1 : 0);
            for (int i = 0; i < count; ++i) {
                const Point foot =
                    at + Point{(i - (count - 1) / 2.0) * cell * 0.9, 0.12 * jitter(luck, i + 1)};
                if (depth(foot - Point{0, 0.3}) > 0.3 && depth(foot + Point{0, 0.45}) > 0.1)
                    stand(swamp ? Sort{"reeds", 1.1} : (needles ? Sort{"spire", 0.62} : Sort{"crown", 0.84}),
                          luck.branch(i), foot);
            }
        });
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
            scatter(hillSort, 5, 0.62);
        addSpecials(land);
        if (!isWood(land))
            addCover(land);
    }

    void addFields(Point centre, Stream luck, int count, double nearest) {
        const double width = 0.95 * m_coarseness;
        const Point lie = heading(40 * jitter(luck, 0));
        for (int column = -2, made = 0; column <= 2; ++column)
            for (int row = -2; row <= 2 && made < count; ++row) {
                const Stream own = luck.branch(column).branch(row);
                const Point at = centre + turned({column * 1.02 * width, row * 0.98 * width}, lie);
                const Terrain* land = m_lie.at(at);
                if (!land || isRange(land) || distance(at, centre) < nearest ||
                    distance(at, centre) > 2.3 * m_coarseness || own.share() < 0.15 ||
                    m_lie.clearance(at) < 0.2 * width || m_lie.depthInWater(at) > -0.55 * width ||
                    m_lie.depthIn(isWood, at) > -0.4)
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

    /// Whole trees along a wood's southern edge, and only their tops along its northern one.
    void addFringe(Point from, Point to, double cell, bool needles) {
        const Point at = between(from, to, 0.5);
        const Terrain* land = m_lie.at(at);
        if (!land || !isOwn(at) || distance(from, to) < 0.3 * cell)
            return;
        const Stream luck = cellStream(Stream::of("fringe"), at, 0.1);
        const Point out = -rightOf(unit(to - from));
        const bool front = out.y > -0.55;
        const Sort top = needles ? Sort{"spire", 0.62} : Sort{"crown", 0.84};
        const Sort whole =
            needles ? conifer : (land->vegetation == Vegetation::Lush ? Sort{"palm", 0.95} : broadleaf);
        const Point foot =
            at + Point{0.07 * jitter(luck, 0), (front ? 0.38 : 0.28) + 0.09 * jitter(luck, 1)} * m_coarseness;
        stand(front ? whole : top, luck, foot);
        if (out.y > 0.5 && luck.share() < 0.55 &&
            m_lie.clearance(foot - Point{0, 1.2 * m_coarseness}) > 0.7 &&
            m_lie.depthIn(isWood, foot - Point{0, 1.2 * m_coarseness}) > 0.3)
            stand(top, luck.branch(2), foot + Point{0.25, -0.72} * m_coarseness);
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
        for (; sort.width >= least; sort.width *= 0.84) {
            if (sort.width < 4.1 && sort.kind == QLatin1String("peak"))
                sort.kind = "fell";
            if (!isApart(foot, sort.width, apart) ||
                !m_lie.hasRoomFor(foot, {sort.width, sort.width * sort.tallness}))
                continue;
            m_placed.emplace_back(foot, sort.width);
            stand(sort, m_luck, foot);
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

    void addRange(Axial hex) {
        const double height = heightOf(hex);
        const bool spine = std::ranges::count_if(ringAround(hex, 1), [&](Axial beside) {
                               return heightOf(beside) > height;
                           }) <= 2;
        addRelief({"peak", HexGrid::across * (spine ? 0.95 + 0.32 * height : 0.74), 0.68},
                  m_centre + Point{0, spine ? 1.5 : 1.1}, 2.2);
        for (int side = 0; side < 3; ++side)
            if (const Axial next = hex.beyond(side); isRange(m_lie.at(next)))
                addRelief(
                    {"peak",
                     HexGrid::across * (0.5 + 0.34 * std::min(height, heightOf(next)) + (spine ? 0.08 : 0)),
                     0.66},
                    between(m_centre, m_lie.grid.centre(next), 0.5) + Point{0, 1}, 2, 0.3);
        for (int corner = 0; corner < 6; ++corner) {
            const bool inward =
                isRange(m_lie.at(hex.beyond(corner))) || isRange(m_lie.at(hex.beyond(corner - 1)));
            addRelief({"fell", inward ? 3 : 2.4, 0.62},
                      between(m_centre, m_lie.grid.corner(hex, corner), 0.72) + Point{0, 0.7}, 1.5, 0.46);
        }
        for (int side = 0; side < 6; ++side)
            if (const Terrain* next = m_lie.at(hex.beyond(side)); next && !isRange(next) && !isWood(*next))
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
            const auto trees = m_coarseness > 1.5 ? 2 : 3 + m_luck.key % 3;
            for (std::size_t i = 0; i < trees; ++i)
                stand(tree, m_luck.branch(static_cast<int>(i) + 10),
                      middle + shape[i] * (tree.width / 0.84 * m_coarseness));
            m_placed.emplace_back(middle, 1.45);
            count -= m_coarseness > 1.5 ? 2 : 1;
        }
    }

    void addSpecials(const Terrain& land) {
        if (land.has(Special::Rugged))
            scatter({"crag", 1.2, 0.8}, 3);
        if (land.has(Special::Impassable))
            scatter({"thorn", 1.05, 0.64}, 4);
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
                      : kindOf(land) == LandKind::Plain ? 2 + static_cast<int>(m_luck.key % 2)
                                                        : 2);
        if (kindOf(land) == LandKind::Marsh)
            scatter({"reeds", 1.15, 0.47}, 6);
        else if (land.vegetation == Vegetation::Sparse)
            scatter({"scrub", 0.6, 0.6}, 3, 2);
        else if (kindOf(land) == LandKind::Plain && m_coarseness < 1.5)
            scatter({"grass", 0.5, 0.5}, land.vegetation == Vegetation::Open ? 3 : 1, 2.4);
    }

    void addWaves(const Terrain& land) {
        for (int wave = 0; wave < 2 && land.water == Water::Sea && m_coarseness < 1.5; ++wave)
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
    planter.addWoods([](const Terrain& land) { return isWood(land) && !hasNeedles(land); }, false, known);
    planter.addWoods([](const Terrain& land) { return isWood(land) && hasNeedles(land); }, true, known);
    for (const Feature* place : settlements)
        if (const Point at = place->symbol()->at; planter.isOwn(lie.grid.centre(lie.grid.at(at))))
            planter.addFields(at, cellStream(Stream::of("fields"), at),
                              siteKindOf(*place) == SiteKind::Town ? 12 : 6, 1.1);
    for (const Hex* hex : lie.hexes)
        if (planter.isOwn(lie.grid.centre(hex->at)))
            planter.addHex(*hex);
}

} // namespace pipdelve
