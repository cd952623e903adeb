#include "core/procedures/tunnels/rules.h"

#include "core/base/text.h"
#include "core/geometry/units.h"

namespace pipdelve::tunnels {
namespace {

using Three = std::array<int, 3>;

Three rollThree(Dice& dice, const QStringList& purposes) {
    Three faces{};
    for (int i = 0; i < 3; ++i)
        faces.at(i) = dice.roll(6, purposes.at(i));
    return faces;
}

Reading readingOf(const Three& faces, int index) {
    return {faces.at(index), static_cast<Match>(std::ranges::count(faces, faces.at(index)) - 1)};
}

bool isOdd(int face) {
    return face % 2 == 1;
}

Purpose rollBeyond(Dice& dice) {
    using enum Purpose;
    const int first = dice.roll(6, Text::tr("what lies beyond the exit (first of two)"));
    const int second = dice.roll(6, Text::tr("what lies beyond the exit (second of two)"));
    const std::array plain{NoFloor,   Cells,     Food,     Lair,    Store, Monument,
                           DeathTrap, GuardPost, Workshop, Wrecked, Tunnel};
    const std::array doubles{NoFloor, Farm, SpecialStore, DrowningHole, Tunnel, Tunnel};
    return first == second ? doubles.at(first - 1) : plain.at(first + second - 2);
}

} // namespace

std::vector<SideExit> rollSideExits(Dice& dice, const QString& sides) {
    const Three faces = rollThree(dice, {Text::tr("the first third of the tunnel"),
                                         Text::tr("the middle third of the tunnel"),
                                         Text::tr("the last third of the tunnel")});
    const int darkIndex = dice.roll(3, Text::tr("which of those three was the dark die")) - 1;
    dice.fallen()[dice.fallen().size() - 4 + darkIndex].dark = true;
    const int dark = faces.at(darkIndex);

    std::vector<SideExit> exits;
    for (int i = 0; i < 3; ++i)
        if (std::ranges::find(faces, faces.at(i)) - faces.begin() == i)
            exits.push_back({i + 1, readingOf(faces, i)});

    for (std::size_t i = 0; i < exits.size(); ++i) {
        const bool ownOdd = isOdd(exits[i].reading.face);
        const bool second = i == 1;
        std::optional<bool>& odd = exits[i].odd;
        if (sides == "1")
            odd = isOdd(dice.roll(6, Text::tr("the side that the exit is on")));
        if (sides == "3")
            odd = ownOdd;
        if (sides == "4")
            odd = isOdd(exits[0].reading.face) != second;
        if (sides == "5" || sides == "5-flip")
            odd = isOdd(dark) != second;
        if (sides == "5-flip" && i > 0 && ownOdd != isOdd(dark))
            odd = !*odd;
        if (sides == "glyphs")
            odd = isOdd(std::ranges::min(faces)) == (i == 0 || ownOdd);
    }
    return exits;
}

std::vector<Branch> rollJunction(Dice& dice) {
    const Three faces =
        rollThree(dice, {Text::tr("the way left at the junction"), Text::tr("the way ahead at the junction"),
                         Text::tr("the way right at the junction")});
    if (readingOf(faces, 0).match == Match::Triple)
        return {{static_cast<Way>((dice.roll(6, Text::tr("which way the one branch goes")) - 1) / 2),
                 readingOf(faces, 0)}};
    std::vector<Branch> branches;
    for (int i = 0; i < 3; ++i)
        branches.push_back({static_cast<Way>(i), readingOf(faces, i)});
    const auto loose = [](const Branch& branch) { return branch.reading.match == Match::Loose; };
    if (!std::ranges::all_of(branches, loose))
        std::erase_if(branches, loose);
    return branches;
}

Point rollChamberSize(Dice& dice) {
    const Point feet = std::array<Point, 6>{{{10, 10}, {20, 20}, {20, 30}, {40, 40}, {50, 50}, {40, 60}}}.at(
        dice.roll(6, Text::tr("the size of the chamber")) - 1);
    return {squaresIn(feet.x), squaresIn(feet.y)};
}

std::vector<ChamberExit> rollChamberExits(Dice& dice, int count, Compass wallOfWayIn) {
    std::vector<ChamberExit> exits;
    for (int i = 0; i < count; ++i) {
        const int face = dice.roll(6, Text::tr("a further exit from the chamber"));
        if (face >= 5)
            exits.push_back({std::nullopt, face == 5 ? -1 : 1});
        else if (const auto wall = static_cast<Compass>(face - 1); wall != wallOfWayIn)
            exits.push_back({wall});
    }
    for (ChamberExit& exit : exits)
        exit.beyond = rollBeyond(dice);
    return exits;
}

QString titleOf(Purpose purpose) {
    return QStringList{Text::tr("a tunnel"),
                       Text::tr("a littered room"),
                       Text::tr("a room open above or below"),
                       Text::tr("a water source"),
                       Text::tr("a way up or down"),
                       Text::tr("a memorial"),
                       Text::tr("kennels or stalls"),
                       Text::tr("a store"),
                       Text::tr("cells"),
                       Text::tr("a kitchen"),
                       Text::tr("living quarters"),
                       Text::tr("a guard post"),
                       Text::tr("a weapon store"),
                       Text::tr("a gallows or block"),
                       Text::tr("a place of worship"),
                       Text::tr("a smithy"),
                       Text::tr("a room of books"),
                       Text::tr("a wizard's workroom"),
                       Text::tr("a room with no floor"),
                       Text::tr("a larder"),
                       Text::tr("a farm or pens"),
                       Text::tr("a lair or quarters"),
                       Text::tr("a special store"),
                       Text::tr("a monument"),
                       Text::tr("a death trap"),
                       Text::tr("a drowning hole"),
                       Text::tr("a workshop"),
                       Text::tr("a wrecked room")}[static_cast<int>(purpose)];
}

} // namespace pipdelve::tunnels
