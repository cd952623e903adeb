#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/file/map_file.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/tarot/editing.h"
#include "core/procedures/tarot/records.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

Map dealt(const QString& spread) {
    return rolled("tarot", "x", {{"columns", "3"}, {"rows", "3"}, {"spread", spread}});
}

Space at(const Map& map, int column, int row) {
    const std::vector<Space> areas = areasOf(map);
    return *std::ranges::find_if(areas, [&](const Space& area) {
        return factsOf(area).value("column") == column && factsOf(area).value("row") == row;
    });
}

Id aboutOf(const Map& map, int column, int row) {
    return Id{factsOf(at(map, column, row)).value("about").toInt()};
}

/// Works the links out afresh from the published facts alone.
QString linkFault(const Map& map) {
    const std::vector<Space> areas = areasOf(map);
    std::set<std::pair<Id, Id>> expected;
    std::set<std::pair<Id, Id>> open;
    std::set<QString> cards;
    std::map<Id, Id> group;
    int secret = 0;
    for (const Space& a : areas)
        group[a.id] = a.id;
    for (const Space& a : areas) {
        const QJsonObject mine = factsOf(a);
        if (!cards.insert(mine["suit"].toString() + mine["rank"].toString()).second)
            return "a card came up twice";
        if (a.key->notes.contains('{'))
            return "a clue was not filled in";
        for (const Connection& way : connectionsOf(map, a.id)) {
            if (way.secret)
                ++secret;
            else
                open.emplace(a.id, way.to);
        }
        for (const Space& b : areas) {
            const QJsonObject theirs = factsOf(b);
            const int apart = std::abs(mine["column"].toInt() - theirs["column"].toInt()) +
                              std::abs(mine["row"].toInt() - theirs["row"].toInt());
            if (apart != 1 ||
                (mine.contains("suit") && theirs.contains("suit") && mine["upright"] != theirs["upright"]))
                continue;
            expected.emplace(a.id, b.id);
            const Id lost = group[b.id];
            for (auto& [id, leader] : group)
                leader = leader == lost ? group[a.id] : leader;
        }
    }
    std::set<Id> groups;
    for (const auto& [id, leader] : group)
        groups.insert(leader);
    if (open != expected)
        return "the links are not those of the cards";
    return secret == 2 * (std::ssize(groups) - 1) ? QString() : "the secret doors are not one for each group";
}

QString sizeFault(const Map& map) {
    for (const Space& room : areasOf(map)) {
        const QJsonObject facts = factsOf(room);
        const Box box = bounds(room.shape);
        const double shorter = std::min(box.width(), box.height());
        const double squares = box.width() * box.height();
        const bool empty = facts["empty"].toBool();
        const bool grand =
            !empty && QStringList{"queen", "king", "knight", "ace"}.contains(facts["rank"].toString());
        if (shorter < 2.99 || shorter > 7.01 || box.longerSide() > 8.01 || (empty && squares > 16.1) ||
            grand != (squares > 34.9))
            return QString("room %1 is %2 by %3").arg(room.key->number).arg(box.width()).arg(box.height());
    }
    return {};
}

QString sharingFault(const Map& map) {
    int linked = 0;
    int shared = 0;
    for (const Space& room : areasOf(map))
        for (const Connection& way : connectionsOf(map, room.id)) {
            linked += way.secret ? 0 : 1;
            shared += !way.secret && areLinked(map, room.id, way.to) ? 1 : 0;
        }
    for (const Link& link : map.all<Link>())
        if (map.space(link.a.space).room() && map.space(link.b.space).room() && !link.door)
            return "a way through a shared wall has no door or arch";
    return 3 * shared >= linked ? QString()
                                : QString("%1 of %2 links share a wall").arg(shared / 2).arg(linked / 2);
}

QString cornerFault(const Map& map) {
    for (const Space& space : map.all<Space>())
        for (const Space* other : map.near<Space>(space.level, bounds(space.shape).grown(0.1))) {
            if (other->id >= space.id)
                continue;
            const Region contact = intersected(offset(outlineOf(space), 0.02), outlineOf(*other));
            if (!contact.empty() && bounds(contact).longerSide() < 0.5)
                return QString("floors meet at %1,%2").arg(bounds(contact).low.x).arg(bounds(contact).low.y);
        }
    return {};
}

/// In a lattice, one straight line passes through all the rooms of a row or of a column.
QString latticeFault(const Map& map) {
    int straight = 0;
    for (const auto& [line, axis] : {std::pair("row", Point{0, 1}), std::pair("column", Point{1, 0})}) {
        std::map<int, std::pair<double, double>> common;
        for (const Space& room : areasOf(map)) {
            auto& [from, to] = common.try_emplace(factsOf(room).value(line).toInt(), -1e9, 1e9).first->second;
            from = std::max(from, dot(bounds(room.shape).low, axis));
            to = std::min(to, dot(bounds(room.shape).high, axis));
        }
        for (const auto& [index, span] : common)
            straight += span.second > span.first ? 1 : 0;
    }
    return 2 * straight <= 9 + 5 ? QString() : QString("%1 rows and columns line up").arg(straight);
}

QString lengthFault(const Map& map) {
    double whole = 0;
    int halls = 0;
    for (const Space& space : map.all<Space>())
        if (const Passage* hall = space.passage()) {
            whole += length(hall->line);
            ++halls;
        }
    return whole <= 4.5 * halls ? QString() : QString("the halls are %1 long on average").arg(whole / halls);
}

/// One in which the ace lies behind a secret door in a wall that it shares with the 2.
Map withASecretInASharedWall() {
    for (int seed = 0;; ++seed)
        if (Map map = rolled("tarot", QString::number(seed),
                             {{"columns", "3"}, {"rows", "1"}, {"spread", "-,2W,AWr"}});
            areLinked(map, at(map, 1, 0).id, at(map, 2, 0).id) || seed == 200)
            return map;
}

} // namespace

class TarotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linksAreThoseOfTheCardsPlusOneDoorForEachCutOffGroup() {
        QCOMPARE(faultOverSeeds(seedCount(24),
                                [](const QString& seed) {
                                    const int variant = seed.toInt();
                                    const Map map = rolled(
                                        "tarot", seed,
                                        {{"deck", std::array{"minor", "full", "playing"}.at(variant % 3)},
                                         {"draw", variant % 4 == 1 ? "geomorphs" : "rooms"},
                                         {"look", variant % 5 == 2 ? "rough" : "dressed"}});
                                    return map.areaCount() != 45 ? "not 45 rooms"
                                                                 : layoutFault(map) + linkFault(map);
                                }),
                 QString());
    }

    void cluesNameTheRightKnightOrQueen() {
        const Map map = dealt("8W,NS,QC, 9P,-,QS, NW,PC,KP");
        QCOMPARE(aboutOf(map, 0, 0), at(map, 0, 2).id); // the same suit, though another is nearer
        QCOMPARE(aboutOf(map, 0, 1), at(map, 2, 1).id); // the Queen of Cups counts as absent
        QVERIFY(factsOf(at(map, 1, 2)).value("empty").toBool() &&
                !factsOf(at(map, 1, 2)).value("plot").toBool());
        QVERIFY(!factsOf(at(map, 2, 2)).value("plot").toBool());
        const Space knight = at(map, 0, 2);
        const QString clue = shownText(map, at(map, 0, 0).key->monsters);
        VERIFY_CONTAINS(clue, QString("room #%1").arg(knight.key->number));
        const QString secret = knight.origin.record.as<tarot::RoomRecord>().entry.value(4);
        QVERIFY(!secret.isEmpty() && clue.contains(secret) && knight.key->monsters.contains(secret));
    }

    void withNoQueenAKingStandsInAndWithNobodyTheClueSaysSo() {
        const Map map = dealt("9W,2S,KS, 8P,-,3S, 2W,3W,4W");
        QCOMPARE(aboutOf(map, 0, 0), at(map, 2, 0).id);
        QVERIFY(factsOf(at(map, 2, 0)).value("plot").toBool());
        QCOMPARE(aboutOf(map, 0, 1), Id::None);
        VERIFY_CONTAINS(at(map, 0, 1).key->notes, "names nobody");
    }

    void theKeyNamesARoomAsTheMapDoes() {
        const Map map = rolled(
            "tarot", "x",
            {{"columns", "2"}, {"rows", "1"}, {"spread", "-,NC"}, {"deck", "playing"}, {"labels", "cards"}});
        QCOMPARE(markOf(at(map, 1, 0)), "JH");
        VERIFY_CONTAINS(headingOf(map, at(map, 1, 0)), "JH (2). ");
        VERIFY_CONTAINS(summaryOf(map, at(map, 0, 0)), "east to JH");
    }

    void aReferenceFollowsRenumbering() {
        Map map = dealt("9W,2S,QW, 8P,-,3S, 2W,3W,4W");
        setNumber(map, at(map, 2, 0).id, 77);
        VERIFY_CONTAINS(shownText(map, at(map, 0, 0).key->monsters), "room #77");
    }

    void onlyALoneCardStaysSecretWithOrdinaryDoors() {
        // The reversed ace is alone; the two reversed cards at the far end are a group.
        const Map map = rolled(
            "tarot", "x",
            {{"columns", "6"}, {"rows", "1"}, {"spread", "AWr,2W,-,3W,4Wr,5Wr"}, {"islands", "doors"}});
        QVERIFY(connectionsOf(map, at(map, 0, 0).id).front().secret);
        QVERIFY(std::ranges::none_of(connectionsOf(map, at(map, 4, 0).id), &Connection::secret));
        QCOMPARE(layoutFault(map), QString());
    }

    void theLinksFollowCardsThatAreTurnedOrSwappedAndDoorsThatAreMoved() {
        QCOMPARE(faultOverSeeds(
                     6,
                     [](const QString& seed) {
                         Map map = rolled("tarot", seed, {{"columns", "5"}, {"rows", "3"}});
                         Random random(Stream::of(seed));
                         for (int i = 0; i < 12; ++i) {
                             const int a = random.below(7);
                             const int b = 8 + random.below(7);
                             QString refusal = refusalOf([&] {
                                 actOnRun(map, map.all<Run>().last()->id, [&](Step& step, const Generator&) {
                                     if (i % 3 == 0)
                                         tarot::turnRound(step, a);
                                     if (i % 3 == 1)
                                         tarot::swapCards(step, a, b);
                                     if (i % 3 == 2)
                                         tarot::moveDoor(step, {a, a + 5});
                                 });
                             });
                             if (refusal != "no refusal" && i % 3 != 2)
                                 return refusal;
                             if (QString fault = layoutFault(map) + linkFault(map); !fault.isEmpty())
                                 return fault;
                         }
                         return QString();
                     }),
                 QString());
    }

    void aDraggedRoomThatIsSwappedLandsInItsNewPlace() {
        Map map = dealt("2W,3W,4W,5W,-,6W,7W,8W,9W");
        const Id run = map.all<Run>().begin()->id;
        const tarot::Spread spread = tarot::spreadOf(map.get<Run>(run));
        transformThings(map, {spread.areas[0]}, Transform::moving({-7, -6}));
        actOnRun(map, run, [](Step& step, const Generator&) { tarot::swapCards(step, 0, 8); });
        QVERIFY(spread.cell(8).contains(bounds(map.space(spread.areas[0]).shape)));
        QCOMPARE(layoutFault(map), QString());
    }

    void roomsAreSizedByTheirCardsAndPackedLikeABuilding() {
        QCOMPARE(faultOverSeeds(seedCount(8),
                                [](const QString& seed) {
                                    const Map map = rolled("tarot", seed);
                                    return sizeFault(map) + sharingFault(map) + cornerFault(map) +
                                           latticeFault(map) + lengthFault(map);
                                }),
                 QString());
    }

    void theOrderOfTurningMovesNoRoom() {
        const Options options{{"columns", "4"}, {"rows", "3"}};
        const Map inOrder = rolled("tarot", "x", options);
        Map map = rolled("tarot", "x", options, {}, 1);
        EnteredDice none;
        for (int place = 11; place >= 0; --place) {
            RollRequest request{"tarot", options};
            request.pick = tarot::CardPick{place};
            rollStep(map, request, none);
        }
        QCOMPARE(layoutFault(map) + linkFault(map) + breachIn(map), QString());
        for (int place = 0; place < 12; ++place)
            QVERIFY(bounds(at(map, place % 4, place / 4).shape) ==
                    bounds(at(inOrder, place % 4, place / 4).shape));
    }

    void swappedRoomsKeepTheirSizesAndTheNeighboursGiveWay() {
        QCOMPARE(faultOverSeeds(
                     seedCount(4),
                     [](const QString& seed) {
                         Map map = rolled("tarot", seed, {{"columns", "5"}, {"rows", "4"}, {"start", "0,0"}});
                         Random random(Stream::of(seed));
                         for (int i = 0; i < 4; ++i) {
                             const int a = 1 + random.below(9);
                             const int b = 10 + random.below(10);
                             actOnRun(map, map.all<Run>().last()->id,
                                      [&](Step& step, const Generator&) { tarot::swapCards(step, a, b); });
                         }
                         return layoutFault(map) + linkFault(map) + sizeFault(map) + breachIn(map);
                     }),
                 QString());
    }

    void cardsAreSwappedInEveryKindOfRun() {
        QCOMPARE(faultOverSeeds(
                     seedCount(5),
                     [](const QString& seed) {
                         const std::array<Options, 5> kinds{
                             {{{"look", "rough"}}, {{"draw", "geomorphs"}}, {{"within", "40x26"}}, {}, {}}};
                         const int kind = seed.toInt() % 5;
                         Options options = kinds.at(kind);
                         options.insert({{"columns", "5"}, {"rows", "3"}, {"start", "2,1"}});
                         Map map = blankMap(seed);
                         EnteredDice none;
                         if (kind == 4)
                             rollOn(map, {"tarot", {{"columns", "2"}, {"rows", "1"}}}, none);
                         rollOn(map, {"tarot", options}, none, 8);
                         Random random(Stream::of(seed));
                         for (int i = 0; i < 4; ++i) {
                             const int a = random.below(7);
                             const int b = 8 + random.below(7);
                             actOnRun(map, map.all<Run>().last()->id,
                                      [&](Step& step, const Generator&) { tarot::swapCards(step, a, b); });
                             if (i == 1)
                                 rollOn(map, {"tarot", options}, none);
                         }
                         return layoutFault(map) + breachIn(map) + (kind == 4 ? QString() : linkFault(map));
                     }),
                 QString());
    }

    void aGrandRoomIsRebuiltBetweenItsNeighbours() {
        QCOMPARE(faultOverSeeds(
                     seedCount(4),
                     [](const QString& seed) {
                         Map map = rolled(
                             "tarot", seed,
                             {{"columns", "3"}, {"rows", "3"}, {"spread", "-,2W,3W,4W,QW,5W,6W,7Wr,8W"}});
                         const Space old = at(map, 1, 1);
                         const std::vector<Link> links = map.of<Link>(old.id);
                         // A hall that ends at a curved wall leaves no other shape.
                         const auto atACurve = [&](const Link& link) {
                             return bounds(old.shape).grown(-0.01).contains(link.portal.at);
                         };
                         if (std::ranges::none_of(links, atACurve))
                             rerollShape(map, old.id);
                         if (map.of<Link>(old.id) != links)
                             return QString("its ways have moved");
                         return layoutFault(map) + breachIn(map) + sizeFault(map) + cornerFault(map);
                     }),
                 QString());
    }

    void aSecretDoorInASharedWallIsPlainWallToThePlayers() {
        const Map map = withASecretInASharedWall();
        QVERIFY(areLinked(map, at(map, 1, 0).id, at(map, 2, 0).id));
        Map walledUp = map;
        eraseSpace(walledUp, at(map, 2, 0).id);
        QVERIFY(pictureOf(map, View::Player, 20) == pictureOf(walledUp, View::Player, 20));
    }

    void aLinkGoesWithItsCardAfterItsRoomsWereDraggedApart() {
        Map map = withASecretInASharedWall();
        transformThings(map, {at(map, 2, 0).id}, Transform::moving({6, 0}));
        actOnRun(map, map.all<Run>().last()->id,
                 [](Step& step, const Generator&) { tarot::turnRound(step, 2); });
        QCOMPARE(layoutFault(map) + linkFault(map) + breachIn(map), QString());
    }

    void aRunOfRelease1IsFinishedRoundTheRoomsThatItHas() {
        const Map old = loadMap(sourcePath("tests/files/unfinished/tarot.pipdelve"));
        Map map = old;
        EnteredDice none;
        rollOn(map, {"tarot"}, none);
        QCOMPARE(layoutFault(map) + linkFault(map) + breachIn(map), QString());
        for (const Space& space : old.all<Space>())
            QVERIFY(map.space(space.id).shape == space.shape);
    }

    void aWrongSpreadIsRefusedWithItsCause() {
        VERIFY_CONTAINS(refusalOf([] { rolled("tarot", "x", {{"columns", "10"}, {"rows", "6"}}); }),
                        "60 places needs 59 cards beside the start, but the deck has only 56");
        VERIFY_CONTAINS(refusalOf([] { dealt("2W,3W,4W,5W,-,6W,7W,8W,2Wr"); }), "2Wr is in the spread twice");
        VERIFY_CONTAINS(refusalOf([] { dealt("2W,3W,4W,5W,-,6W,7W,8W,11W"); }), "11W");
        VERIFY_CONTAINS(refusalOf([] { dealt("2W,-"); }), "has 2 places");
    }
};

[[maybe_unused]] const bool tarotTestEnrolled = enrol<TarotTest>("tarot");

} // namespace pipdelve::test

#include "tarot_test.moc"
