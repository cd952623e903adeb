#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/map/graph.h"
#include "core/play/doorways.h"
#include "core/play/memory.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QTest>

namespace pipdelve::test {
namespace {

QImage settled(PlayersWindow& players) {
    QImage picture;
    do {
        QTest::qWait(5);
        picture = players.grab().toImage();
    } while (players.isPainting());
    return picture;
}

/// Two rooms with a square of rock between, the party in the first, and both windows open.
void setTable(Driver& gm, bool withSecrets) {
    gm.window.document().apply("Prepare", [&](Map& map) {
        map.setSettings({.title = withSecrets ? "The dragon is a fake" : "", .seed = "x"});
        const Id hall = addBox(map, {{0, 0}, {5, 5}});
        if (!withSecrets)
            return;
        addBox(map, {{6, 0}, {11, 5}});
        placeDoor(map, topOf(map), {5, 2.5}, {DoorType::Locked, true, true});
        addFeature(map, topOf(map), Symbol{"trap", {1.5, 1.5}});
        writeKey(map, hall, [](Key& key) { key.name = "Ambush"; });
    });
    gm.key("F9");
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePartyWalksIntoThePickedPiece() {
        Driver gm;
        gm.key("R");
        gm.drag({{1, 1}, {4, 4}});
        gm.key("X");
        gm.click({4, 2.5});
        gm.key("Ctrl+2");
        auto* pieces = gm.find<QListWidget>("pieces");
        gm.window.findChild<Workspace*>()->showTab(Workspace::Tab::Palette);
        for (const char* name : {"Gallery", "Small round room"})
            pieces->findItems(name, Qt::MatchExactly).at(0)->setSelected(true);
        QCOMPARE(pieces->selectedItems().size(), 1);
        gm.trigger("start-party");
        gm.click({5.7, 2.5});
        QCOMPARE(gm.map().areaCount(), 2);
        QCOMPARE(areasOf(gm.map()).back().key->name, "Small round room");
        QVERIFY(pieces->selectedItems().isEmpty());
    }

    void nothingOfTheGmsShows() {
        QImage expected;
        {
            Driver plain;
            setTable(plain, false);
            expected = settled(plain.window.players());
        }
        Driver gm;
        setTable(gm, true);
        PlayersWindow& players = gm.window.players();
        QCOMPARE(players.windowTitle(), "Players");
        QCOMPARE(settled(players), expected);
        gm.key("R");
        gm.press({1, 1});
        gm.moveTo({-4, -4});
        QCOMPARE(settled(players), expected);
        gm.key("Esc");
        gm.release({-4, -4});
        gm.key("Shift+F9");
        QCOMPARE(settled(players).pixelColor(players.rect().center()), QColor(Qt::black));
    }

    void doorsAndRevealsAreOneClickAndCanBeUndone() {
        Driver gm;
        setTable(gm, true);
        PlayersWindow& players = gm.window.players();
        const QImage before = settled(players);
        const Id den = areasOf(gm.map())[1].id;
        for (int clicks = 0; clicks < 3; ++clicks) {
            QVERIFY(!gm.map().find<Visit>(den));
            gm.click({5, 2.5});
        }
        QVERIFY(gm.map().find<Visit>(den) && !isRevealed(gm.map(), den) && settled(players) != before);
        for (int undos = 0; undos < 3; ++undos)
            gm.key("Ctrl+Z");
        QCOMPARE(settled(players), before);
        gm.key("U");
        gm.click({8, 2});
        QVERIFY(isRevealed(gm.map(), den));
        gm.click({8, 2});
        QCOMPARE(settled(players), before);
    }

    void thePartyMovesByClickDragAndKeyAndTheWindowFollows() {
        Driver gm;
        setTable(gm, false);
        PlayersWindow& players = gm.window.players();
        const auto at = [&] { return gm.map().game().party->at; };
        gm.click({0.7, 0.6});
        for (const char* key : {"Left", "Down"})
            gm.key(key);
        QVERIFY(at() == (Point{0.5, 1.5}));
        gm.press(at());
        gm.moveTo({4, 4});
        gm.key("Esc");
        gm.release({4, 4});
        QVERIFY(at() == (Point{0.5, 1.5}));
        gm.key("V");
        gm.drag({at(), {3.4, 3.4}});
        settled(players);
        QVERIFY(at() == (Point{3.5, 3.5}) && players.centre() == at());
        gm.trigger("players-follow");
        gm.drag({at(), {1.5, 1.5}});
        settled(players);
        QVERIFY(players.centre() == (Point{3.5, 3.5}));
        const QSize pixels = players.screen()->size();
        players.setTrueScale(std::hypot(pixels.width(), pixels.height()) / 50);
        QCOMPARE(players.zoom(), 50.0);
    }

    void typedDiceRollWhatThePartyWalksIntoAndATorchBurnsOut() {
        Driver gm("geomorph");
        gm.key("F9");
        gm.clickButton("dark");
        gm.trigger("add-torch");
        const Exit exit = openExits(gm.map(), topOf(gm.map())).front();
        gm.window.document().apply("Unlock", [&](Map& map) { workDoor(map, exit.id, DoorAct::Unlock); });
        gm.key("Ctrl+I");
        gm.type("1");
        gm.click(markerOf(exit));
        QCOMPARE(gm.map().areaCount(), 2);
        QCOMPARE(gm.map().all<Roll>().last()->dice.front().face, 1);
        QCOMPARE(gm.map().game().party->space, areasOf(gm.map())[1].id);
        for (int turn = 0; turn < 5; ++turn)
            gm.key("N");
        VERIFY_CONTAINS(gm.notice(), "will go out");
        gm.key("N");
        VERIFY_CONTAINS(gm.notice(), "has gone out");
        QCOMPARE(gm.find<QLabel>("clock")->text(), "Turn 6 (1 h 0 min)");
        gm.trigger("reset-play");
        QVERIFY(gm.map().all<Visit>().empty());
    }
};

[[maybe_unused]] const bool playersTestEnrolled = enrol<PlayersTest>("players");

} // namespace pipdelve::test

#include "players_test.moc"
