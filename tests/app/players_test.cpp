#include "core/adventure/creatures.h"
#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/map/asides.h"
#include "core/map/graph.h"
#include "core/play/doorways.h"
#include "core/play/memory.h"
#include "core/play/tokens.h"
#include "core/rolling/mustering.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QNativeGestureEvent>
#include <QPushButton>
#include <QScreen>
#include <QTest>
#include <QTextBrowser>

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
        const Id den = addBox(map, {{6, 0}, {11, 5}});
        const Presence ghouls{{"Ghoul", "undead", "1d6", 25, {}, {{"HD", "2"}, {"AC", "13"}}}, 2};
        addCreatures(map, den, ghouls);
        writeKey(map, den, [](Key& key) { key.readAloud = "It reeks."; });
        map.update<Token>(addCreatureToken(map, ghouls, {topOf(map), hall, {3.5, 0.5}}),
                          [](Token& token) { token.hidden = true; });
        changeAsides(map, topOf(map), [](std::vector<Aside>& asides) {
            asides.push_back({.title = "The story", .lines = {"The mayor did it."}, .topic = storyTopic});
            asides.push_back({.title = "A forgery", .lines = {"Come alone."}, .prop = PropKind::Card});
        });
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
        // No frame differs while the GM lays out the next room, picks a hidden token and rewrites the story.
        const auto isUnchanged = [&] {
            return players.grab().toImage() == expected && settled(players) == expected;
        };
        gm.window.document().apply("Prepare", [](Map& map) { layOutCreatures(map, areasOf(map)[1].id); });
        QVERIFY(gm.map().all<Token>().size() == 3 && isUnchanged());
        gm.key("V");
        gm.drag({{3.5, 0.5}, {4.5, 4.5}});
        QVERIFY(gm.map().all<Token>().begin()->position->at == (Point{4.5, 4.5}) && isUnchanged());
        gm.pickFromMenu({4.5, 4.5}, "Reveal to the players");
        QVERIFY(settled(players) != expected);
        gm.key("Ctrl+Z");
        QVERIFY(isUnchanged());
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

    void aFightIsRunFromThePlayTab() {
        Driver gm;
        setTable(gm, true);
        const Id den = areasOf(gm.map())[1].id;
        gm.pickFromMenu({8, 2}, "Read its entry");
        QTRY_VERIFY(gm.find<QTextBrowser>("here")->toPlainText().contains("It reeks."));
        gm.trigger("add-character");
        gm.type("Ada");
        gm.key("Return");
        QTRY_COMPARE(gm.map().all<Token>().last()->name, "Ada");
        gm.clickButton("split-off");
        for (int clicks = 0; clicks < 3; ++clicks)
            gm.click({5, 2.5});
        gm.click({6.5, 0.5});
        QVERIFY(gm.map().game().party->space != den && gm.map().all<Token>().last()->position->space == den);
        for (const char* part : {"It reeks.", "Ghoul", "AC 13"})
            QTRY_VERIFY(gm.find<QTextBrowser>("here")->toPlainText().contains(part));
        gm.clickButton("lay-out");
        const Token ghoul = *gm.map().all<Token>().last();
        gm.click(ghoul.position->at);
        const auto strike = [&](const char* points) {
            QTRY_VERIFY(gm.find<QLineEdit>("damage")->isEnabled());
            QTest::keyClicks(gm.find<QLineEdit>("damage"), points);
            QTest::keyClick(gm.find<QLineEdit>("damage"), Qt::Key_Return);
        };
        for (const char* points : {"5", "+2", "a lot"})
            strike(points);
        VERIFY_CONTAINS(gm.notice(), "is not a whole number");
        QCOMPARE(gm.map().get<Token>(ghoul.id).hitPoints, 9 - 5 + 2);
        strike("6");
        QCOMPARE(gm.map().all<Deed>().last()->kind, Deed::Kind::Beaten);
        gm.trigger("undo");
        QVERIFY(gm.map().all<Deed>().last()->kind == Deed::Kind::Entered &&
                !gm.map().get<Token>(ghoul.id).isDown());
    }

    void theGmPointsMeasuresAndShowsAPropWithoutItsTitle() {
        Driver gm;
        setTable(gm, true);
        PlayersWindow& players = gm.window.players();
        const QImage map = settled(players);
        const auto show = [&](const QString& text) {
            QMenu* menu = gm.find<QPushButton>("show")->menu();
            Q_EMIT menu->aboutToShow();
            for (QAction* action : menu->actions())
                if (action->text().contains(text))
                    action->trigger();
            return settled(players);
        };
        const QImage prop = show("Come alone");
        QVERIFY(prop != map && show("The map again") == map);
        gm.window.document().apply("Rename", [](Map& draft) {
            changeAsides(draft, topOf(draft),
                         [](std::vector<Aside>& asides) { asides.back().title = "Genuine"; });
        });
        QVERIFY(show("Come alone") == prop && show("The map again") == map);
        gm.trigger("tool-ruler");
        gm.drag({{0.5, 1.5}, {4.5, 1.5}});
        QCOMPARE(settled(players), map);
        gm.tickSetting("Show the players");
        gm.press({0.5, 0.5});
        gm.moveTo({4.5, 0.5});
        QVERIFY(settled(players) != map);
        gm.release({4.5, 0.5});
        gm.trigger("tool-party");
        QCOMPARE(settled(players), map);
        gm.click({0.5, 4.5}, Qt::ShiftModifier);
        QVERIFY(settled(players) != map);
        QTRY_COMPARE(settled(players), map);
    }

    void theirWindowWaitsForItsScreenAndZoomsWithAPinch() {
        Driver gm;
        setTable(gm, false);
        PlayersWindow& players = gm.window.players();
        gm.trigger("players-full");
        Q_EMIT qApp->screenRemoved(players.screen());
        QVERIFY(!players.isVisible());
        Q_EMIT qApp->screenAdded(players.screen());
        QVERIFY(players.isVisible() && players.isFullScreen());
        const auto [theirs, ours] = std::pair(players.zoom(), gm.window.canvas().zoom());
        for (QWidget* each : QList<QWidget*>{&players, &gm.window.canvas()}) {
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                                      {9, 9}, {9, 9}, {9, 9}, 0.5, {});
            QApplication::sendEvent(each, &pinch);
        }
        QCOMPARE(players.zoom(), theirs * 1.5);
        QCOMPARE(gm.window.canvas().zoom(), ours * 1.5);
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
