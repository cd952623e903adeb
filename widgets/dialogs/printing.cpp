#include "widgets/dialogs/printing.h"

#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/pdf.h"

#include <QPainter>
#include <QPrintEngine>
#include <QPrinter>
#include <QTemporaryDir>

#ifdef PIPDELVE_CUPS
#include <QPrinterInfo>
#include <cups/cups.h>
#endif

namespace pipdelve {
namespace {

/// Such sheets are cut, or laid on the table.
bool isTrueToScale(const Publication& publication) {
    const Layout layout = publication.options.layout;
    return layout == Layout::Tiled || layout == Layout::Poster || layout == Layout::Props ||
           layout == Layout::Tonight;
}

void setSides(QPrinter& printer, const Publication& publication) {
    const Paper& first = publication.pages.front().paper;
    if (publication.options.isTwoSided())
        printer.setDuplex(first.width > first.height ? QPrinter::DuplexShortSide : QPrinter::DuplexLongSide);
    else if (isTrueToScale(publication))
        printer.setDuplex(QPrinter::DuplexNone);
}

Paper paperIn(const QPrinter& printer) {
    const QSizeF size = printer.pageLayout().pageSize().size(QPageSize::Millimeter);
    return {{size.width()}, {size.height()}};
}

/// Qt takes any size without a word, so the printer is asked.
void loadPaper(QPrinter& printer, const Paper& paper) {
    const QPrinterInfo info(printer);
    const QPageSize size = pageSizeOf(paper);
    const bool takes = info.isNull() || info.supportsCustomPageSizes() ||
                       std::ranges::any_of(info.supportedPageSizes(),
                                           [&](const QPageSize& each) { return each.isEquivalentTo(size); });
    // One at a time: a whole layout is refused unless the printer takes custom sizes.
    printer.setPageSize(takes ? size : info.defaultPageSize());
    printer.setPageOrientation(paper.width > paper.height ? QPageLayout::Landscape : QPageLayout::Portrait);
}

std::vector<Page> pagesFor(const QPrinter& printer, const Publication& publication) {
    std::vector<Page> pages;
    for (int number = 1; number <= std::ssize(publication.pages); ++number)
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(number))
            pages.push_back(laidOn(publication.pages[number - 1], paperIn(printer)));
    if (pages.empty())
        throw RequestError(Text::tr("None of the pages is in that range."));
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

#ifdef PIPDELVE_CUPS

std::map<QByteArray, QByteArray> jobOptionsOf(const QPrinter& printer) {
    // Where Qt's dialog leaves what was chosen under Properties, as names and values in turn.
    constexpr int chosenOptions = 0xFE00;
    const QStringList chosen =
        printer.printEngine()
            ->property(static_cast<QPrintEngine::PrintEnginePropertyKey>(chosenOptions))
            .toStringList();
    std::map<QByteArray, QByteArray> options;
    for (qsizetype i = 1; i < chosen.size(); i += 2)
        options[chosen[i - 1].toUtf8()] = chosen[i].toUtf8();
    // The pages have been picked and ordered already.
    options.erase("page-ranges");
    options["outputorder"] = "normal";
    options["media"] = printer.pageLayout().pageSize().key().toUtf8();
    options["print-scaling"] = "none";
    options["copies"] = QByteArray::number(printer.copyCount());
    options["Collate"] = printer.collateCopies() ? "True" : "False";
    options["sides"] = printer.duplex() == QPrinter::DuplexNone
                           ? "one-sided"
                           : (printer.duplex() == QPrinter::DuplexShortSide ? "two-sided-short-edge"
                                                                            : "two-sided-long-edge");
    if (printer.colorMode() == QPrinter::GrayScale)
        options["print-color-mode"] = "monochrome";
    return options;
}

/// Qt's own way to CUPS cannot be cancelled, and does not say when a job is refused.
void send(QPrinter& printer, const std::vector<Page>& pages, const Progress& progress) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("job.pdf");
    writeFile(path, [&](QIODevice& file) { writePdf(pages, printer.docName(), file, progress); });
    progress(1);
    cups_option_t* options = nullptr;
    int count = 0;
    for (const auto& [name, value] : jobOptionsOf(printer))
        count = cupsAddOption(name.constData(), value.constData(), count, &options);
    // After a slash comes a set of saved options, which the dialog has applied.
    const int job = cupsPrintFile(printer.printerName().section('/', 0, 0).toUtf8().constData(),
                                  QFile::encodeName(path).constData(), printer.docName().toUtf8().constData(),
                                  count, options);
    cupsFreeOptions(count, options);
    if (job == 0)
        throw FileError(
            Text::tr("The printer did not take the pages: %1").arg(QString::fromUtf8(cupsLastErrorString())));
}

#else

/// Windows takes no change of orientation within a job, so a wide page is turned onto an upright sheet.
void send(QPrinter& printer, const std::vector<Page>& pages, const Progress& progress) {
    printer.setPageOrientation(QPageLayout::Portrait);
    QPainter painter;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        try {
            progress(static_cast<double>(i) / static_cast<double>(pages.size()));
        } catch (...) {
            printer.abort();
            throw;
        }
        if (!(i == 0 ? painter.begin(&printer) : printer.newPage()))
            throw FileError(Text::tr("The printer did not take the pages."));
        painter.save();
        painter.scale(printer.logicalDpiX() / Millimetres::perInch,
                      printer.logicalDpiY() / Millimetres::perInch);
        if (const Paper& paper = pages[i].paper; paper.width > paper.height)
            painter.setTransform(QTransform(0, -1, 1, 0, 0, paper.width.value), true);
        paint(painter, pages[i], pages[i].paper.box());
        painter.restore();
    }
    if (!painter.end())
        throw FileError(Text::tr("The printer did not take the pages."));
}

#endif

} // namespace

void prepare(QPrinter& printer, const Publication& publication) {
    printer.setFullPage(true);
    printer.setDocName(publication.title);
    loadPaper(printer, publication.pages.front().paper);
    setSides(printer, publication);
}

void keepPaper(QPrinter& printer, const Publication& publication) {
    if (printer.pageLayout().pageSize().isEquivalentTo(QPrinterInfo(printer).defaultPageSize()))
        loadPaper(printer, publication.pages.front().paper);
}

QString misfitOn(const QPrinter& printer, const Publication& publication) {
    const auto shrinkage = [&](const Page& page) { return shrinkageOnto(page, paperIn(printer)); };
    const Page& largest = *std::ranges::min_element(publication.pages, {}, shrinkage);
    if (shrinkage(largest) == 1)
        return {};
    const auto sizeOf = [](const Paper& paper) {
        return QString("%L1 × %L2").arg(std::lround(paper.width.value)).arg(std::lround(paper.height.value));
    };
    return joined(
        {Text::tr(
             "The page is %1 mm, and the printer's paper is %2 mm. It would be printed at %3 % of its size.")
             .arg(sizeOf(largest.paper), sizeOf(paperIn(printer)),
                  QString::number(std::floor(shrinkage(largest) * 100))),
         isTrueToScale(publication) ? Text::tr("For true scale, print a battle map on this paper instead.")
                                    : QString()},
        " ");
}

void printOn(QPrinter& printer, const Publication& publication, const Progress& progress) {
    const std::vector<Page> pages = pagesFor(printer, publication);
    setSides(printer, publication);
    if (printer.outputFileName().isEmpty())
        return send(printer, pages, progress);
    checkEnding(printer.outputFileName(), "pdf");
    writeFile(printer.outputFileName(),
              [&](QIODevice& file) { writePdf(pages, publication.title, file, progress); });
}

} // namespace pipdelve
