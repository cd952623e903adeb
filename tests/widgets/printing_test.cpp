#include "tests/driving/driver.h"
#include "tests/driving/print_server.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/dialogs/printing.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QTimer>

namespace pipdelve::test {
namespace {

Map wideHall() {
    Map map = blankMap("x");
    map.setSettings({.title = "Long hall", .style = "plain"});
    addBox(map, {{0, 0}, {20, 6}});
    return map;
}

Publication onA4(Layout layout) {
    return layOut(wideHall(), {.layout = layout, .paper = paperNamed("a4")});
}

/// Of the first page, in whole millimetres.
QSize sizeOfPdf(const QString& path) {
    const auto points =
        QRegularExpression("Page size: +([0-9.]+) x ([0-9.]+)").match(runProgram("pdfinfo", {path}).out);
    return (QSizeF(points.captured(1).toDouble(), points.captured(2).toDouble()) * 25.4 / 72).toSize();
}

void goOn(double /*share*/) {}

struct Job {
    Job(const QString& queue, Layout layout) : publication(onA4(layout)) {
        printer.setPrinterName(queue);
        prepare(printer, publication);
    }
    QPrinter printer{QPrinter::HighResolution};
    Publication publication;
};

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QTRY_VERIFY(m_server.isUp()); }

    void aWidePageComesOutWholeOnAnyPrinter() {
        for (const char* queue : {"plain", "custom"}) {
            Job job(queue, Layout::Fit);
            QCOMPARE(job.printer.printerName(), queue);
            QCOMPARE(misfitOn(job.printer, job.publication), QString());
            printOn(job.printer, job.publication, goOn);
            QCOMPARE(sizeOfPdf(m_server.jobs().last()), QSize(297, 210));
            VERIFY_CONTAINS(textOfPdf(m_server.jobs().last()), "Long hall");
            QCOMPARE(m_server.lastOption("media"), "A4");
            QCOMPARE(m_server.lastOption("sides"), "two-sided-long-edge");
        }
    }

    void aBattleMapIsPrintedOnOneSideInTheOrderAskedFor() {
        Job job("plain", Layout::Tiled);
        job.printer.setDuplex(QPrinter::DuplexLongSide);
        job.printer.setPageRanges(QPageRanges::fromString("2-3"));
        job.printer.setPageOrder(QPrinter::LastPageFirst);
        job.printer.setCopyCount(2);
        printOn(job.printer, job.publication, goOn);
        QCOMPARE(m_server.lastOption("sides"), "one-sided");
        QCOMPARE(m_server.lastOption("copies"), "2");
        const QStringList pages = textOfPdf(m_server.jobs().last()).split('\f');
        QCOMPARE(pages.size(), 3);
        Job all("plain", Layout::Tiled);
        printOn(all.printer, all.publication, goOn);
        const QStringList inOrder = textOfPdf(m_server.jobs().last()).split('\f');
        QVERIFY(inOrder[1] != inOrder[2] && pages[0] == inOrder[2] && pages[1] == inOrder[1]);
    }

    void aPosterThatIsTooLargeIsCaught() {
        Job small("plain", Layout::Poster);
        VERIFY_CONTAINS(misfitOn(small.printer, small.publication), "the printer's paper is 216 × 279 mm");
        printOn(small.printer, small.publication, goOn);
        QCOMPARE(sizeOfPdf(m_server.jobs().last()), QSize(279, 216));
        VERIFY_CONTAINS(textOfPdf(m_server.jobs().last()), "1 square");

        Job large("custom", Layout::Poster);
        QCOMPARE(misfitOn(large.printer, large.publication), QString());
        printOn(large.printer, large.publication, goOn);
        QVERIFY(sizeOfPdf(m_server.jobs().last()).width() > 20 * 25.4);
    }

    void cancelPrintsNothingAndARefusalIsReported() {
        const QStringList before = m_server.jobs();
        Job job("plain", Layout::Tiled);
        const auto stop = [](double share) {
            if (share > 0.5)
                throw RequestError("cancelled");
        };
        QCOMPARE(refusalOf([&] { printOn(job.printer, job.publication, stop); }), "cancelled");
        Job refused("closed", Layout::Fit);
        VERIFY_CONTAINS(refusalOf([&] { printOn(refused.printer, refused.publication, goOn); }),
                        "not accepting jobs");
        QCOMPARE(m_server.jobs(), before);
    }

    void theWindowPrintsWhatItPreviews() {
        const qsizetype before = m_server.jobs().size();
        Driver gm;
        gm.window.document().reset(wideHall(), {});
        gm.onDialog([&](QWidget* window) {
            auto* print = window->findChild<QAbstractButton*>("print");
            QTRY_VERIFY(print->isEnabled());
            QTimer::singleShot(0, window, [] {
                auto* dialog = qobject_cast<QPrintDialog*>(QApplication::activeModalWidget());
                auto* printers = dialog->findChild<QComboBox*>("printers");
                printers->setCurrentIndex(printers->findText("plain"));
                dialog->accept();
            });
            QTest::mouseClick(print, Qt::LeftButton);
        });
        gm.trigger("export");
        QCOMPARE(m_server.jobs().size(), before + 1);
        QCOMPARE(sizeOfPdf(m_server.jobs().last()), QSize(297, 210));
    }

private:
    PrintServer m_server;
};

[[maybe_unused]] const bool printingTestEnrolled = enrol<PrintingTest>("printing");

} // namespace pipdelve::test

#include "printing_test.moc"
