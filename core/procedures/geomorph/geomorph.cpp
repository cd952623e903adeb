#include "core/procedures/geomorph/records.h"
#include "core/rolling/generator.h"

#include "core/adventure/encounters.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/procedures/geomorph/arms.h"
#include "core/procedures/geomorph/contents.h"
#include "core/procedures/geomorph/editing.h"
#include "core/procedures/geomorph/lattice.h"
#include "core/procedures/geomorph/openings.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/rules.h"
#include "core/rolling/loose_ends.h"
#include "core/rolling/page_fit.h"
#include "core/rolling/placement.h"

#include <QJsonArray>

namespace pipdelve::geomorph {
namespace {

/// Has every side, so it answers whatever it faces.
const Piece& singleBlock() {
    return *std::ranges::find(builtInPieces(), QString("Small square room"), &Piece::name);
}

/// The block side that the exit leads to: straight ahead for a piece's own opening, else by a passage.
std::optional<Placement> wayOnto(const Step& step, const Lattice& lattice, const Exit& exit) {
    if (onLattice(exit.portal) && lattice.isFree(BlockSide::of(exit.portal).across().block))
        return Placement{.lead = {exit.portal.at}, .wayIn = exit.portal};
    const Poses poses = [&](const Portal& wayIn) {
        const Block block = BlockSide::of(wayIn).across().block;
        // Room for the dungeon to spread is asked for as if at the block's other sides.
        Placement placed{.shape = Room{{rectangle(block.box())}}};
        for (const Point way : {wayIn.out, rightOf(wayIn.out), -rightOf(wayIn.out)})
            if (!step.run.frame)
                placed.exits.push_back(BlockSide{block, compassOf(way)}.portal());
        return lattice.isFree(block) ? std::vector{placed} : std::vector<Placement>();
    };
    return findPlace(step, exit, poses,
                     {.square = true, .shortestLead = 1, .gap = 0.9, .align = [&](const Polyline& lead) {
                          return alignedLead(lead, exit.portal, blockSquares, blockSquares / 2.0);
                      }});
}

/// What counts against a way to lay a piece on a map that is to suit a page, in squares.
double costOfLaying(const Lattice& lattice, const PageFit& page, const Piece& laid) {
    constexpr double sideAgainstAPiece = -0.8;
    constexpr double loop = -2.5;
    constexpr double blindHallway = 6;
    Box box;
    double cost = 0;
    for (const Block block : laid.blocks) {
        box.add(block.box());
        for (const Compass facing : everyValue<Compass>())
            if (const BlockSide side{block, facing}; lattice.exitFacing(side))
                cost += loop;
            else if (lattice.pieceAt(side.across().block))
                cost += laid.hallway && mayOpen(laid, side) ? blindHallway : sideAgainstAPiece;
    }
    return cost + page.costOf(box);
}

/// A hallway is the worse, since more will be laid at its end.
bool sticksOut(const Step& step, const PageFit& page, const Piece& laid) {
    constexpr int piecesToTakeShape = 4;
    constexpr double mostForAHallway = 8;
    constexpr double mostForARoom = 14;
    const Box box = bounds(laid.floor);
    return step.run.areas >= piecesToTakeShape && laid.blocks.size() > 1 &&
           (page.isDrawnOutBy(box) || page.costOf(box) > (laid.hallway ? mostForAHallway : mostForARoom));
}

std::optional<Piece> lay(Step& step, const Lattice& lattice, const Piece& piece, const BlockSide& wayIn,
                         int& orientation) {
    std::vector<int> order{0, 1, 2, 3, 4, 5, 6, 7};
    step.dealer.random().shuffle(order);
    std::optional<PageFit> page = pageFitOf(step);
    if (const PiecePick* pick = step.picked<PiecePick>(); pick && pick->orientation) {
        order.insert(order.begin(), std::clamp(*pick->orientation, 0, orientations - 1));
        page.reset();
    }
    std::optional<Piece> best;
    double lowest = std::numeric_limits<double>::max();
    for (const int each : order) {
        std::vector<Piece> layings = layingsAt(piece, each, wayIn);
        step.dealer.random().shuffle(layings);
        for (const Piece& laid : layings) {
            const double cost = page ? costOfLaying(lattice, *page, laid) : 0;
            if (cost >= lowest || !lattice.fits(laid) ||
                (page && !step.pick.has_value() && sticksOut(step, *page, laid)))
                continue;
            orientation = each;
            if (!page)
                return laid;
            lowest = cost;
            best = laid;
        }
    }
    return best;
}

/// The special rooms that have come up on this map, in any run.
QStringList specialsUsed(const Step& step) {
    QStringList names = step.run.record.as<RunRecord>().specials;
    for (const Run& run : step.map.all<Run>())
        names += run.record.as<RunRecord>().specials;
    return names;
}

/// A hallway among the last pieces of a run that will close its exits would lead nowhere.
bool isTooLateForHallways(const Run& run) {
    constexpr int lastPieces = 3;
    return areasBeforeClosing(run).value_or(lastPieces + 1) <= lastPieces;
}

bool suitsTheStory(const Step& step, const Piece& piece) {
    const Adventure* story = step.tellsAStory() ? adventureOn(step.map, step.run.level) : nullptr;
    return !story || !piece.special || keepersOf(step.map.kit(), *story, piece.name);
}

/// Draws until `take` accepts a piece. Those that it refuses go back in the deck.
bool drawUntil(Step& step, const std::function<bool(const Piece&)>& take, QStringList& returned) {
    const std::vector<const Piece*> deck = deckOf(step.map.kit());
    const QStringList used = specialsUsed(step);
    std::vector<int> copies;
    for (const Piece* piece : deck)
        copies.push_back(piece->special ? (used.contains(piece->name) ? 0 : std::min(piece->copies, 1))
                                        : piece->copies);
    std::vector<int> refused;
    for (int card = 0; (card = step.dealer.drawIndex("pieces", copies, refused)) >= 0;
         refused.push_back(card)) {
        if (take(*deck[card]))
            return true;
        step.dealer.putBack("pieces");
        returned << translatedName(deck[card]->name);
    }
    return false;
}

void noteSpecial(Step& step, const Space& area) {
    if (const Piece laid = laidOut(area); laid.special)
        step.run.record.update<RunRecord>([&](RunRecord& run) { run.specials << laid.name; });
}

Piece drawPiece(Step& step, const Lattice& lattice, const BlockSide& wayIn, int& orientation) {
    std::optional<Piece> laid;
    const auto take = [&](const Piece& piece) {
        return (laid = lay(step, lattice, piece, wayIn, orientation)).has_value();
    };
    // The story is asked last, so that the other pieces come as they would with no adventure.
    const auto takeInTime = [&](const Piece& piece) {
        return !(piece.hallway && isTooLateForHallways(step.run)) && take(piece) &&
               suitsTheStory(step, piece);
    };
    QStringList returned;
    if (const PiecePick* pick = step.picked<PiecePick>()) {
        if (!take(pieceNamed(step.map.kit(), pick->name)))
            throw RequestError(
                Text::tr("“%1” fits no way at this opening. Pick another piece or another exit.")
                    .arg(pick->name));
    } else if (!drawUntil(step, takeInTime, returned)) {
        laid = layingsAt(singleBlock(), 0, wayIn).front();
    }
    step.say(
        (laid->special ? Text::tr("A special room: %1.") : Text::tr("%1.")).arg(translatedName(laid->name)));
    if (returned.size() > 3)
        step.say(Text::tr("%n piece(s) did not fit, and went back in the deck.", nullptr,
                          static_cast<int>(returned.size())));
    else if (!returned.isEmpty())
        step.say(Text::tr("%1 did not fit, and went back in the deck.").arg(listed(returned)));
    return *laid;
}

class Geomorph final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info = [] {
            Option look = lookOption(Look::Dressed);
            look.choices.push_back({"mixed", Text::tr("Mixed")});
            Option letters = Option::yesOrNo("arena-letters", Text::tr("Arena letters"),
                                             Text::tr("Show each block's arena on the GM's map."));

            return GeneratorInfo{
                "geomorph",
                Text::tr("Geomorphs"),
                Text::tr("Rooms and hallways from a deck, with doors, loops and encounters."),
                "“Dungeon Geomorphs” (talesofmirth.blogspot.com)",
                withBrief(
                    {minAreasOption(8), maxAreasOption(30), looseExitsOption(), look,
                     Option::choice("openings", Text::tr("Roll openings"),
                                    Text::tr("On sight, a side waits until the party can see it."),
                                    {{"at-once", Text::tr("At once")}, {"on-sight", Text::tr("On sight")}}),
                     atOnce(letters), compactOption(), withinOption()}),
                {{"as-written", Text::tr("As written"), {}},
                 {"evening",
                  Text::tr("An evening's dungeon"),
                  {{"min-areas", "14"}, {"max-areas", "16"}, {"loose-exits", "close"}, {"compact", "yes"}}},
                 adventurePreset({{"min-areas", "12"},
                                  {"max-areas", "14"},
                                  {"loose-exits", "close"},
                                  {"compact", "yes"}})},
                12};
        }();
        return info;
    }

    QStringList tables() const override {
        return {"encounter", "modifier", "treasure", "arena-", "geomorph-"};
    }

    bool hasStageLeft(const Run& run) const override { return hasWaitingSides(run); }

    void pause(Step& step) const override {
        for (const Space& space : Store<Space>(step.map.all<Space>()))
            if (space.origin.run == step.run.id)
                finishArms(step.map, step.run, space.id);
    }

    void close(Step& step) const override {
        forgetWaitingSides(step.run);
        pause(step);
    }

    Pick stepOnSight(const Run& run, const Space& area, const Region& seen) const override {
        return sidesInSight(run, area, seen);
    }

    QString titleOfTable(const QString& name) const override {
        if (const auto arena = named<Arena>(name.section('-', 1)))
            return Text::tr("Arena: %1").arg(titleOf(*arena));
        if (name == "geomorph-pieces")
            return Text::tr("The shapes of the pieces");
        return name == "encounter"
                   ? Text::tr("Encounter cards")
                   : (name == "modifier" ? Text::tr("Modifier cards") : Text::tr("Treasure cards"));
    }

    void step(Step& step) const override {
        if (!step.exit && step.run.steps > 0)
            return rollWaitingSides(step);
        const Lattice lattice(step.map, step.run.level, &step.run);
        const std::optional<Exit> exit = step.exit ? std::optional(narrowed(*step.exit, 1)) : std::nullopt;
        const std::optional<Placement> placed = exit ? wayOnto(step, lattice, *exit) : std::nullopt;
        if (exit && !placed) {
            step.closeForLackOfRoom();
            return;
        }
        std::optional<BlockSide> wayIn;
        int orientation = 0;
        Piece laid;
        if (placed) {
            wayIn = BlockSide::of(placed->wayIn).across();
            laid = drawPiece(step, lattice, *wayIn, orientation);
        } else {
            laid = transformed(
                singleBlock(),
                Transform::moving(step.run.frame ? Block::at(step.run.frame->centre()).box().low : Point()));
            laid.name = QT_TRANSLATE_NOOP("Names", "Entry room");
            step.say(Text::tr("The entry room, with stairs from the surface."));
        }
        const bool rough = step.option("look") == "mixed" ? mixedLook(step) : step.look() == Look::Rough;
        const Id area = step.addArea(Room{laid.floor}, {}, rough ? Look::Rough : Look::Dressed);
        step.map.update<Space>(area, [&](Space& space) {
            recordLayout(space, laid, orientation);
            present(step.run.options, space);
        });
        if (placed)
            joinPlaced(step, *exit, *placed, area);
        else
            step.map.put(Feature{.level = step.run.level,
                                 .space = area,
                                 .form = Symbol{"stairs-up", laid.blocks.front().centre(), {1, 0}, 0.75},
                                 .entrance = true});
        noteSpecial(step, step.map.space(area));
        rollOpenings(step, area, laid, wayIn);
        rollArenas(step, area);
        furnishPiece(step, area, laid);
        drawCards(step, area, laid);
    }

    /// A hallway that leads nowhere yet comes first.
    int urgencyOf(const Map& map, const Exit& exit) const override {
        const Space& own = map.space(exit.side.space);
        return own.kind == "hallway" && map.of<Link>(own.id).size() < 2 ? 1 : 0;
    }

    QString diceWanted(const Map& /*map*/, const Run* /*run*/, const Exit* /*exit*/) const override {
        return Text::tr("a d6 for each side, a d6 for each door, a d12 for each block");
    }

    std::vector<Portal> unrolledWays(const Run& run, const Space& area) const override {
        std::vector<Portal> ways;
        for (const BlockSide& side : unrolledSides(run, area))
            ways.push_back(side.portal());
        return ways;
    }

    bool turnInPlace(Step& step, Id area, bool mirror) const override {
        const auto own = step.map.space(area).origin.record.as<PieceRecord>();
        const std::vector<const Piece*> deck = deckOf(step.map.kit());
        const auto piece = std::ranges::find(deck, own.piece, &Piece::name);
        return piece != deck.end() &&
               swapPiece(step, area, **piece, own.orientation % orientations + (mirror ? 4 : 1));
    }

    void follow(Map& map, const Things& things, const Transform& transform) const override {
        followTransform(map, things, transform);
    }

    void present(const Options& options, Space& area) const override {
        area.origin.blocks.lettered = !area.origin.blocks.all.empty() && options.at("arena-letters") == "yes";
    }

    std::optional<Calling> callingOf(const Map& map, const Run& /*run*/, const Space& area) const override {
        const auto own = area.origin.record.peek<PieceRecord>();
        const std::vector<const Piece*> deck = deckOf(map.kit());
        const auto piece = std::ranges::find(deck, own ? own->piece : QString(), &Piece::name);
        if (piece == deck.end())
            return Calling();
        Calling calling{.twist = area.grain.branch("modifier").share() < 0.25,
                        .passage = (*piece)->hallway,
                        .piece = (*piece)->name};
        for (const Form& form : (*piece)->features)
            calling.keeps << nameOfDrawn(form);
        if ((*piece)->special) {
            calling.special = Key{.name = translatedName((*piece)->name)};
            for (const auto text : keyTexts)
                *calling.special.*text = translatedName((*piece)->key.*text);
        }
        return calling;
    }

    QJsonObject factsOf(const Space& area) const override {
        const auto own = area.origin.record.peek<PieceRecord>();
        if (!own)
            return {};
        QJsonArray blocks;
        for (const Block block : area.origin.blocks.all)
            blocks.append(QJsonArray{block.column, block.row});
        const CardsDrawn cards = area.origin.cards.value_or(CardsDrawn());
        return {{"piece", own->piece},
                {"special", own->special},
                {"blocks", blocks},
                {"arenas", json::write(area.origin.blocks.arenas)},
                {"cards", QJsonObject{{"encounter", json::write(cards.encounter)},
                                      {"modifier", json::write(cards.modifier)},
                                      {"treasure", json::write(cards.treasure)}}}};
    }

    void migrate(Format1Thing& thing) const override { geomorph::migrate(thing); }

    void restock(Step& step, Id area) const override {
        const Space& space = step.map.space(area);
        const Piece laid = wholePieceOf(step.map.kit(), space).value_or(laidOut(space));
        furnishPiece(step, area, laid);
        drawCards(step, area, laid);
    }

    bool reshape(Step& step, Id area) const override {
        QStringList returned;
        const QString own = laidOut(step.map.space(area)).name;
        if (!isPiece(step.map.space(area)))
            return false;
        if (!drawUntil(
                step,
                [&](const Piece& piece) {
                    return piece.name != own && suitsTheStory(step, piece) &&
                           swapPiece(step, area, piece, step.noise.below(orientations));
                },
                returned))
            throw RequestError(Text::tr("No other piece fits there."));
        noteSpecial(step, step.map.space(area));
        return true;
    }

private:
    /// Mostly as the area that it is reached from, so that caves and masonry come in stretches.
    static bool mixedLook(Step& step) {
        const bool parentRough = step.exit && step.map.space(step.exit->side.space).look == Look::Rough;
        return step.noise.chance(parentRough ? 0.65 : 0.3);
    }
};

} // namespace

const Generator& generator() {
    static const Geomorph geomorph;
    return geomorph;
}

} // namespace pipdelve::geomorph
