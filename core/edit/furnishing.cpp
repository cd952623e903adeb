#include "core/edit/furnishing.h"

#include "core/edit/clearance.h"
#include "core/edit/removal.h"
#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

class Furnisher {
public:
    Furnisher(Map& map, Id space, Random& random, const std::optional<Box>& within)
        : m_map(map), m_space(map.space(space)), m_random(random), m_outline(outlineOf(m_space)),
          m_broad(offset(offset(m_outline, -0.7, Corners::Sharp), 0.7, Corners::Sharp)),
          m_box(bounds(m_outline)) {
        if (within)
            m_box = bounds(intersected(m_outline, {rectangle(*within)}));
        const auto keepClear = [&](const Portal& leaving) {
            const Point wall = nearestOnWall(m_outline, leaving.at).at;
            m_ways.emplace_back(Polyline{wall, wall - leaving.out * 0.55}, leaving.width * 0.8);
        };
        for (const Link& link : map.of<Link>(space))
            keepClear(link.from(space));
        for (const Exit& exit : map.of<Exit>(space))
            keepClear(exit.portal);
        for (const Feature& feature : map.of<Feature>(space))
            m_taken.push_back(footprintOf(feature.form));
        if (m_space.key)
            m_number = Footprint::disc(heartOf(m_space.shape), 0.4);
    }

    Id place(const QString& name) {
        if (name == "bridge" && m_chasm)
            return bridge();
        const auto patch = name == "pool" ? PatchKind::Water : named<PatchKind>(name);
        const SymbolEntry* entry = findSymbol(name);
        if (m_box.empty() || (!patch && !entry))
            return Id::None;
        constexpr int tries = 40;
        for (int i = 0; i < tries; ++i) {
            const double shrink = 1 - 0.45 * std::max(0, i - tries / 2) / (tries / 2.0);
            const std::optional<Form> form =
                patch ? proposePatch(*patch, shrink) : proposeSymbol(*entry, shrink, i);
            if (!form)
                continue;
            const Footprint print = footprintOf(*form);
            const auto hits = [&](const Footprint& other) { return comeWithin(print, other, 0.02); };
            const bool mayCoverNumber = !patch && entry->stance == Stance::Middle && area(m_outline) > 8;
            if (std::ranges::any_of(m_taken, hits) || std::ranges::any_of(m_ways, hits) ||
                (m_number && !mayCoverNumber && hits(*m_number)))
                continue;
            m_taken.push_back(print);
            const Id id = m_map.put(Feature{.level = m_space.level,
                                            .space = m_space.id,
                                            .form = transformed(*form, {}),
                                            .gmOnly = startsHidden(name)});
            if (patch == PatchKind::Chasm) {
                m_chasm = Crack{std::get<Patch>(*form).outline, m_chasmWay};
                if (partsTheWays(m_chasm->outline))
                    bridge();
            }
            return id;
        }
        return Id::None;
    }

private:
    Footprint footprintOf(const Form& form) const {
        const Region ground = groundOf(form);
        const Region within = isTerrain(form) ? intersected(ground, m_outline) : Region();
        return Footprint(Room{within.empty() ? ground : within});
    }

    bool partsTheWays(const Region& chasm) const {
        return std::ranges::count_if(piecesOf(subtracted(m_outline, chasm)), [&](const Region& bank) {
                   return std::ranges::any_of(m_ways, [&](const Footprint& way) {
                       return contains(bank, way.lines.front().back());
                   });
               }) > 1;
    }

    Id bridge() {
        Crack& chasm = m_chasm.value();
        const Region clear = intersected(chasm.outline, offset(m_outline, -0.4));
        if (chasm.bridge != Id::None || clear.empty())
            return chasm.bridge;
        const Point middle = heartOf(clear);
        const Point half = rightOf(chasm.way) * (nearestOnWall(chasm.outline, middle).distance + 0.55);
        const Barrier span{BarrierKind::Bridge, {tidy(middle - half), tidy(middle + half)}, 0.7};
        m_taken.push_back(footprintOf(span));
        return chasm.bridge = m_map.put(Feature{.level = m_space.level, .space = m_space.id, .form = span});
    }

    bool rough() const { return m_space.look == Look::Rough; }

    Point anywhere() {
        const double x = m_random.between(m_box.low.x, m_box.high.x);
        return {x, m_random.between(m_box.low.y, m_box.high.y)};
    }

    Ring crack(double halfLength, double halfWidth) {
        const int joints = 5 + static_cast<int>(halfLength * 2);
        Ring upper;
        Ring lower;
        double middle = 0;
        for (int i = 0; i <= joints; ++i) {
            const double t = 2.0 * i / joints - 1;
            middle = middle * 0.6 + halfWidth * m_random.between(-0.5, 0.5);
            upper.push_back({t * halfLength, middle - halfWidth * (1 - t * t) * m_random.between(0.6, 1.2)});
            lower.push_back({(t + 0.6 / joints) * halfLength,
                             middle + halfWidth * (1 - t * t) * m_random.between(0.6, 1.2)});
        }
        upper.insert(upper.end(), lower.rbegin() + 1, lower.rend() - 1);
        return upper;
    }

    std::optional<Form> proposePatch(PatchKind kind, double shrink) {
        const double span = std::sqrt(std::min(area(m_outline), m_box.width() * m_box.height()));
        const double radius = std::max(0.6, span * m_random.between(0.2, 0.3)) * shrink;
        const Point at = anywhere();
        if (!contains(m_outline, at) || nearestOnWall(m_outline, at).distance < radius * 0.35)
            return std::nullopt;
        const Spot wall = nearestOnWall(m_outline, at);
        if (kind == PatchKind::Chasm)
            return chasmFrom(wall, std::clamp(radius * 0.5, 0.55, 1.1));
        // Half of it lies under the rock, so that the wall is its far edge.
        const double grown = kind == PatchKind::Dais ? 1 : 1.45;
        const Ring shape = blob({}, radius * 1.2 * grown, radius * 0.85 * grown, m_random);
        return Patch{kind, united({transformed(shape, Transform::placing(wall.at, wall.along))})};
    }

    /// Across to the far wall, and on under both.
    std::optional<Form> chasmFrom(const Spot& wall, double halfWidth) {
        m_chasmWay = turned(-wall.outward(), m_random.between(-18, 18));
        const double longest = 2 * m_box.longerSide();
        const Point start = wall.at + m_chasmWay * 0.05;
        const std::vector<double> walls = crossings(start, start + m_chasmWay * longest, m_outline);
        if (walls.empty() ||
            walls.front() * longest < (m_space.room() ? 0.75 * std::sqrt(area(m_outline)) : 0.8))
            return std::nullopt;
        const double half = walls.front() * longest / 2;
        const Region whole = united({transformed(crack(half * 1.35 + 1, halfWidth),
                                                 Transform::placing(start + m_chasmWay * half, m_chasmWay))});
        return Patch{PatchKind::Chasm, intersected(whole, offset(m_outline, 1))};
    }

    std::optional<Form> proposeSymbol(const SymbolEntry& entry, double shrink, int attempt) {
        const bool natural = entry.isNatural();
        Symbol symbol{entry.name, anywhere(), {1, 0}, shrink};
        if (natural && m_space.room() && area(m_outline) > 20)
            symbol.size *= m_random.between(1, 1.4);
        Stance stance = entry.stance;
        const bool across = stance == Stance::Spanning || stance == Stance::Barring;
        if (across && m_space.passage())
            return acrossPassage(symbol, entry);
        // A cave has no corners to speak of.
        if (stance == Stance::Corner && (rough() || attempt % 4 == 3))
            stance = Stance::Wall;
        if (across || (stance == Stance::Loose && !natural && !rough()))
            stance = attempt % 2 == 0 ? Stance::Wall : Stance::Loose;
        const Point half = entry.size * (symbol.size / 2);
        // Of the squares that it stands in the middle of.
        const Point cell{std::ceil(half.x * 2 - 0.1) / 2, std::ceil(half.y * 2 - 0.1) / 2};
        if (stance == Stance::Corner) {
            const Spot wall = nearestOnWall(m_outline, symbol.at);
            symbol.way = tidy(wall.along);
            symbol.at = m_outline[wall.ring][wall.segment] + turned(half + Point{0.07, 0.07}, wall.along);
        } else if (stance == Stance::Wall) {
            const Spot wall = nearestOnWall(m_outline, symbol.at);
            symbol.way = tidy(wall.along);
            const Point foot = !rough() && runsSquare({{}, wall.along})
                                   ? snapped(wall.at - wall.along * cell.x, 1) + wall.along * cell.x
                                   : wall.at;
            symbol.at =
                nearestOnWall(m_outline, foot).at - wall.outward() * (half.y + (rough() ? 0.2 : 0.09));
        } else if (rough()) {
            if (stance == Stance::Middle)
                symbol.at = between(m_box.centre(), symbol.at, 0.5);
            symbol.way = tidy(heading(m_random.between(-25, 25)));
        } else if (stance == Stance::Middle && attempt == 0) {
            symbol.at = m_box.centre();
        } else {
            symbol.at = snapped(symbol.at - cell, 1) + cell;
        }
        symbol.size = std::round(symbol.size * 100) / 100;
        // Only what lies flat goes where it would fill a narrow way.

        if (!entry.flat && area(m_outline) > 4.5 && !contains(m_broad, symbol.at))
            return std::nullopt;
        const Polyline edge = footprintOf(symbol).lines.front();
        const bool inside = contains(m_outline, symbol.at) && m_box.contains(symbol.at) &&
                            std::ranges::none_of(m_outline, [&](const Ring& ring) {
                                return comeWithin(edge, unrolled(ring), rough() ? 0.12 : 0.01);
                            });
        return inside ? std::optional<Form>(symbol) : std::nullopt;
    }

    Form acrossPassage(Symbol symbol, const SymbolEntry& entry) {
        const Passage& passage = *m_space.passage();
        const double total = length(passage.line);
        symbol.size = std::round(passage.width / entry.size.x * 100) / 100;
        const double depth = entry.size.y * symbol.size;
        const bool atEnd = entry.stance == Stance::Barring && m_taken.empty();
        const Spot spot = spotAlong(rough() ? rounded(passage.line, passage.width) : passage.line,
                                    atEnd ? total - depth * m_random.between(0.5, 0.8)
                                          : total * m_random.between(0.1, 0.9));
        if (entry.name == "drop") {
            const Point half = rightOf(spot.along) * (passage.width / 2);
            const Point brink = spot.at - spot.along * (atEnd ? 0.5 : 0);
            return Barrier{BarrierKind::Ledge, {brink + half, brink - half}};
        }
        symbol.at = spot.at;
        symbol.way = tidy(-rightOf(spot.along));
        return symbol;
    }

    Map& m_map;
    Space m_space;
    Random& m_random;
    Region m_outline;
    Region m_broad; ///< without the stretches that are only one square wide
    Box m_box;
    struct Crack {
        Region outline;
        Point way;
        Id bridge = Id::None;
    };
    std::optional<Crack> m_chasm; ///< the last that was placed
    Point m_chasmWay;             ///< along the last that was proposed
    std::vector<Footprint> m_ways;
    std::vector<Footprint> m_taken;
    std::optional<Footprint> m_number;
};

} // namespace

std::vector<Id> furnish(Map& map, Id space, const QStringList& names, Random& random,
                        const std::optional<Box>& within) {
    constexpr int mostThings = 40;
    std::vector<Id> placed;
    if (names.isEmpty())
        return placed;
    Furnisher furnisher(map, space, random, within);
    for (const QString& name : names.mid(0, mostThings))
        if (const Id id = furnisher.place(name); id != Id::None)
            placed.push_back(id);
    return placed;
}

void makeWay(Map& map, Id link, Random& random) {
    const Link way = map.get<Link>(link);
    const Footprint doorway({way.portal.at - way.portal.out * 0.6, way.portal.at + way.portal.out * 0.6},
                            way.portal.width * 0.8);
    for (const Id space : {way.a.space, way.b.space})
        for (const Feature& feature : map.of<Feature>(space))
            if (feature.symbol() && !feature.byHand && !feature.entrance && levelsDown(feature) == 0 &&
                comeWithin(Footprint(Room{groundOf(feature.form)}), doorway, 0)) {
                eraseFeature(map, feature.id);
                furnish(map, space, {feature.symbol()->name}, random);
            }
}

QStringList dressingIn(const QString& part) {
    return part.toLower().simplified().split(' ', Qt::SkipEmptyParts);
}

void unfurnish(Map& map, Id space) {
    for (const Feature& feature : map.of<Feature>(space))
        if (!feature.byHand && !feature.entrance && feature.leadsTo == Id::None && feature.beyond.empty())
            eraseFeature(map, feature.id);
}

} // namespace pipdelve
