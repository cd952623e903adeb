#include "core/adventure/creatures.h"
#include "core/base/files.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/export/export.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/render/pictures.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/marks.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QInputDialog>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTextEdit>

namespace pipdelve::test {
namespace {

std::array<Id, 2> twoRooms(Driver& gm) {
    Map map = blankMap("rooms");
    const std::array rooms{addBox(map, {{0, 0}, {8, 8}}), addBox(map, {{12, 0}, {20, 8}})};
    gm.window.document().reset(map, {});
    QApplication::processEvents();
    return rooms;
}

template <class T>
T* inView(Driver& gm, const QString& name) {
    QApplication::processEvents();
    for (T* each : gm.window.findChildren<T*>(name))
        if (each->isVisible())
            return each;
    return nullptr;
}

QTextEdit* notesOfFirstRoom(Driver& gm) {
    gm.click({4, 4});
    auto* box = inView<QTextEdit>(gm, "notes");
    box->setFocus();
    return box;
}

/// What is between braces is a key.
void typeWithKeys(Driver& gm, const QString& script) {
    for (const QString& part : script.split('{')) {
        if (part.contains('}'))
            gm.key(part.section('}', 0, 0));
        gm.type(part.section('}', -1));
    }
}

void pickItem(Driver& gm, int index) {
    gm.onDialog([index](QWidget* dialog) {
        for (int step = 0; step < index; ++step)
            QTest::keyClick(dialog->findChild<QListView*>(), Qt::Key_Down);
        qobject_cast<QDialog*>(dialog)->accept();
    });
}

QStringList outlineOf(Driver& gm) {
    const auto* list = inView<QListWidget>(gm, "outline");
    QStringList lines;
    for (int row = 0; row < list->count(); ++row)
        lines << list->item(row)->text();
    return lines;
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString redPicture() {
        QImage red(60, 40, QImage::Format_RGB32);
        red.fill(Qt::red);
        writeFile(m_folder.filePath("red.png"), encodePng(red));
        return m_folder.filePath("red.png");
    }

private Q_SLOTS:
    void theUsualKeysFormatAndItComesBackAsItWas() {
        Driver gm;
        const auto [hall, cell] = twoRooms(gm);
        notesOfFirstRoom(gm);
        typeWithKeys(
            gm,
            "A **b** {Ctrl+B}bold{Ctrl+B} {Ctrl+I}word{Ctrl+I} #2{Return}{Ctrl+Shift+L}rope{Return}tar{Return}{Return}"
            "{Ctrl+Shift+N}first{Return}{Return}Roll:{Ctrl+Shift+T}d6{Tab}Who{Tab}1{Tab}rats{Tab}2{Tab}bats{Tab}{Return}End");
        const QString wanted =
            marked(
                "A **b** <b>bold<b> <i>word<i> %1\n<*>rope\n<*>tar\n<1>first\nRoll:\n<|>d6<|>Who\n<|>1<|>rats\n<|>2<|>bats\nEnd")
                .arg(referenceTo(cell));
        QCOMPARE(gm.map().space(hall).key->notes, wanted);
        gm.click({16, 4});
        notesOfFirstRoom(gm);
        typeWithKeys(gm, "{Ctrl+End}!");
        QCOMPARE(gm.map().space(hall).key->notes, wanted + '!');
        gm.click({16, 4});
        while (gm.window.document().history().done() > 0)
            gm.key("Ctrl+Z");
        QCOMPARE(gm.map().space(hall).key->notes, "");
    }

    void theButtonsFormatAndLink() {
        Driver gm;
        const auto [hall, cell] = twoRooms(gm);
        gm.window.document().apply("Add",
                                   [id = cell](Map& map) { addCreatures(map, id, {{.name = "Ghoul"}, 2}); });
        QTextEdit* box = notesOfFirstRoom(gm);
        typeWithKeys(gm, "Run{Ctrl+A}");
        gm.clickButton("format-bold");
        typeWithKeys(gm, "{End}{Ctrl+B} to ");
        pickItem(gm, 1);
        gm.clickButton("format-link");
        box->setFocus();
        gm.type(" from a ");
        pickItem(gm, 0);
        gm.clickButton("format-creature");
        box->setFocus();
        gm.type(".");
        QCOMPARE(gm.map().space(hall).key->notes,
                 marked("<b>Run<b> to %1 from a <c>Ghoul<=>Ghoul<c>.").arg(referenceTo(cell)));
        QTextCursor cursor = box->document()->find("#");
        QTest::mouseClick(box->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          box->cursorRect(cursor).center());
        QCOMPARE(gm.selection(), Things{cell});
    }

    void pastedTextKeepsOnlyWhatIsOfferedAndLoadsNothing() {
        Driver gm;
        const Id hall = twoRooms(gm)[0];
        const QString sheet = m_folder.filePath("bold.css");
        writeFile(sheet, "p { font-weight: bold; }");
        auto* data = new QMimeData;
        data->setHtml(
            QString(
                "<head><link rel=stylesheet type=text/css href='%1'></head><h1>Title</h1><p style='color:red;font-size:40pt'><u>a</u> <em>b</em> "
                "<a href='file:///x'>c</a></p><p><img src='%2'></p><ul><li>d</li></ul><ol><li>e</li></ol>"
                "<table><tr><td>f<br>g<td>h</table><script>i</script>")
                .arg(sheet, redPicture()));
        QApplication::clipboard()->setMimeData(data);
        QTextEdit* box = notesOfFirstRoom(gm);
        gm.key("Ctrl+V");
        QCOMPARE(gm.map().space(hall).key->notes, marked("<b>Title<b>\na <i>b<i> c\n<*>d\n<1>e\n<|>f g<|>h"));
        QVERIFY(!box->toHtml().contains(QRegularExpression("<img|href|#ff0000|40pt")));
    }

    void theRollerFoldsAwayForWritingAndComesBackWithARoll() {
        Driver gm;
        twoRooms(gm);
        notesOfFirstRoom(gm);
        QVERIFY(inView<QLineEdit>(gm, "dice"));
        gm.type("x");
        QVERIFY(!inView<QLineEdit>(gm, "dice"));
        gm.clickButton("roll");
        QVERIFY(inView<QLineEdit>(gm, "dice"));
    }

    void noTwoCommandsShareAKey() {
        const Driver gm;
        std::map<QString, QString> owners;
        for (const QAction* action : gm.window.findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts())
                QVERIFY2(action->shortcutContext() == Qt::WidgetShortcut ||
                             owners.emplace(keys.toString(), action->text()).second,
                         qPrintable(keys.toString()));
        QVERIFY(owners.contains("F12"));
    }

    void noBoxCoversAnotherAndAPropIsFoundInTheAreaInHand() {
        Driver gm;
        const Map map = rolledAdventure("tunnels", "1");
        const Id boss = adventureOn(map, topOf(map))->boss();
        gm.window.document().reset(map, {});
        gm.key("F12");
        gm.window.document().reveal(boss);
        QTest::qWait(50);
        const auto parts = inView<QTextEdit>(gm, "notes")
                               ->parentWidget()
                               ->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        const auto coversAnother = [&](const QWidget* one) {
            return std::ranges::any_of(parts, [&](const QWidget* other) {
                return one != other && one->isVisible() && other->isVisible() &&
                       one->geometry().intersects(other->geometry());
            });
        };
        QTRY_VERIFY(std::ranges::none_of(parts, coversAnother));
        gm.clickButton("add-prop");
        gm.type("Flee");
        VERIFY_CONTAINS(layOut(gm.map(), {.format = "md"}).text, "**Prop.** Flee");
        QCOMPARE(propsOf(gm.map(), topOf(map)).back().label,
                 QString("Found in #%1").arg(map.space(boss).key->number));
    }

    void oldTextStaysTextAndLookingChangesNothing() {
        Driver gm;
        const Id hall = twoRooms(gm)[0];
        const QString text = "**a** <b>b</b> <img src=x>\n\n- c\u00A0d\te";
        gm.window.document().apply(
            "Write", [&](Map& map) { writeKey(map, hall, [&](Key& key) { key.notes = text; }); });
        const Map before = gm.map();
        QCOMPARE(notesOfFirstRoom(gm)->document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
                 text);
        gm.key("F12");
        QTest::qWait(20);
        QVERIFY(gm.map() == before);
    }

    void sectionsAreWrittenMovedAndDeletedInTheWritingView() {
        Driver gm;
        twoRooms(gm);
        gm.key("F12");
        gm.clickButton("add-section");
        typeWithKeys(gm, "Intro{Return}Once upon #2");
        gm.answerWithFile(redPicture());
        gm.clickButton("format-picture");
        const Aside intro = asidesOf(gm.map(), topOf(gm.map())).at(0);
        QCOMPARE(shownText(gm.map(), intro.lines.at(0)), "Once upon #2");
        QCOMPARE(intro.lines.at(1), markup::picture + gm.map().kit().pictures.begin()->first);
        gm.clickButton("add-prop");
        typeWithKeys(gm, "Note{Return}Flee");
        QCOMPARE(outlineOf(gm), (QStringList{"Intro", "1", "2", "Note (prop)"}));
        gm.clickButton("section-earlier");
        gm.clickButton("section-earlier");
        QCOMPARE(outlineOf(gm), (QStringList{"Note (prop)", "Intro", "1", "2"}));
        QCOMPARE(inView<QTextEdit>(gm, "section-text")->toPlainText(), "Flee");
        gm.choose(inView<QComboBox>(gm, "section-kind"), 0);
        gm.choose(inView<QComboBox>(gm, "section-owner"), 1);
        QCOMPARE(gm.map().settings().asides, (std::vector<Aside>{{"Note", {"Flee"}}}));
        gm.clickButton("section-delete");
        QCOMPARE(outlineOf(gm), (QStringList{"Intro", "1", "2"}));
        gm.trigger("undo");
        QCOMPARE(outlineOf(gm).front(), "Note (whole file)");
        while (gm.window.document().history().done() > 0)
            gm.trigger("undo");
        QCOMPARE(outlineOf(gm), (QStringList{"1", "2"}));
    }

    void theMapIsSmallBesideTheKeyAndInStep() {
        Driver gm;
        const auto [hall, cell] = twoRooms(gm);
        const int whole = gm.window.canvas().width();
        gm.key("F12");
        QTest::qWait(20);
        QVERIFY(gm.window.canvas().isVisible() && gm.window.canvas().width() < gm.window.width() * 0.4);
        gm.click({16, 4});
        QCOMPARE(inView<QListWidget>(gm, "outline")->currentRow(), 1);
        inView<QTextEdit>(gm, "notes")->setFocus();
        gm.type("Second");
        QCOMPARE(gm.map().space(cell).key->notes, "Second");
        inView<QListWidget>(gm, "outline")->setFocus();
        gm.key("Up");
        QCOMPARE(gm.selection(), Things{hall});
        QCOMPARE(inView<QTextEdit>(gm, "notes")->toPlainText(), "");
        gm.key("F12");
        QTest::qWait(20);
        QCOMPARE(gm.window.canvas().width(), whole);
    }

    void findGoesThroughAllLevelsAndReplaceAllIsOneStep() {
        Driver gm;
        const auto [hall, cell] = twoRooms(gm);
        Id below = Id::None;
        gm.window.document().apply("Write", [&, first = hall, second = cell](Map& map) {
            below = map.get<Feature>(
                           followStairs(map, addFeature(map, topOf(map), Symbol{"stairs-down", {4, 4}})))
                        .space;
            for (const Id area : {first, second, below})
                writeKey(map, area, [](Key& key) { key.notes = marked("An <b>orc<b>."); });
            writeKey(map, second, [](Key& key) { key.name = "Orc hall"; });
        });
        gm.key("Ctrl+H");
        typeWithKeys(gm, "orc{Return}");
        QCOMPARE(inView<QTextEdit>(gm, "notes")->textCursor().selectedText(), "orc");
        inView<QLineEdit>(gm, "replacement")->setFocus();
        typeWithKeys(gm, "elf{Return}");
        QCOMPARE(gm.map().space(hall).key->notes, marked("An <b>elf<b>."));
        QCOMPARE(inView<QLineEdit>(gm, "name")->selectedText(), "Orc");
        gm.clickButton("find-next");
        gm.clickButton("find-next");
        QCOMPARE(gm.selection(), Things{below});
        const Map before = gm.map();
        gm.clickButton("replace-all");
        VERIFY_CONTAINS(inView<QLabel>(gm, "find-outcome")->text(), "3 replaced");
        QCOMPARE(gm.map().space(cell).key->name, "Elf hall");
        gm.clickButton("find-next");
        QCOMPARE(inView<QLabel>(gm, "find-outcome")->text(), "Not found.");
        gm.trigger("undo");
        QVERIFY(gm.map() == before);
    }

    void thePackShowsItsSheetsFirstAndACrowdedSheetOffersMoreRoom() {
        Driver gm;
        Map map = rolledAdventure("cave", "1");
        writeKey(map, areasOf(map)[0].id, [](Key& key) { key.notes = QString("zebra ").repeated(2200); });
        gm.window.document().reset(map, {});
        QStringList said;
        gm.onDialog([&](QWidget* dialog) {
            const auto settled = [&] {
                const auto* summary = dialog->findChild<QLabel*>("summary");
                QVERIFY(QTest::qWaitFor([&] { return !summary->text().startsWith("Laying"); }, 120'000));
                said << summary->text() + dialog->findChild<QLabel*>("preview")->text();
            };
            settled();
            auto* purpose = dialog->findChild<QComboBox*>("purpose");
            gm.choose(purpose, purpose->findText("Map and key on one sheet"));
            settled();
            gm.clickButton("both-sides", dialog);
            settled();
            dialog->close();
        });
        gm.key("Ctrl+Shift+P");
        QVERIFY2(said.value(0).contains(QRegularExpression(
                     R"(^\d+ sheets of paper\s+Booklet: \d+\s+Players' map: 1\s+Props: \d+\s+The boss)")),
                 qPrintable(said.value(0)));
        VERIFY_CONTAINS(said.value(1), "do not fit");
        VERIFY_CONTAINS(said.value(2), "1 sheet of paper");
    }
};

[[maybe_unused]] const bool writingTestEnrolled = enrol<WritingTest>("writing");

} // namespace pipdelve::test

#include "writing_test.moc"
