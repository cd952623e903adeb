#include "core/render/dungeon/outside_art.h"

#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/hollow_art.h"
#include "core/render/dungeon/stone_art.h"
#include "core/render/feature_art.h"

namespace pipdelve {
namespace {

/// What stands before one mouth.
class Scenery {
public:
    Scenery(const Outside& outside, const WalledFloor& walls, const Style& style)
        : m_porch(*walls.floor), m_mouth(m_porch.portal), m_style(style), m_enclosed(outside.enclosed),
          m_grain(m_porch.grain.branch("outside")), m_air(united(outside.air, m_porch.whole)),
          m_open(subtracted(m_air, apronOf(m_porch))) {
        const double half = m_mouth.width / 2;
        Region drawn = united(subtracted(m_porch.whole, offset(m_porch.unwalled, 0.02)),
                              {ahead(m_mouth, rectangle({{-longestStub - 1, -half - 1}, {0, half + 1}}))});
        if (!m_porch.seen.empty())
            drawn = united(intersected(drawn, m_porch.seen),
                           {ahead(m_mouth, rectangle({{-longestStub - 1, -half - 1}, {0, half + 1}}))});
        m_cliff = linesOutside(unrolled(m_air), offset(drawn, 0.03));
        for (const Polyline& line : unrolled(m_air))
            std::ranges::move(stretchesWhere(subdivided(simplified(line, 0.1), 1),
                                             [&](Point at) { return fade(at) < 1.3; }),
                              std::back_inserter(m_foot));
    }

    const Region& air() const { return m_air; }
    const Region& open() const { return m_open; }

    void drawGround(Drawing& art) const {
        const bool blank = m_style.rock == m_style.floor || m_style.hasDarkRock();
        art.add(Layer::Floor, Fill{m_air, blank ? m_style.floor : mixed(m_style.floor, m_style.rock, 0.25)});
        if (!m_style.coloured)
            return;
        for (const Paint& coat : m_style.coatsOf(Material::Grass))
            art.add(Layer::Floor, Fill{m_air, coat});
        for (const double depth : {0.12, 0.25, 0.4, 0.58, 0.8, 1.1})
            art.add(Layer::Floor, Fill{subtracted(m_air, offset(m_air, -depth)), faded(hues::night, 0.08)});
    }

    /// Under the ground, which hides half of its line, and all of it where another mouth's air runs over it.
    void drawCliff(Ink& ink, Drawing& art) const {
        constexpr int grades = 6;
        for (int grade = 0; grade < grades + (m_style.coloured ? 1 : 0); ++grade) {
            const double share =
                grade == grades ? 0.6 : 1 - 0.85 * grade / (grades - 1) * (m_style.coloured ? 0.4 : 1);
            std::vector<Polyline> lines;
            for (const Polyline& line : m_cliff)
                std::ranges::move(stretchesWhere(subdivided(line, 0.3),
                                                 [&](Point at) {
                                                     return std::clamp(static_cast<int>(fade(at) * grades), 0,
                                                                       grades) == grade;
                                                 }),
                                  std::back_inserter(lines));
            if (m_style.hatching && (grade < grades - 1 || m_style.coloured)) {
                std::ranges::move(claimsAlong(lines, m_air, m_style, share), std::back_inserter(ink.claims));
                drawTint(art, lines, {}, m_style, share * share);
            }
            if (grade == grades - 1 && !m_style.coloured)
                lines = broken(lines, 0.55, 0.3);
            art.add(Layer::Hatching,
                    Stroke{transformed(lines, {}), 2 * m_style.wall * m_style.weight * (0.2 + 0.8 * share),
                           m_style.ink});
        }
        if (m_enclosed)
            art.add(Layer::Terrain, Stroke{linesWithin(ticksAlong(m_foot, 0.6, m_style), m_open),
                                           m_style.detailLine() * 0.7, m_style.ink, Nib::Flat});
    }

    /// Where the roof ends.
    void drawBrow(Drawing& art) const {
        const double half = m_mouth.width / 2 + 0.1;
        const Polyline brow = rounded(ahead(m_mouth, Polyline{{0.4, -half}, {-0.1, 0}, {0.4, half}}), half);
        art.add(Layer::Wear,
                Stroke{transformed(broken({brow}, 0.26, 0.2), {}), m_style.detailLine() * 1.7, m_style.ink});
    }

    void drawPath(Drawing& art) {

        constexpr double pace = 0.4;
        Polyline line{m_mouth.at + m_mouth.out * 0.9};
        Point way = m_mouth.out;
        for (int step = 0; step * pace < (m_enclosed ? 2 : sceneryReach - 2); ++step) {
            // It winds, and turns away from rock that lies ahead.
            const auto room = [&](double turn) {
                const Point ahead = line.back() + turned(way, turn) * 3;
                return contains(m_air, ahead) ? std::min(2.5, nearestOnWall(m_air, ahead).distance)
                                              : -nearestOnWall(m_air, ahead).distance;
            };
            const double winding =
                step < 3 ? 0 : 9 * swell(m_grain, step / 6.0) + 5 * cross(way, m_mouth.out);
            way = turned(way, winding + std::clamp((room(40) - room(-40)) * 9, -14.0, 14.0));
            const Point at = line.back() + way * pace;
            if (step > 3 && (!contains(m_air, at) || nearestOnWall(m_air, at).distance < 0.7))
                break;
            line.push_back(at);
        }
        const double total = length(line);
        const auto edge = [&](double side, double wider) {
            return swayed(line, [&](Point, double along) {
                const double half = std::lerp(m_mouth.width * 0.5, 0.42, std::min(1.0, along / 2.5));
                return side * (half + wider + 0.09 * swell(m_grain.branch(std::lround(side)), along * 1.3)) *
                       std::min(1.0, m_style.coloured ? (total - along) / 3 + 0.2 : 1);
            });
        };
        const auto strip = [&](double wider) {
            Ring ring = reversed(edge(1, wider));
            std::ranges::copy(edge(-1, wider), std::back_inserter(ring));
            return intersected(united({ring}), m_air);
        };
        m_taken = strip(0.15);
        if (m_style.coloured) {
            const QRgb earth = mixed(hues::wood, m_style.floor, 0.62);
            for (const double wider : {0.32, 0.2, 0.08, -0.08})
                art.add(Layer::Floor,
                        Fill{united(strip(wider), intersected(offset(apronOf(m_porch), 0.4 + wider), m_air)),
                             faded(earth, 0.4)});
        } else if (!m_enclosed) {
            art.add(
                Layer::Wear,
                Stroke{transformed(linesWithin(broken({trimmed(edge(1, 0), 0.3), trimmed(edge(-1, 0), 0.5)},
                                                      0.28, 0.16),
                                               m_open),
                                   {}),
                       m_style.detailLine() * 0.9, m_style.ink});
        }
    }

    void keepClearOf(const Region& region) { m_taken = united(m_taken, region); }

    void drawBushes(Drawing& art) {
        each("bushes", 2.1, [&](Point at, double fromCliff, Stream luck) {
            const double size = 1.05 + 0.3 * jitter(luck, 1);
            if (fromCliff < 0.6 || luck.share() > (fromCliff < 2.2 ? 0.65 : 0.12) || isTaken(at, 0.8))
                return;
            const Symbol bush{"bush", at, heading(40 * jitter(luck, 2)), size};
            art.add(featureArt(bush, {.grain = luck.branch(3)}, m_style));
            m_taken.push_back(circle(at, 0.5 * size));
        });
    }

    void drawScree(Drawing& art) const {
        Stones stones;
        for (const auto& [radius, furthest] :
             {std::pair(0.24, 0.8), std::pair(0.13, 1.2), std::pair(0.075, 1.7), std::pair(0.0, 2.4)})
            each(QString::number(radius), std::max(0.36, radius * 3.2),
                 [&, radius = radius, furthest = furthest](Point at, double fromCliff, Stream luck) {
                     const double fan = 0.45 + 0.65 * swell(m_grain, (at - m_mouth.at) * 0.45);
                     if (fromCliff < radius + 0.1 || fromCliff > furthest * fan || luck.share() > 0.6 ||
                         isTaken(at, radius))
                         return;
                     if (radius > 0)
                         stones.lay(at, radius * (1 + 0.2 * jitter(luck, 20)), luck);
                     else
                         stones.addGrit(at);
                 });
        stones.draw(art, Layer::Wear, m_style);
    }

    void drawGrass(Drawing& art) const {
        const double tall = 0.27 * std::sqrt(m_style.weight);
        std::vector<Polyline> blades;
        each("grass", 3.2 * tall, [&](Point at, double fromCliff, Stream luck) {
            const double lush = 0.3 + 0.4 * swell(m_grain.branch(5), (at - m_mouth.at) * 0.4);
            if (fromCliff < 0.7 || luck.share() > lush * (1.2 - fade(at)) || isTaken(at, 0.2))
                return;
            for (const int blade : {-2, -1, 0, 1, 2}) {
                const Point root = at + Point{blade * tall * 0.2, 0};
                if (jitter(luck, blade + 10) < 0.65)
                    blades.push_back(
                        {tidy(root),
                         tidy(root + heading(blade * 17 - 90) * (tall * (1 - 0.2 * std::abs(blade) +
                                                                         0.2 * jitter(luck, blade + 20))))});
            }
        });
        art.add(Layer::Wear, Stroke{blades, m_style.detailLine() * 0.7, m_style.ink});
    }

private:
    static std::vector<Polyline> broken(const std::vector<Polyline>& lines, double dash, double gap) {
        std::vector<Polyline> dashes;
        for (const Polyline& line : lines)
            std::ranges::move(dashed(line, dash, gap), std::back_inserter(dashes));
        return dashes;
    }

    /// 0 at the end of the porch's own wall, and 1 where the cliff has thinned to nothing.
    double fade(Point at) const {
        if (m_enclosed)
            return 0;
        const double start = m_mouth.width / 2 + cliffSpan;
        const double run = 11.5 + 3 * jitter(m_grain, cross(m_mouth.out, at - m_mouth.at) > 0 ? 0 : 1);
        return (distance(at, m_mouth.at) - start) / std::max(4.0, run - start);
    }

    bool isTaken(Point at, double reach) const {
        return !m_taken.empty() && distanceTo(m_taken, at) <= reach;
    }

    /// Places on the open ground near the mouth. They move with it.
    template <class Visit>
    void each(const QString& what, double apart, Visit visit) const {
        eachPlace(m_grain.branch(what), Box::around({}, sceneryReach + m_mouth.width / 2), apart,
                  [&](Point place, Stream luck) {
                      const Point at = m_mouth.at + place;
                      if (dot(place, m_mouth.out) < -1 || fade(at) > 1 || !contains(m_open, at))
                          return;
                      double fromCliff = outsideReach;
                      for (const Polyline& line : m_foot)
                          fromCliff = std::min(fromCliff, nearestOnLine(line, at).distance);
                      visit(at, fromCliff, luck);
                  });
    }

    const Floor& m_porch;
    Portal m_mouth;
    const Style& m_style;
    bool m_enclosed;
    Stream m_grain;
    Region m_air;
    Region m_open;
    std::vector<Polyline> m_cliff; ///< what the porch's own wall leaves to be drawn
    std::vector<Polyline> m_foot;  ///< of all the rock near the mouth
    Region m_taken;
};

} // namespace

Ink inkOutside(const Outside& outside, const WalledFloor& porch, const std::vector<const Feature*>& hollows,
               const Style& style) {
    Ink ink;
    Drawing art;
    Scenery scenery(outside, porch, style);
    scenery.drawGround(art);
    scenery.drawCliff(ink, art);
    scenery.drawPath(art);
    if (porch.floor->look == Look::Rough && !style.coloured)
        scenery.drawBrow(art);
    const Hollows wet = hollowsOf(hollows);
    art.add(hollowArt(wet, scenery.open(), scenery.air(), style));
    scenery.keepClearOf(united(wet.water, wet.chasm));
    if (style.stones) {
        scenery.drawBushes(art);
        scenery.drawScree(art);
        if (!style.coloured)
            scenery.drawGrass(art);
    }
    ink.drawing.addBleeding(art);
    const Portal& mouth = porch.floor->portal;
    ink.drawing.include(bounds(ahead(mouth, rectangle({{0, -mouth.width / 2}, {4, mouth.width / 2}}))));
    return ink;
}

} // namespace pipdelve
