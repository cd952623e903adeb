#include "core/map/graph.h"
#include "core/procedures/drop/state.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/rolling/exploring.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace pipdelve::test {
namespace {

void typeDice(Driver& gm, const QString& faces) {
    gm.key("Ctrl+I");
    gm.type(faces);
    gm.key("Return");
}

/// Answers one die after another, and notes what was asked.
void answerDice(Driver& gm, const QStringList& faces, QStringList& asked) {
    if (faces.isEmpty())
        return;
    gm.onDialog([&gm, faces, &asked](QWidget* dialog) {
        asked << dialog->findChild<QLabel*>("question")->text();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), faces.front());
        answerDice(gm, faces.mid(1), asked);
    });
}

/// A crossing, with a small cave, a large one and a dead end.
void rollSmallCave(Driver& gm) {
    gm.window.document().reset(rolled("cave", "x", {}, {5, 4, 6, 1}), {});
}

} // namespace

class RollingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCardOffersItsOptionsBeforeTheFirstRoll() {
        Driver gm;
        gm.key("Ctrl+N");
        gm.onDialog([&](QWidget* dialog) {
            dialog->findChild<QSpinBox*>("option-columns")->setValue(30);
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("fault")->text(), "the deck has only 56");
            QVERIFY(!dialog->findChild<QPushButton*>("begin")->isEnabled());
            dialog->findChild<QSpinBox*>("option-columns")->setValue(5);
            dialog->findChild<QSpinBox*>("option-rows")->setValue(3);
            gm.clickButton("begin", dialog);
        });
        gm.clickButton("options-tarot");
        VERIFY_CONTAINS(gm.map().all<Roll>().last()->text, "14 cards");
    }

    void anOptionThatComesTooLateSaysSoAndOffersToStartAgain() {
        Driver gm("tarot");
        gm.clickButton("options");
        gm.find<QSpinBox>("option-columns")->setValue(5);
        gm.find<QSpinBox>("option-rows")->setValue(3);
        QTRY_COMPARE(gm.find<QLabel>("too-late")->text(),
                     "This run has begun, so changing “Columns” and “Rows” applies only to the next.");
        gm.key("F5");
        VERIFY_CONTAINS(gm.map().all<Roll>().last()->text, "14 cards");
        QTRY_VERIFY(gm.find<QLabel>("too-late")->isHidden());

        gm.key("Ctrl+R");
        gm.find<QSpinBox>("option-rows")->setValue(1);
        gm.key("Ctrl+R");
        QTRY_VERIFY(gm.find<QPushButton>("again")->isVisible());
        gm.clickButton("again");
        QVERIFY(gm.map().areaCount() == 1 && gm.map().all<Run>().size() == 1 &&
                areasOf(gm.map())[0].key->number == 1);
        VERIFY_CONTAINS(gm.map().all<Roll>().last()->text, "4 cards");
    }

    void anyRunCanStartAgainWhereItBegan() {
        for (const Generator* generator : generators()) {
            Driver gm;
            rollSmallCave(gm);
            const Map cave = gm.map();
            gm.trigger("use-" + generator->info().name);
            gm.clickButton(generator->info().name == "cave" ? "another" : "roll");
            gm.key("Ctrl+R");

            gm.find<QPushButton>("again")->click();
            QVERIFY2(gm.map().all<Run>().size() == 2 && gm.map().all<Run>().last()->steps == 1,
                     qPrintable(generator->info().name));
            QCOMPARE(structuralFault(gm.map()), QString());
            QVERIFY(std::ranges::all_of(areasOf(cave), [&](const Space& area) {
                return gm.map().space(area.id).shape == area.shape;
            }));
        }
    }

    void everyDieCanBeAskedForInWords() {
        Driver gm;
        gm.trigger("use-tunnels");
        gm.clickButton("wait-for-dice");
        gm.answerWithButton("Cancel");
        gm.key("Ctrl+R");
        QVERIFY(gm.map().all<Roll>().empty());
        QStringList asked;
        answerDice(gm, {"1", "2", "4", "3", "6", "5", "3"}, asked);
        gm.key("Ctrl+R");
        QCOMPARE(asked.size(), 7);
        QCOMPARE(asked[0], "Roll a d6 for the first third of the tunnel.");
        QCOMPARE(asked[3], "Roll a d3 for which of those three was the dark die.");
        std::vector<int> faces;
        for (const Die& die : gm.map().all<Roll>().last()->dice)
            faces.push_back(die.face);
        QVERIFY(faces == (std::vector{1, 2, 4, 3, 6, 5, 3}));
    }

    void aClickOnAnExitAndARerollWaitToo() {
        Driver gm;
        gm.trigger("wait-for-dice");
        QStringList asked;
        answerDice(gm, {"5", "2", "3"}, asked);
        gm.key("Ctrl+R");
        gm.key("V");
        gm.click(markerOf(openExits(gm.map(), topOf(gm.map())).back()));
        gm.key("F5");
        QCOMPARE(asked.size(), 3);
        QCOMPARE(gm.map().all<Roll>().last()->dice.at(0).face, 3);
        answerDice(gm, {"4", "4", "1"}, asked);
        gm.find<QSpinBox>("option-min-areas")->setValue(0);
        gm.key("Ctrl+Shift+R");
        QCOMPARE(kindsOf(gm.map()).join(' '), "intersection tunnel small-cave small-cave dead-end");
    }

    void aTypedDieIsReplacedOnlyByTheGm() {
        Driver gm;
        QStringList asked;
        answerDice(gm, {"4"}, asked);
        typeDice(gm, "1");
        QCOMPARE(asked, QStringList{"Roll a d6 for the next area."});
        typeDice(gm, "6");
        QCOMPARE(kindsOf(gm.map()).join(' '), "small-cave large-cave");
    }

    void aRealThrowIsCopiedOntoAnEmptySheet() {
        Driver gm;
        gm.trigger("real-throw");
        const auto state = [&] { return drop::stateOf(*gm.map().all<Run>().begin()); };
        gm.key("Ctrl+R");
        VERIFY_CONTAINS(gm.notice(), "No die lies on the sheet yet");
        for (const auto& [at, die, face] :
             {std::tuple(Point{40, 50}, 1, 3), std::tuple(Point{200, 120}, 5, 17)}) {
            gm.click(state().onMap(at));
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            menu->actions().at(die)->menu()->actions().at(face - 1)->trigger();
            menu->close();
        }
        QVERIFY(state().dice == (drop::Throw{{6, 3, {40, 50}}, {20, 17, {200, 120}}}));
        gm.key("Ctrl+Shift+R");
        QCOMPARE(gm.map().areaCount(), 2);
    }

    void aFinishedMapStaysFinishedWhenContentsAreDrawnAgain() {
        Driver gm;
        rollSmallCave(gm);
        gm.window.document().applyRoll({}, [](Map& map) {
            EnteredDice dice{4};
            rollOn(map, {"cave"}, dice);
        });
        gm.window.document().select({areasOf(gm.map())[1].id});
        gm.key("F7");
        gm.key("Ctrl+R");
        QCOMPARE(gm.map().areaCount(), 5);
    }

    void aPickedPieceIsLaidWhereThePartyWalks() {
        Map map = rolled("cave", "x", {}, {2}, 1);
        EnteredDice none;
        Exploring party(map, {.generator = "geomorph", .pick = geomorph::PiecePick{"Small square room"}},
                        none);
        party.placeAtStart();
        party.goThrough(openExits(map, topOf(map)).front().id);
        QCOMPARE(factsOf(areasOf(map).back())["piece"].toString(), "Small square room");
    }

    void everyKindOfHandEditIsGuardedAgainstAReroll() {
        const std::vector<std::function<void(Driver&, const Space&)>> edits{
            [](Driver& gm, const Space&) { gm.key("Left"); },
            [](Driver& gm, const Space&) { gm.key("Ctrl+T"); },
            [](Driver& gm, const Space&) { gm.key("Ctrl+Shift+H"); },
            [](Driver& gm, const Space& cave) {
                gm.key("D");
                gm.click(gm.map().of<Link>(cave.id).front().portal.at);
            },
            [](Driver& gm, const Space& cave) {
                gm.window.document().select({gm.map().of<Feature>(cave.id).at(0).id});
                gm.key("Del");
            }};
        for (const auto& edit : edits) {
            Driver gm;
            rollSmallCave(gm);
            const Space cave = areasOf(gm.map())[2];
            QVERIFY(atStake(gm.map(), cave.id, Reroll::Branch).empty());
            gm.window.canvas().setFocus();
            gm.window.document().select({cave.id});
            edit(gm, cave);
            gm.window.document().select({cave.id});
            const Map edited = gm.map();
            gm.answerWithButton("Cancel");
            gm.key("F8");
            QVERIFY2(gm.map() == edited, qPrintable(QString::number(&edit - edits.data())));
        }
    }
};

[[maybe_unused]] const bool rollingTestEnrolled = enrol<RollingTest>("rolling");

} // namespace pipdelve::test

#include "rolling_test.moc"
