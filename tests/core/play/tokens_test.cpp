#include "core/adventure/creatures.h"
#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/edit/passages.h"
#include "core/export/export.h"
#include "core/map/key.h"
#include "core/play/deeds.h"
#include "core/play/memory.h"
#include "core/play/rays.h"
#include "core/play/tokens.h"
#include "core/play/turns.h"
#include "core/rolling/exploring.h"
#include "core/rolling/mustering.h"
#include "core/views/figures.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

/// The party is in a hall. Behind a shut door to the east is a long den with three ghouls.
struct Den {
    Den() {
        placeDoor(map, level, {5, 2.5}, {DoorType::Closed});
        writeKey(map, den, [](Key& key) {
            key.name = "Larder";
            key.notes = "A secret of the GM's";
            key.treasure = "A <silver> bell. Its secret is a curse.";
        });
        addCreatures(map, den, {{"Ghoul", "undead", "1d6", 25, {}, {{"HD", "2"}}}, 3});
        party().place({level, hall, {2.5, 2.5}});
    }

    Exploring party() { return {map, {}, none}; }
    std::size_t figures() const { return figuresInSight(map, level, partySight(map)).size(); }

    Map map = blankMap("den");
    Id level = topOf(map);
    Id hall = addBox(map, {{0, 0}, {5, 5}});
    Id den = addBox(map, {{5, 0}, {35, 5}});
    EnteredDice none;
};

} // namespace

class TokensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hitPointsComeFromTheNumbers() {
        const auto of = [](const char* label, const char* text) {
            return hitPointsOf({.stats = {{"AC", "14"}, {label, text}}});
        };
        QVERIFY(of("HP", "22 (5d8)") == 22 && of("Hit Points", "2d6+3") == 10);
        QVERIFY(of("HD", "2") == 9 && of("hd", "3+1*") == 14 && of("HD", "½") == 2 && of("HD", "1-1") == 3);
        QCOMPARE(of("Move", "30"), 1);
    }

    void creaturesAreLaidOutOnTheFloorAndApart() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(1), [](Map& map, const QString&) {
            int listed = 0;
            for (const Space& area : areasOf(map)) {
                for (const Presence& some : area.key->creatures)
                    listed += some.count;
                layOutCreatures(map, area.id);
            }
            Rays rays(map, Rays::Kind::Walking);
            for (const Token& token : map.all<Token>())
                if (!rays.onFloor(*token.position) ||
                    std::ranges::count(map.all<Token>(), token.position, &Token::position) > 1)
                    return token.name + " is in the rock, or on another";
            return listed > 0 && map.all<Token>().size() == listed ? QString() : QString("some are missing");
        }));
    }

    void aScoutSeesByHerOwnLight() {
        Den at;
        layOutCreatures(at.map, at.den);
        at.map.updateGame([](Game& game) { game.rules.dark = true; });
        const Id scout = at.map.put(Token{.name = "Ada"});
        splitOff(at.map, scout);
        at.party().follow(at.level, {{16.5, 2.5}});
        QVERIFY(at.map.game().party->at == (Point{2.5, 2.5}) &&
                whereIs(at.map, scout)->at == (Point{16.5, 2.5}));
        QCOMPARE(at.figures(), 1U);
        setLightOf(at.map, scout, LightKind::Torch);
        QCOMPARE(at.figures(), 4U);
        setLightOf(at.map, scout, std::nullopt);
        at.map.update<Token>(scout, [](Token& token) { token.seesInDark = true; });
        QCOMPARE(at.figures(), 4U);
        rejoin(at.map, scout);
        // She is the party's eyes now, and has no figure of her own.
        QVERIFY(at.figures() == 3 && leadOf(at.map) == Id::None);
    }

    void aNumberTellsOfNoCreatureThatIsUnseen() {
        Den at;
        const std::vector<Id> ghouls = layOutCreatures(at.map, at.den);
        for (const Id lurking : {ghouls[0], ghouls[1]})
            at.map.update<Token>(lurking, [](Token& token) { token.hidden = true; });
        QCOMPARE(at.figures(), 0U);
        at.party().walkTo({6.5, 2.5});
        QCOMPARE(at.figures(), 1U);
        QCOMPARE(titleOf(at.map.get<Token>(ghouls[2])), "Ghoul 1");
    }

    void noTokenIsOnAHandout() {
        Den at;
        at.party().walkTo({6.5, 2.5});
        const Map bare = at.map;
        layOutCreatures(at.map, at.den);
        for (const View view : {View::Player, View::Explored, View::Tabletop}) {
            QStringList warnings;
            const Map shown = viewOf(at.map, view, warnings);
            QVERIFY(shown.all<Token>().empty() && shown.all<Deed>().empty());
            QCOMPARE(pictureOf(at.map, view, 10), pictureOf(bare, view, 10));
        }
    }

    void aFarClickIsWalked() {
        Den at;
        const Id far = addBox(at.map, {{-20, 20}, {-15, 25}});
        digPassage(at.map, at.level, {{2.5, 2.5}, {2.5, 12.5}, {-17.5, 12.5}, {-17.5, 22.5}},
                   {1, Look::Dressed});
        at.party().follow(at.level, {{-16.5, 23.5}});
        QCOMPARE(at.map.game().party->space, far);
        QVERIFY(contains(at.map.get<Visit>(spaceAt(at.map, at.level, {-8, 12.5})).seen, {-8, 12.5}) ||
                isRevealed(at.map, spaceAt(at.map, at.level, {-8, 12.5})));
    }

    void aWalkHaltsWhereThereAreCreatures() {
        Den at;
        const Id far = addBox(at.map, {{35, 0}, {40, 5}});
        placeDoor(at.map, at.level, {35, 2.5}, {DoorType::Closed});
        at.party().follow(at.level, {{37.5, 2.5}});
        QVERIFY(at.map.game().party->space == at.den && at.map.game().party->at.x < 7.5 &&
                !at.map.find<Visit>(far));
        at.party().follow(at.level, {{37.5, 2.5}});
        QVERIFY(at.map.game().party->at == (Point{37.5, 2.5}));
    }

    void theRecapTellsWhatHappenedAndThePreparationIsUntouched() {
        Den at;
        const Key prepared = *at.map.space(at.den).key;
        const std::vector<Id> ghouls = layOutCreatures(at.map, at.den);
        at.party().walkTo({6.5, 2.5});
        for (const Id ghoul : ghouls)
            setHitPoints(at.map, ghoul, 0);
        setHitPoints(at.map, ghouls[0], 2);
        setTaken(at.map, at.den, true);
        noteDown(at.map, "One fled.");
        const QTemporaryDir folder;
        writePublication(layOut(at.map, {.layout = Layout::Recap}), folder.filePath("recap.pdf"));
        const QString recap = textOfPdf(folder.filePath("recap.pdf")).simplified();
        for (const char* part :
             {"Places entered: 2", "2 × Ghoul, for 50 XP", "Larder", "Taken: A <silver> bell", "One fled."})
            VERIFY_CONTAINS(recap, part);
        QVERIFY(!recap.contains("secret") && at.map.space(at.den).key == prepared);
        resetExploration(at.map);
        QVERIFY(at.map.all<Token>().empty() && at.map.all<Deed>().empty());
        VERIFY_CONTAINS(refusalOf([&] { layOut(at.map, {.layout = Layout::Recap}); }), "has seen nothing");
    }
};

[[maybe_unused]] const bool tokensTestEnrolled = enrol<TokensTest>("tokens");

} // namespace pipdelve::test

#include "tokens_test.moc"
