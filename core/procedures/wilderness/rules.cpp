#include "core/procedures/wilderness/rules.h"
#include "core/base/text.h"

namespace pipdelve::wilderness {
namespace {

template <class E>
E shifted(E value, int by, E lowest, E highest) {
    return static_cast<E>(
        std::clamp(static_cast<int>(value) + by, static_cast<int>(lowest), static_cast<int>(highest)));
}

void rollElevation(Dice& dice, NewLand& land, const Rules& rules) {
    const int face = dice.roll(6, Text::tr("the elevation"));
    int by = std::array{-1, 0, 0, rules.levelTrend ? 0 : 1, 1, 0}.at(face - 1);
    if (face == 6) {
        const int special = dice.roll(6, Text::tr("what is special about the ground"));
        by = std::array{-2, 2, 2, 0, 0, 0}.at(special - 1);
        if (special == 4)
            land.terrain.specials.push_back(Special::Plateau);
        if (special == 5)
            land.terrain.specials.push_back(Special::Rugged);
        land.newRiver = special == 6;
    }
    land.terrain.elevation = shifted(land.terrain.elevation, by, Elevation::Low, Elevation::Mountainous);
}

void rollVegetation(Dice& dice, Terrain& terrain, const Rules& rules) {
    const int face = dice.roll(6, Text::tr("the vegetation"));
    int by = std::array{-1, 0, 0, 0, 1, 0}.at(face - 1);
    if (face == 6) {
        const int special = dice.roll(6, Text::tr("what is special about the vegetation"));
        by = std::array{-2, 2, 0, 0, 0, 0}.at(special - 1);
        if (special >= 3)
            terrain.specials.push_back(
                std::array{Special::Burned, Special::Flooded, Special::Dense, Special::Impassable}.at(
                    special - 3));
        if (special == 5)
            terrain.vegetation = Vegetation::Forest;
    }
    terrain.vegetation =
        shifted(terrain.vegetation, by, rules.extended ? Vegetation::Sparse : Vegetation::Open,
                rules.extended ? Vegetation::Lush : Vegetation::Forest);
}

} // namespace

Terrain rollStart(Dice& dice, std::optional<Elevation> elevation, std::optional<Vegetation> vegetation) {
    using enum Elevation;
    using enum Vegetation;
    Terrain terrain;
    terrain.elevation =
        elevation
            ? *elevation
            : std::array{Low, Flat, Flat, Flat, Hilly, Hilly}.at(dice.roll(6, Text::tr("the elevation")) - 1);
    terrain.vegetation = vegetation ? *vegetation
                                    : std::array{Open, Mixed, Mixed, Forest, Forest, Forest}.at(
                                          dice.roll(6, Text::tr("the vegetation")) - 1);
    return terrain;
}

NewLand rollAgainst(Dice& dice, const Terrain& left, const Rules& rules) {
    NewLand land{{left.elevation, left.vegetation}};
    rollElevation(dice, land, rules);
    rollVegetation(dice, land.terrain, rules);
    return land;
}

Water rollWater(Dice& dice, Elevation elevation, bool riverTouches) {
    if (elevation > Elevation::Flat)
        return Water::None;
    const int total = dice.roll(6, Text::tr("lakes and wetland")) - (riverTouches ? 1 : 0);
    if (total <= 1)
        return Water::Lake;
    return total <= 4 ? Water::Wetland : Water::None;
}

Turn rollTurn(Dice& dice, int table, int last) {
    using enum Turn::Kind;
    const int face = dice.roll(6, Text::tr("the course of the river"));
    const Turn opposite{Bend, last < 0 ? 1 : -1};
    if (face <= 2)
        return {Bend, face == 1 ? -1 : 1};
    if (table == 1)
        return std::array{Turn{Bend, -2}, Turn{Bend, 2}, opposite, Turn{Fork}}.at(face - 3);
    if (face == 3)
        return {Bend, dice.roll(6, Text::tr("which way the river bends")) <= 3 ? -2 : 2};
    if (face <= 5)
        return face == 4 ? opposite : Turn{Fork};
    return {std::array{Lake, SwampOrCataract, End}.at(
        (dice.roll(6, Text::tr("what the river comes to")) - 1) / 2)};
}

} // namespace pipdelve::wilderness
