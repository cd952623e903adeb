#include "core/adventure/flaws.h"
#include "core/edit/doors.h"
#include "core/file/map_file.h"
#include "core/import/import.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QInputDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTextEdit>

namespace pipdelve::test {
namespace {

const Adventure& tale(Driver& gm) {
    return *adventureOn(gm.map(), topOf(gm.map()));
}

void ask(Driver& gm, const QString& form, const QString& option, const QString& title) {
    auto* box = gm.find<QWidget>(form)->findChild<QComboBox*>("option-" + option);
    QVERIFY2(box->findText(title) >= 0, qPrintable(title));
    gm.choose(box, box->findText(title));
}

void count(Driver& gm, const QString& form, const QString& option, int number) {
    auto* box = gm.find<QWidget>(form)->findChild<QSpinBox*>("option-" + option);
    for (int tries = 0; box->value() != number && tries < 50; ++tries)
        QTest::keyClick(box, box->value() < number ? Qt::Key_Up : Qt::Key_Down);
}

void retype(Driver& gm, const QString& name, const QString& text) {
    auto* box = gm.find<QTextEdit>(name);
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, text);
}

/// Three rooms in a row, with doors between them.
std::array<Id, 3> drawRooms(Driver& gm) {
    Map map = blankMap("rooms");
    const std::array rooms{addBox(map, {{0, 0}, {8, 8}}), addBox(map, {{8, 0}, {16, 8}}),
                           addBox(map, {{16, 0}, {24, 8}})};
    for (const double wall : {8, 16})
        placeDoor(map, topOf(map), {wall, 1.5}, Door());
    gm.window.document().reset(map, {});
    QApplication::processEvents();
    return rooms;
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCryptIsAskedForOnTheStartPage() {
        Driver gm({}, true);
        ask(gm, "start-brief", "site", "Crypt");
        ask(gm, "start-brief", "state", "Flooded");
        ask(gm, "start-brief", "residents", "Cult");
        ask(gm, "start-brief", "vault", "Yes");
        count(gm, "start-brief", "areas", 12);
        gm.clickButton("start-adventure");
        const QJsonObject level = infoOfLevel(gm.map());
        const QString seed = gm.map().settings().seed + ": ";
        const QJsonValue story = level["adventure"];
        QVERIFY2(story["site"] == "crypt" && story["state"] == "flooded" &&
                     story["factions"][0]["kind"] == "cult" && story["vault"].isDouble(),
                 qPrintable(seed));
        QVERIFY2(std::abs(gm.map().areaCount() - 12) <= 2, qPrintable(seed));
        VERIFY_NO_FAULT(faultsOfTheWalk(level).join(seed));
        QTRY_COMPARE(gm.find<QTextEdit>("story-summary")->toPlainText(), story["summary"].toString());
    }

    void aCardStartsAnAdventureThatGrowsAPressAtATime() {
        Driver gm("tunnels", true);
        QCOMPARE(gm.map().areaCount(), 1);
        VERIFY_CONTAINS(gm.map().all<Roll>().last()->text, "The adventure: site");
        gm.clickButton("roll");
        QVERIFY(!areasOf(gm.map()).back().key->readAloud.isEmpty() && !tale(gm).tied);
        gm.trigger("roll-all");
        QVERIFY(tale(gm).tied && tale(gm).boss() != Id::None);
    }

    void thePremiseIsRewrittenAndRerolledPartByPart() {
        Driver gm;
        gm.window.document().reset(rolledAdventure("geomorph", "parts"), {});
        const Map before = gm.map();
        const Adventure old = tale(gm);
        gm.trigger("story");
        retype(gm, "story-leader", "Queen Mab");
        VERIFY_CONTAINS(wholeNote(gm.map(), old.boss()), "Queen Mab");
        VERIFY_CONTAINS(gm.find<QTextEdit>("story-summary")->toPlainText(), "Queen Mab");
        gm.clickButton("reroll-scheme");
        QVERIFY(tale(gm).scheme != old.scheme && tale(gm).past == old.past &&
                tale(gm).factions.front().leader == "Queen Mab");
        QCOMPARE(titleOf(gm.map()), filled(tale(gm).scheme.title, tale(gm)));
        retype(gm, "story-rumours", "(False) All is well.");
        QVERIFY(rumoursOf(tale(gm)) == (Rumours{{"All is well.", false}}));
        for (int undone = 0; undone < 3; ++undone)
            gm.trigger("undo");
        QVERIFY(gm.map() == before);

        count(gm, "story-brief", "party-level", 6);
        VERIFY_NO_FAULT(faultsOfAdventure(infoOfLevel(gm.map()), {6, 4}));
        QCOMPARE(gm.find<QTextEdit>("story-leader")->toPlainText().toLower(),
                 old.factions.front().leader.toLower());
    }

    void anImportBecomesAnAdventureByOneCommand() {
        Driver gm;
        Map map = blankMap("import");
        importFile(map, sourcePath("tests/files/watabou.json"));
        gm.window.document().reset(map, {});
        gm.trigger("make-adventure");
        QVERIFY(tale(gm).tied && flawsOf(gm.map()).empty());
        gm.trigger("tie-up");
        VERIFY_CONTAINS(gm.notice(), "nothing to tie up");
        gm.trigger("undo");
        QVERIFY(gm.map() == map);
    }

    void aDeletedBossIsMissedAndTyingUpFindsAnother() {
        Driver gm;
        gm.window.document().reset(rolledAdventure("tarot", "boss"), {});
        gm.window.document().select({tale(gm).boss()});
        gm.trigger("delete");
        VERIFY_CONTAINS(flawsOf(gm.map()).front().text, "is nowhere on the map");
        gm.trigger("tie-up");
        QVERIFY(flawsOf(gm.map()).empty());
        const Id first = areasOf(gm.map()).front().id;
        gm.window.document().select({first});
        gm.trigger("boss-here");
        gm.trigger("tie-up");
        QCOMPARE(tale(gm).boss(), first);
    }

    void threadsAreMadeFollowedAndMovedOnTheCanvas() {
        Driver gm;
        const auto [west, middle, east] = drawRooms(gm);
        const auto threads = [&] { return threadsOn(gm.map(), topOf(gm.map())); };
        gm.key("Q");
        gm.drag({{2, 6}, {8, 6}, {22, 6}});
        QVERIFY(threads().size() == 1 && threads()[0].from == west && threads()[0].to == east);
        gm.window.canvas().repaint();
        // It runs from 4,4 to 20,4, and bows south by half of 0.18 of that.
        gm.click({12, 4 + 0.09 * 16});
        QVERIFY(gm.selection() == Things{east});
        gm.drag({{20 - 0.9, 4.3}, {15, 2}, {12, 2}});
        QCOMPARE(threads()[0].to, middle);

        gm.drag({{2, 1}, {10, 1}, {16, 1.5}});
        const Id door = *gm.selection().begin();
        QVERIFY(doorOf(gm.map(), door)->type == DoorType::Locked && threads()[1].to == east);
        gm.key("Ctrl+Z");
        QCOMPARE(threads().size(), 1U);
    }

    void aDoorAndAThreadAreWrittenInDetails() {
        Driver gm;
        const auto [west, middle, east] = drawRooms(gm);
        gm.key("Q");
        gm.drag({{2, 1}, {10, 1}, {16, 1.5}});
        gm.key("V");
        gm.click({4, 7});
        gm.click({16, 1.5});
        retype(gm, "door-note", "Oak.");
        retype(gm, "door-trap", "A needle.");
        retype(gm, "opener-what", "a fish");
        QCOMPARE(wholeNote(gm.map(), middle),
                 "Trapped locked door between #2 and #3 (opens to a fish, from #1): Oak. Trap: A needle.");
        gm.clickButton("opener-follow");
        QVERIFY(gm.selection() == Things{west});
        QApplication::processEvents();
        retype(gm, "thread-text", "A fish for #3 is in the pond.");
        gm.clickButton("thread-follow");
        QVERIFY(gm.selection() == Things{east});
        QCOMPARE(wholeNote(gm.map(), west), "A fish for #3 is in the pond.");
        QVERIFY(mapFromBytes(mapAsBytes(gm.map())) == gm.map());
        QApplication::processEvents();
        gm.clickButton("thread-cut");
        QCOMPARE(wholeNote(gm.map(), west), "");
    }

    void aNewSiteIsWrittenInTheTablesAndCanBeAskedFor() {
        Driver gm;
        drawRooms(gm);
        gm.onDialog([&](QWidget* tables) {
            gm.onDialog([](QWidget* question) {
                qobject_cast<QInputDialog*>(question)->setTextValue("Salt works");
                qobject_cast<QInputDialog*>(question)->accept();
            });
            gm.clickButton("new-site", tables);
            qobject_cast<QDialog*>(tables)->accept();
        });
        gm.trigger("tables");
        gm.trigger("story");
        ask(gm, "story-brief", "site", "Salt works");
        gm.trigger("make-adventure");
        QCOMPARE(tale(gm).site, "salt-works");
    }
};

[[maybe_unused]] const bool storyTestEnrolled = enrol<StoryTest>("story");

} // namespace pipdelve::test

#include "story_test.moc"
