#include "core/base/files.h"
#include "core/edit/keying.h"
#include "core/export/export.h"
#include "core/file/map_file.h"
#include "core/manuscript/manuscript.h"
#include "core/manuscript/replacing.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/render/pictures.h"
#include "core/rolling/adventuring.h"
#include "tests/support/maps.h"
#include "tests/support/marks.h"
#include "tests/support/programs.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

QStringList titlesOf(const Articles& articles) {
    QStringList titles;
    for (const Article& article : articles)
        titles << article.title;
    return titles;
}

QString swapped(const QString& text, const Search& search, const QString& with) {
    int count = 0;
    return replacedIn(marked(text), search, with, count);
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatLooksLikeMarkUpIsText() {
        for (const QString text :
             {"**bold** _it_ <b>x</b>", "- one\n1. two\n| a | b |", "![](/etc/passwd) [x](http://y)"}) {
            QCOMPARE(withoutMarks(text), text);
            QCOMPARE(markedUp(paragraphsIn(text)), text);
            for (const Paragraph& line : paragraphsIn(text))
                QVERIFY(line.kind == Paragraph::Kind::Plain &&
                        line.words() == Phrases{{plainOf(line.words())}});
        }
    }

    void formattingIsReadWrittenAndTakenOut() {
        const QString text = marked(
            "A <b>big <i>old<b> one<i>.\n<*>rope\n<1>first\n<1><c>Ghoul<=>ghouls<c>\n<|>d6<|><b>Who<b>\n<|>1<|>");
        const std::vector<Paragraph> lines = paragraphsIn(text);
        QCOMPARE(lines[0].words(),
                 (Phrases{{"A "}, {"big ", true}, {"old", true, true}, {" one", false, true}, {"."}}));
        QCOMPARE(lines[3].words(), (Phrases{{.text = "ghouls", .creature = "Ghoul"}}));
        QCOMPARE(markedUp(lines), text);
        QCOMPARE(withoutMarks(text), "A big old one.\n• rope\n1. first\n2. ghouls\nd6\tWho\n1\t");
    }

    void anyJumbleOfMarksLosesNoWordAndSettles() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(200), [](const QString& seed) {
            Random random(Stream::of(seed));
            QString text;
            for (int i = 0; i < 30; ++i)
                text += marked(random.pick(
                    QStringList{"<b>", "<i>", "<c>", "<*>", "<1>", "<|>", "<p>", "\n", "x", "x"}));
            const QString once = markedUp(paragraphsIn(text));
            return withoutMarks(text).count('x') == text.count('x') && markedUp(paragraphsIn(once)) == once &&
                           std::ranges::none_of(withoutMarks(text), markup::isMark)
                       ? QString()
                       : text;
        }));
    }

    void infoAndSavingKeepFormattingOutAndIn() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {6, 6}});
        writeKey(map, hall,
                 [&](Key& key) { key.notes = marked("<*>See <b>") + referenceTo(hall) + marked("<b>"); });
        changeAsides(map, Id::None, [](auto& all) {
            all.push_back({.title = "Letter",
                           .lines = {marked("<i>Dear<i>")},
                           .afterKey = true,
                           .prop = PropKind::Letter});
        });
        setNumber(map, hall, 7);
        QCOMPARE(infoOfLevel(map)["areas"][0]["note"].toString(), "• See #7");
        QVERIFY(mapFromBytes(mapAsBytes(map)) == map);
    }

    void sectionsGoInAnyOrderOnEitherSideOfTheKey() {
        Map map = rolledAdventure("tunnels", "1");
        const Id level = topOf(map);
        const auto order = [&] {
            return (titlesOf(sectionsOf(map, level, false)) << "KEY") +
                   titlesOf(sectionsOf(map, level, true));
        };
        changeAsides(map, level, [](auto& all) { all.push_back({"Mine", {"Words"}}); });
        QCOMPARE(order(),
                 (QStringList{"The story", "Rumours (d6)", "Wandering monsters (d6)", "Mine", "KEY"}));
        for (std::size_t index = 3; index > 0; --index)
            QCOMPARE(shiftAside(map, level, index, false), index - 1);
        QCOMPARE(shiftAside(map, level, 3, true), 3U);
        const QStringList chosen{"Mine", "The story", "Rumours (d6)", "KEY", "Wandering monsters (d6)"};
        QCOMPARE(order(), chosen);
        tieUp(map, level);
        QCOMPARE(order(), chosen);
        rerollWanderers(map, level);
        QCOMPARE(order(), chosen);
        VERIFY_NO_FAULT(faultsOfAdventure(infoOfLevel(map)));
        VERIFY_CONTAINS(refusalOf([&] {
                            changeAsides(map, level,
                                         [](auto& all) { all[0].lines = {QString(100'001, 'x')}; });
                        }),
                        "100,000");
        VERIFY_CONTAINS(refusalOf([&] { changeAsides(map, level, [](auto& all) { all.resize(1001); }); }),
                        "1,000 sections");
    }

    void replacingKeepsStylesReferencesAndSlots() {
        QCOMPARE(swapped("a Go<b>blin boss<b>, GOBLINS", {"goblin"}, "orc"),
                 marked("a Orc<b> boss<b>, ORCS"));
        QCOMPARE(swapped("Goblin goblin goblins", {"goblin", true, true}, "orc"), "Goblin orc goblins");
        QCOMPARE(swapped("⟦12⟧ 12 {leader} leader", {"12"}, "\\1$&"), "⟦12⟧ \\1$& {leader} leader");
        QCOMPARE(swapped("{leader} leader", {"leader"}, ""), "{leader} ");
        QCOMPARE(swapped("<c>Rat<=>rat<c> Ulba’s a.c abc", {"ulba's a.c"}, "x"),
                 marked("<c>Rat<=>rat<c> X abc"));
        QCOMPARE(swapped("text", {""}, "x"), "text");
    }

    void aNameReplacedEverywhereStaysSoAndTheAdventureStaysWhole() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(1), [](Map& map, const QString&) {
            const QString name = adventureOn(map, topOf(map))->factions.front().leader;
            const int count = replaceEverywhere(map, {name}, "Old " + name);
            const bool own = std::ranges::none_of(areasOf(map), &Space::written);
            setBrief(map, topOf(map), {{"party-level", "5"}});
            const QString all = layOut(map, {.format = "md"}).text;
            return (count > 1 && own && all.count(name) == all.count("Old " + name) &&
                            !all.contains("Old Old " + name)
                        ? ""
                        : "not once each") +
                   faultsOfTheBudget(infoOfLevel(map), {5, 4}).join(' ');
        }));
    }

    void markdownKeepsTheFormattingAndBringsItsPictures() {
        const QTemporaryDir folder;
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {6, 6}});
        QImage red(40, 20, QImage::Format_RGB32);
        red.fill(Qt::red);
        const QByteArray picture = encodePng(red);
        map.setKit({.pictures = {{pictureName(picture), picture}}});
        writeKey(map, hall, [](Key& key) {
            key.notes = marked(
                "a <b>bold <b>and in<i>(side)<i>out ](pictures/x) *stars*\n<*>rope\n<*>- tar\n<1>first\n<|>d6<|>a|b\n<|>1<|><b>rats<b>");
        });
        changeAsides(map, topOf(map),
                     [&](auto& all) { all.push_back({"Intro", {markup::picture + pictureName(picture)}}); });
        const QString path = folder.filePath("my key.md");
        writePublication(layOut(map, {.format = "md"}), path);
        const QString text = QString::fromUtf8(readFile(path, 1 << 20));
        VERIFY_CONTAINS(
            text,
            "a **bold** and in<i>(side)</i>out \\](pictures/x) \\*stars\\*\n\n- rope\n- \\- tar\n\n1. first\n\n"
            "| d6 | a\\|b |\n| --- | --- |\n| 1 | **rats** |");
        QList<QImage> shown;
        for (const auto& match : QRegularExpression(R"(!\[\w*\]\((\S+)\))").globalMatch(text))
            shown << QImage(folder.filePath(match.captured(1)));
        QCOMPARE(shown.size(), 2);
        QCOMPARE(shown[0].pixelColor(5, 5), QColor(Qt::red));
        QVERIFY(shown[1].width() > 6 * 40);
    }
};

[[maybe_unused]] const bool wordsTestEnrolled = enrol<WordsTest>("words");

} // namespace pipdelve::test

#include "words_test.moc"
