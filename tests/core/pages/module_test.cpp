#include "core/adventure/creatures.h"
#include "core/adventure/handwork.h"
#include "core/edit/keying.h"
#include "core/export/export.h"
#include "core/export/png.h"
#include "core/file/map_file.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/render/lettering.h"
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

struct Printed {
    QString text;
    Box box; ///< from the foot of its descenders to the top of its capitals
    double points = 0;
};

/// All the words of a page, but for those of a drawing of the map.
std::vector<Printed> wordsOn(const Page& page) {
    std::vector<Printed> words;
    for (const Panel& panel : page.panels)
        for (const auto& item : panel.drawing->layer(Layer::Labels))
            if (const auto* text = std::get_if<Lettering>(&item->mark); text && panel.scale == 1) {
                const Point start = panel.transform()(startOf(*text));
                words.push_back({text->text,
                                 {start - Point{0, 0.7 * text->size},
                                  start + Point{widthOf(text->text, text->face), 0.22} * text->size},
                                 Millimetres{text->size}.points()});
            }
    return words;
}

QString textOf(const std::vector<Page>& pages) {
    QStringList all;
    for (const Page& page : pages)
        for (const Printed& each : wordsOn(page))
            all << each.text;
    return all.join(' ');
}

QString faultOfTheSheet(const Page& page) {
    constexpr double pixels = 4; // to the millimetre
    const QImage map =
        renderPage({page.paper, page.colour, {page.panels.front()}}, pixels,
                   (QSizeF(page.paper.width.value, page.paper.height.value) * pixels).toSize());
    const std::vector<Printed> words = wordsOn(page);
    for (const Printed& each : words) {
        if (each.points < 7.995 || !page.paper.box().grown(-6).contains(each.box))
            return "too small, or off the page: " + each.text;
        for (const Printed& other : words)
            if (&other != &each && other.box.grown(-0.12).touches(each.box.grown(-0.12)))
                return QString("“%1” is over “%2”").arg(each.text, other.text);
        for (int y = static_cast<int>(each.box.low.y * pixels); y < each.box.high.y * pixels; ++y)
            for (int x = static_cast<int>(each.box.low.x * pixels); x < each.box.high.x * pixels; ++x)
                if (map.pixel(x, y) != page.colour)
                    return "over the map: " + each.text;
    }
    return {};
}

QString lettersOf(QString text) {
    return text.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

/// A word of its own for each number, in Latin, Arabic or Chinese letters.
QString wordFor(int number) {
    // Chinese may break between any two letters.
    if (number % 3 == 2)
        return QChar(0x5000 + number / 3);
    const QString letters = number % 3 == 0 ? "bcdfghjkmn" : "بتثجحخسشصض";
    QString word = number % 3 == 0 ? "zq" : "قك";
    for (const QChar digit : QString::number(number).rightJustified(4, '0'))
        word += letters[digit.digitValue()];
    return word;
}

/// Returns how many words it has written.
int writeLongKey(Map& map, Random& random) {
    int count = 0;
    const auto some = [&](int most) {
        QStringList words;
        // A run of one script, with a word of another here and there.
        const int script = random.below(3);
        for (int i = random.below(most); i >= 0; --i) {
            count += random.chance(0.85) ? (script - count % 3 + 3) % 3 : 0;
            words << (random.chance(0.1) ? marked("<b>%1<b>")
                                         : (random.chance(0.1) ? marked("<i>%1<i>") : "%1"))
                         .arg(wordFor(count++));
        }
        return words.join(' ');
    };
    const auto text = [&] {
        QStringList lines;
        for (int part = random.below(4); part >= 0; --part) {
            const QString start = marked(random.pick(QStringList{"", "<*>", "<1>", "<|>"}));
            for (int line = random.below(4); line >= 0; --line) {
                lines << start + some(start.isEmpty() ? 30 : 8);
                for (int cell = 0; cell < 2 && start == markup::cell; ++cell)
                    lines.last() += start + some(4);
            }
        }
        return lines.join('\n');
    };
    for (const Space& area : areasOf(map))
        writeKey(map, area.id, [&](Key& key) {
            key.name = QString("Heading%1").arg(key.number);
            for (const auto field : keyTexts)
                key.*field = random.chance(0.6) || field == &Key::notes ? text() : QString();
        });
    for (const Id owner : {Id::None, topOf(map)})
        changeAsides(map, owner, [&](auto& all) {
            all.push_back({.title = "Heading0", .lines = text().split('\n'), .afterKey = owner == Id::None});
        });
    return count;
}

} // namespace

class ModuleTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const Publication& publication) {
        writePublication(publication, m_folder.filePath("out.pdf"));
        return m_folder.filePath("out.pdf");
    }

private Q_SLOTS:
    void nineInTenAdventuresFitOneSheetWithNothingOverAnything() {
        std::atomic<int> tried = 0;
        std::atomic<int> fitted = 0;
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [&](Map& map, const QString&) {
            QString fault;
            for (const char* paper : {"a4", "letter"}) {
                Publication sheet;
                ++tried;
                if (refusalOf([&] {
                        sheet = layOut(map, {.layout = Layout::OnePage, .paper = paperNamed(paper)});
                    }).contains("8 pt"))
                    continue;
                ++fitted;
                fault += sheet.pages.size() == 1 ? faultOfTheSheet(sheet.pages.front()) : "not one page";
                const QString all = lettersOf(textOf(sheet.pages));
                const QJsonObject level = infoOfLevel(map);
                QStringList needed{level["adventure"]["hook"].toString()};
                for (const Space& area : areasOf(map)) {
                    needed << area.key->name;
                    if (area.id == adventureOn(map, topOf(map))->boss())
                        needed << shownText(map, area.key->monsters).split('\n');
                    needed
                        << shownText(map, area.key->notes).split('\n').filter(QRegularExpression("^Trap:"));
                }
                for (const QString& each : needed)
                    fault += all.contains(lettersOf(each)) ? "" : "left out: " + each;
            }
            return fault;
        }));
        qInfo("%d of %d fit", fitted.load(), tried.load());
        QVERIFY(fitted * 10 >= tried * 9);
    }

    void textOverTheMapOrOtherTextWouldBeNoticed() {
        const Page page = layOut(rolledAdventure("cave", "1"), {.layout = Layout::OnePage}).pages.at(0);
        Page doubled = page;
        doubled.panels.push_back(page.panels.at(1));
        VERIFY_CONTAINS(faultOfTheSheet(doubled), "is over");
        Page moved = page;
        moved.panels.front().corner.y = 20;
        VERIFY_CONTAINS(faultOfTheSheet(moved), "over the map");
    }

    void whereThereIsRoomEachEntryIsNearestItsOwnRoom() {
        Map map = blankMap("x");
        for (const Point corner : {Point{20, 20}, {0, 0}, {0, 20}, {20, 0}})
            writeKey(map, addBox(map, {corner, corner + Point{8, 8}}),
                     [](Key& key) { key.notes = "A few words."; });
        const Page page = layOut(map, {.layout = Layout::OnePage}).pages.at(0);
        for (const Space& area : areasOf(map)) {
            const Point entry =
                std::ranges::find(page.anchors, referenceTo(area.id), &Anchor::name)->at + Point{15, 0};
            QCOMPARE(std::ranges::min(areasOf(map), {},
                                      [&](const Space& each) {
                                          return distance(
                                              page.panels.front().transform()(heartOf(each.shape)), entry);
                                      })
                         .id,
                     area.id);
        }
    }

    void theGmsWordsAreNeverLeftOutAndTooManyAreRefusedWithARemedy() {
        Map map = rolled("tunnels", "1", fewAreas("tunnels"));
        const auto write = [&](int words) {
            for (const Space& area : areasOf(map))
                writeKey(map, area.id, [&](Key& key) {
                    key = {.number = key.number,
                           .notes = QString("zebra ").repeated(words / map.areaCount())};
                });
            return words / map.areaCount() * map.areaCount();
        };
        const auto printed = [&](const char* paper, bool twoSided) {
            return layOut(map, {.layout = Layout::OnePage, .twoSided = twoSided, .paper = paperNamed(paper)})
                .pages;
        };
        const int few = write(1200);
        QCOMPARE(textOf(printed("a4", false)).count("zebra"), few);
        const int many = write(3000);
        VERIFY_CONTAINS(refusalOf([&] { printed("a4", false); }), "larger paper or two sides");
        for (const auto& [pages, sides] :
             {std::pair(printed("a4", true), 2U), std::pair(printed("a3", false), 1U)}) {
            QCOMPARE(pages.size(), sides);
            QCOMPARE(textOf(pages).count("zebra"), many);
            VERIFY_NO_FAULT(faultOfTheSheet(pages.front()));
        }
    }

    void everyWordOfALongKeyIsInTheBookletOnceAndNoHeadingIsStranded() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(4), [&](const QString& seed) {
            Map map = rolled("tunnels", seed, {{"min-areas", "14"}, {"max-areas", "14"}});
            Random random(Stream::of(seed));
            const int count = writeLongKey(map, random);
            const QString key = layOut(map, {.format = "md"}).text;
            const Paper paper = paperNamed(QStringList{"a4", "half-letter"}[seed.toInt() % 2]);
            const Publication booklet = layOut(map, {.layout = Layout::Booklet, .paper = paper});
            const QString path = m_folder.filePath(seed + ".pdf");
            writePublication(booklet, path);
            const QString laidOut = lettersOf(textOf(booklet.pages));
            // Poppler gives Arabic in its joined forms, and not always in order.
            const QString read =
                runProgram("pdftotext", {"-raw", path, "-"}).out.normalized(QString::NormalizationForm_KC);
            // Where a letter is also a radical, Qt may name the radical.
            auto radicals = read.count(QRegularExpression("[\u2E80-\u2EFF]"));
            int found = 0;
            for (int number = 0; number < count; ++number) {
                const QString word = wordFor(number);
                const qsizetype wanted = key.count(word);
                found += static_cast<int>(wanted);
                if (laidOut.count(word) != wanted ||
                    (number % 3 != 1 && read.count(word) != wanted && (number % 3 == 0 || --radicals < 0)))
                    return QString("word %1 is there %2 times, and is read %3 times")
                        .arg(number)
                        .arg(laidOut.count(word))
                        .arg(read.count(word));
            }
            int headings = 0;
            for (const Page& page : booklet.pages) {
                const std::vector<Printed> words = wordsOn(page);
                for (const Printed& each : words) {
                    const auto follows = [&](const Printed& other) {
                        return other.box.low.y > each.box.high.y && other.box.low.y < each.box.high.y + 9 &&
                               (paper.width.value < 150 || (other.box.low.x < 105) == (each.box.low.x < 105));
                    };
                    // The contents have it too, in type about as small as the page's number.
                    const bool heading = each.text.startsWith("Heading") &&
                                         each.box.height() > 1.1 * words.back().box.height();
                    headings += heading ? 1 : 0;
                    if (heading && std::ranges::none_of(words, follows))
                        return "stranded: " + each.text;
                    if (page.paper != paper || !paper.box().grown(-7).contains(each.box))
                        return "off the page: " + each.text;
                }
            }
            return found > 1000 && headings > 14 && booklet.warnings.isEmpty()
                       ? QString()
                       : "too few words, or " + booklet.warnings.join(' ');
        }));
    }

    void aBookletHasTheStoryFirstAndLinksThatLeadToTheirEntries() {
        const Map map = rolledAdventure("geomorph", "2");
        const QString path = written(layOut(map, {.layout = Layout::Booklet, .paper = paperNamed("a4")}));
        QCOMPARE(runProgram("qpdf", {"--check", path}).status, 0);
        const QJsonObject pdf = runProgram("qpdf", {"--json", path}).json();
        QStringList bookmarks;
        for (const auto& each : pdf["outlines"].toArray()) {
            const QString page = QString::number(each.toObject()["destpageposfrom1"].toInt());
            bookmarks << each.toObject()["title"].toString();
            const QString name = bookmarks.last().section(". ", -1);
            QVERIFY2(name == "Map" ||
                         runProgram("pdftotext", {"-f", page, "-l", page, path, "-"}).out.contains(name),
                     qPrintable(name));
        }
        QCOMPARE(bookmarks.mid(0, 4),
                 (QStringList{"The story", "Rumours (d6)", "Wandering monsters (d6)", "Map"}));
        QCOMPARE(bookmarks.size(), 4 + map.areaCount() + 1);
        QCOMPARE(bookmarks.last(), "Creatures");

        // Poppler says which words lie under each link, and the page that it leads to.
        const QString html = runProgram("pdftohtml", {"-xml", "-stdout", "-i", path}).out;
        std::map<QString, std::set<int>> targets;
        for (const auto& link :
             QRegularExpression("href=\"[^\"]*#(\\d+)\">(?:<b>)?(#?\\d+)\\b").globalMatch(html))
            targets[link.captured(2)].insert(link.captured(1).toInt());
        int references = 0;
        for (const auto& each : pdf["outlines"].toArray())
            if (const QString number = each.toObject()["title"].toString().section('.', 0, 0);
                number.toInt() > 0) {
                const int page = each.toObject()["destpageposfrom1"].toInt();
                QVERIFY2(targets[number].contains(page), qPrintable(number));
                references += static_cast<int>(targets['#' + number].size());
                QVERIFY(targets['#' + number].empty() || targets['#' + number] == std::set{page});
            }
        QVERIFY(references > 4);
    }

    void aLongBookletHasContentsWithTheRightPages() {
        Map map = rolled("tunnels", "1", {{"min-areas", "14"}, {"max-areas", "14"}});
        const ExportOptions options{.layout = Layout::Booklet, .paper = paperNamed("a4")};
        QVERIFY(!textOf(layOut(map, options).pages).contains("Contents"));
        for (const Space& area : areasOf(map))
            writeKey(map, area.id, [](Key& key) {
                std::tie(key.name, key.notes) =
                    std::pair(QString("Name%1x").arg(key.number), QString("zebra ").repeated(800));
            });
        const std::vector<Page> pages = layOut(map, options).pages;
        for (const Space& area : areasOf(map)) {
            const auto home = std::ranges::find_if(pages.begin() + 1, pages.end(), [&](const Page& page) {
                return textOf({page}).contains(area.key->name);
            });
            const std::vector<Printed> words = wordsOn(pages.front());
            const Box line = std::ranges::find_if(words, [&](const Printed& each) {
                                 return each.text.endsWith(area.key->name);
                             })->box;
            const auto number = std::ranges::find_if(words, [&](const Printed& each) {
                return each.text.toInt() > 0 && std::abs(each.box.low.y - line.low.y) < 0.1 &&
                       each.box.low.x > line.high.x && each.box.low.x < line.low.x + 90;
            });
            QCOMPARE(number->text.toInt(), home - pages.begin() + 1);
        }
    }

    void areasWithNothingToSayShareALine() {
        Map map = blankMap("x");
        for (const double left : {0, 10})
            addBox(map, {{left, 0}, {left + 4, 4}});
        std::set<double> lines;
        for (const Printed& each : wordsOn(layOut(map, {.layout = Layout::Booklet}).pages.at(0)))
            if (each.text.contains("20 × 20"))
                lines.insert(each.box.low.y);
        QCOMPARE(lines.size(), 1U);
    }

    void foldedSheetsComeOutInOrder() {
        Map map = rolled("cave", "x", {}, {5, 4, 2, 6, 1});
        writeKey(map, areasOf(map)[0].id, [](Key& key) { key.notes = QString("zebra ").repeated(3600); });
        const std::vector<Page> sides =
            layOut(map, {.layout = Layout::Booklet, .folded = true, .paper = paperNamed("a4")}).pages;
        QStringList folios;
        for (const Page& side : sides) {
            QCOMPARE(side.paper, paperNamed("297x210mm"));
            QStringList halves{"-", "-"};
            for (const Printed& each : wordsOn(side))
                if (each.box.low.y > 198 && each.text.toInt() > 0)
                    halves[each.box.low.x < 148.5 ? 0 : 1] = each.text;
            folios << halves.join(' ');
        }
        QCOMPARE(folios, (QStringList{"8 1", "2 7", "6 3", "4 5"}));
    }

    void propsSayOnlyWhatThePlayersMayRead() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [](Map& map, const QString&) {
            const std::vector<Space> areas = areasOf(map);
            for (const Space& area : areas)
                writeKey(map, area.id, [](Key& key) {
                    for (const auto field : keyTexts)
                        key.*field += "\nHidden here: a note, “XSECRET is the word, and nothing else is”.";
                });
            addCreatures(map, areas[0].id,
                         {{"XSECRET", "XSECRET", "1", 10, "XSECRET", {{"AC", "XSECRET"}}}, 2});
            const Id thread = tieThread(map, ThreadKind::Clue, areas[0].id, areas[1].id);
            rewordThread(map, topOf(map), thread, &Thread::from, "{spot}: “XSECRET”");
            for (const Id owner : {Id::None, topOf(map)})
                changeAsides(map, owner, [](auto& all) {
                    all.push_back({"XSECRET", {"XSECRET"}});
                    all.push_back({.title = "XSECRET", .lines = {"Come at once."}, .prop = PropKind::Letter});
                });
            const auto printed = [&](Layout layout, View view) {
                return textOf(layOut(map, {.view = view, .layout = layout}).pages);
            };
            const QString props = printed(Layout::Props, View::Player);
            QString fault =
                props.count("Come at once.") == 2 && !props.contains('#') ? "" : "the letters are wrong";
            // The GM's own sheet names the two letters and the creature, outside the cut lines.
            fault += printed(Layout::Props, View::Gm).count("XSECRET") == 3 ? "" : "more than the labels";
            const Adventure& story = *adventureOn(map, topOf(map));
            QStringList secrets{"XSECRET"};
            for (const QString& each :
                 {story.scheme.want, story.scheme.doom, story.scheme.ending, story.factions.front().weakness})
                secrets << filled(each, story);
            for (const Space& area : areas)
                for (const Remark& remark : area.contents->remarks)
                    if (remark.kind != Remark::Kind::Find && remark.text.size() > 20)
                        secrets << filled(remark.text, story).right(40);
            QString others = layOut(map, {.format = "md", .view = View::Player}).text;
            for (const Layout layout : {Layout::OnePage, Layout::Booklet})
                others += printed(layout, View::Player);
            fault += others.contains("Come at once") ? "a prop is out early" : "";
            const QString all = lettersOf(props + others + printed(Layout::Tonight, View::Player));
            for (const QString& secret : secrets)
                fault += all.contains(lettersOf(secret), Qt::CaseInsensitive) ? "leaked: " + secret : "";
            return fault;
        }));
    }

    void aNoticeNamesTheHooksReward() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [](Map& map, const QString&) {
            const Adventure& story = *adventureOn(map, topOf(map));
            const QString sum =
                QRegularExpression("[\\d,]+ gold").match(filled(story.scheme.hook, story)).captured();
            const QString props = textOf(layOut(map, {.layout = Layout::Props}).pages);
            return !story.scheme.notice.isEmpty() &&
                           (!story.scheme.notice.contains("{reward}") || props.contains(sum))
                       ? QString()
                       : props;
        }));
    }

    void countersAreTrueToScale() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {6, 6}});
        VERIFY_CONTAINS(refusalOf([&] { layOut(map, {.layout = Layout::Props}); }), "no props");
        addCreatures(map, hall, {{.name = "Ogre", .stats = {{"Size", "Large"}}}, 1});
        addCreatures(map, hall, {{.name = "Rat"}, 3});
        for (const Counters kind : {Counters::Flat, Counters::Standing}) {
            std::multiset<long> widths;
            const Page page =
                layOut(map, {.layout = Layout::Props, .counters = kind, .square = {30}}).pages.at(0);
            for (const Panel& panel : page.panels)
                for (const auto& cut : panel.drawing->layer(Layer::Numbers)) {
                    widths.insert(std::lround(cut->box.width() * panel.scale));
                    QCOMPARE(cut->box.height() > 3 * cut->box.width(), kind == Counters::Standing);
                }
            QCOMPARE(widths, (std::multiset<long>{30, 30, 30, 60}));
        }
    }

    void tonightsPackHasItsFourPartsAndNothingOnTheBackOfAHandout() {
        const Map map = rolledAdventure("tarot", "3");
        const Paper paper = paperNamed("a4");
        const Publication pack = layOut(map, {.layout = Layout::Tonight, .twoSided = true, .paper = paper});
        const auto pagesOf = [&](Layout layout) {
            return static_cast<int>(layOut(map, {.layout = layout, .paper = paper}).pages.size());
        };
        const int booklet = (pagesOf(Layout::Booklet) + 1) / 2;
        QCOMPARE(pack.parts.size(), 4U);
        QCOMPARE(pack.parts[0].second, booklet);
        QCOMPARE(pack.parts[1].second, 1);
        QCOMPARE(pack.parts[2].second, pagesOf(Layout::Props));
        QCOMPARE(pack.sheetsOfPaper(), booklet + 1 + pack.parts[2].second + pack.parts[3].second);
        for (int page = 2 * booklet; page < std::ssize(pack.pages); ++page)
            QCOMPARE(pack.pages[page].panels.empty(), page % 2 == 1);
        const Panel& battle = pack.pages[pack.pages.size() - 2].panels.at(0);
        QCOMPARE(battle.scale, 25.4);
        QVERIFY(battle.window.touches(bounds(map.space(adventureOn(map, topOf(map))->boss()).shape)));
        QVERIFY(battle.drawing->layer(Layer::Numbers).empty());
        QCOMPARE(runProgram("qpdf", {"--check", written(pack)}).status, 0);
    }

    void theCommandLineHasTheNewLayoutsAndRefusesWhatDoesNotGoTogether() {
        const QString map = m_folder.filePath("m.pipdelve");
        saveMap(rolledAdventure("cave", "1"), map);
        const auto run = [&](const QString& words, const char* suffix = "pdf") {
            return runCli(
                QStringList{"export", map, "-o", m_folder.filePath(QString("m.") + suffix), "--layout"} +
                words.split(' '));
        };
        for (const char* words : {"one-page", "one-page --two-sided", "props --counters standing",
                                  "booklet --folded --paper letter", "tonight"})
            QVERIFY2(run(words).status == 0, words);
        for (const char* words :
             {"fit --folded", "booklet --two-sided", "props --counters round", "one-page --paper 100x100mm"})
            QVERIFY2(run(words).status == 2, words);
        VERIFY_CONTAINS(run("props", "png").err, "only for a PDF");
    }
};

[[maybe_unused]] const bool moduleTestEnrolled = enrol<ModuleTest>("module");

} // namespace pipdelve::test

#include "module_test.moc"
