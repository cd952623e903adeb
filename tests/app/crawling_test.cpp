#include "core/file/map_file.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "core/map/slots.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "tests/support/surveyor.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTimer>

namespace pipdelve::test {
namespace {

Point middleOf(Axial hex) {
    return HexGrid().centre(hex);
}

void openRealm(Driver& gm) {
    gm.window.document().reset(rolledRealm("1"), {}, Document::Saved::Yes);
    QApplication::processEvents();
}

Feature firstPlace(const Map& map, SiteKind kind) {
    return *std::ranges::find(map.all<Feature>(), kind, siteKindOf);
}

void typeInto(Driver& gm, const QString& box, const QString& text) {
    QTRY_VERIFY(gm.find<QLineEdit>(box) && gm.find<QLineEdit>(box)->isVisible());
    gm.find<QLineEdit>(box)->selectAll();
    QTest::keyClicks(gm.find<QLineEdit>(box), text);
    gm.window.canvas().setFocus();
}

} // namespace

class CrawlingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowStartsWithARealmAndRollsItToTheEnd() {
        Driver gm("wilderness");
        QCOMPARE(infoOfLevel(gm.map())["hexes"][0]["site"]["rumours"].toArray().size(), 3);
        gm.trigger("roll-all");
        QCOMPARE(gm.map().areaCount(), 140);
        VERIFY_NO_FAULT(faultOfTheLeads(infoOfLevel(gm.map())) + faultOfTheSea(infoOfLevel(gm.map())));
    }

    void aBlankHexMapIsReadyToPaintAndStaysOneWhenThatIsUndone() {
        Driver gm("hexes");
        QVERIFY(isWilderness(gm.map(), topOf(gm.map())) && gm.map().areaCount() == 0);
        gm.click(middleOf({2, 1}));
        QVERIFY(hexAt(gm.map(), topOf(gm.map()), {2, 1}));
        gm.key("Ctrl+Z");
        gm.key("Ctrl+Z");
        QVERIFY(isWilderness(gm.map(), topOf(gm.map())) && gm.map().areaCount() == 0);
    }

    void aCountryIsPaintedNamedAndStockedByHand() {
        Driver gm("hexes");
        const Id level = topOf(gm.map());
        const auto kindAt = [&](Axial at) { return nameOf(kindOf(hexAt(gm.map(), level, at)->terrain)); };
        const int before = gm.map().areaCount();
        gm.key("H");
        gm.chooseSetting("Brush", 2);
        gm.click(middleOf({20, 0}));
        QCOMPARE(gm.map().areaCount(), before + 19);
        gm.chooseSetting("Brush", 0);
        gm.chooseSetting("Kind", 7);
        gm.click(middleOf({20, 0}));
        QVERIFY(hexAt(gm.map(), level, {20, 0})->terrain.vegetation == Vegetation::Open);
        gm.chooseSetting("Brush", 4);
        gm.chooseSetting("Kind", 9);
        gm.click(middleOf({21, 0}));
        QCOMPARE(kindAt({18, 0}) + ' ' + kindAt({20, 0}), "desert lake");
        gm.click(middleOf({40, 0}));
        VERIFY_CONTAINS(gm.notice(), "all round");

        gm.key("O");
        gm.chooseSetting("Kind", 3);
        gm.drag({middleOf({18, 0}), middleOf({19, -1}) + Point{0, 1}, middleOf({20, -2}), middleOf({21, -1}),
                 middleOf({22, -2})});
        QVERIFY(routeOf(*gm.map().all<Feature>().last())->line.size() > 2);
        gm.key("V");
        gm.click(middleOf({20, -2}));
        typeInto(gm, "map-name", "The March");
        QCOMPARE(gm.map().all<Feature>().last()->name, "The March");
        gm.click(middleOf({20, 2}));
        typeInto(gm, "region", "The Glare");
        QCOMPARE(gm.map().get<Tract>(hexAt(gm.map(), level, {18, 1})->tract).name, "The Glare");

        gm.key("S");
        gm.click(middleOf({19, 2}) + Point{1.2, 0.7});
        const Id town = gm.map().all<Feature>().last()->id;
        QCOMPARE(centreOf(gm.map().get<Feature>(town).form), middleOf({19, 2}));
        gm.key("V");
        typeInto(gm, "name", "Oasis");
        gm.trigger("stock-realm");
        const QString entry = wholeNote(gm.map(), hexAt(gm.map(), level, {19, 2})->id);
        QVERIFY2(entry.startsWith("Oasis\n") && entry.contains("Inn."), qPrintable(entry));
        gm.drag({middleOf({19, 2}), middleOf({19, 1}), middleOf({19, 0}) + Point{1, 1}});
        QVERIFY(hexOf(gm.map(), gm.map().get<Feature>(town)) == (Axial{19, 0}));
        VERIFY_CONTAINS(wholeNote(gm.map(), hexAt(gm.map(), level, {19, 0})->id), entry.section('\n', 1, 1));
    }

    void aLairOpensByADoubleClickAndItsMouthLeadsBack() {
        Driver gm;
        openRealm(gm);
        const QByteArray start = mapAsBytes(gm.map());
        const Feature lair = firstPlace(gm.map(), SiteKind::Lair);
        gm.doubleClick(lair.symbol()->at);
        const Id inside = gm.window.document().level();
        QCOMPARE(adventureOn(gm.map(), inside)->past.place, lair.name);
        gm.doubleClick(centreOf(gm.map().get<Feature>(gm.map().get<Feature>(lair.id).leadsTo).form));
        QCOMPARE(gm.window.document().level(), lair.level);
        gm.key("Ctrl+Z");
        QVERIFY(mapAsBytes(gm.map()) == start);
    }

    void thePartyWalksInAndThePlayersThenKnowOfIt() {
        Driver gm;
        openRealm(gm);
        const Feature lair = firstPlace(gm.map(), SiteKind::Lair);
        gm.pickFromMenu(lair.symbol()->at, "Put the party here");
        gm.key("Y");
        gm.key("Return");
        QVERIFY(adventureOn(gm.map(), gm.map().game().party->level) &&
                !gm.map().get<Feature>(lair.id).gmOnly);
    }

    void theKeyListsWhatHoldsSomethingAndFindsTownsAndAHexHasItsOwnMenu() {
        Driver gm;
        openRealm(gm);
        gm.key("Ctrl+F");
        const auto* list = gm.find<QListWidget>("key");
        const QJsonObject level = infoOfLevel(gm.map());
        QTRY_COMPARE(list->count(),
                     static_cast<int>(hexesWithSites(level).size()) + gm.map().all<Tract>().size());
        gm.type("; town");
        QTRY_COMPARE(static_cast<std::size_t>(list->count()), hexesWithSites(level, {"town"}).size());
        const Hex empty = *std::ranges::find_if(gm.map().all<Hex>(), [&](const Hex& hex) {
            return !hex.terrain.isWater() && !holdsSomething(gm.map(), hex) &&
                   routesIn(gm.map(), hex.level, hex.at).empty();
        });
        QStringList offered;
        QTimer::singleShot(0, &gm.window, [&] {
            for (const QAction* action : QApplication::activePopupWidget()->actions())
                offered << action->text();
        });
        gm.pickFromMenu(middleOf(empty.at), "Put the party here");
        QVERIFY2(offered.contains("Roll a place here") && offered.filter("geomorph").isEmpty(),
                 qPrintable(offered.join(',')));
    }
};

[[maybe_unused]] const bool crawlingTestEnrolled = enrol<CrawlingTest>("crawling");

} // namespace pipdelve::test

#include "crawling_test.moc"
