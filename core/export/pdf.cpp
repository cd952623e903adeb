#include "core/export/pdf.h"

#include "core/export/pdf_links.h"
#include "core/export/pdf_stamps.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace pipdelve {

QPageSize pageSizeOf(const Paper& paper) {
    const Paper upright = paper.width > paper.height ? paper.turned() : paper;
    // Without ExactMatch, Qt snaps a size to any standard one that is near it.
    return QPageSize(QSizeF(upright.width.value, upright.height.value), QPageSize::Millimeter, {},
                     QPageSize::ExactMatch);
}

namespace {

struct StampingWriter final : QPdfWriter, PdfStamps {
    using QPdfWriter::QPdfWriter;
};

/// Whether Qt alone can write it. It cannot write links, or the trees of a wilderness in few bytes.
bool isPlain(const Page& page) {
    return page.anchors.empty() && std::ranges::none_of(page.panels, [](const Panel& panel) {
               return std::ranges::any_of(panel.drawing->layer(Layer::Cast), [](const auto& item) {
                   return std::holds_alternative<Stamp>(item->mark);
               });
           });
}

/// It never reports a failed write; the caller checks the file.
void paintPdf(const std::vector<Page>& pages, const QString& title, QPdfWriter& writer,
              const Progress& progress) {
    writer.setResolution(600);
    writer.setTitle(title);
    writer.setCreator("Pipdelve");
    QPainter painter;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        progress(static_cast<double>(i) / static_cast<double>(pages.size()));
        const Paper& paper = pages[i].paper;
        QPageLayout layout(pageSizeOf(paper),
                           paper.width > paper.height ? QPageLayout::Landscape : QPageLayout::Portrait, {});
        layout.setMode(QPageLayout::FullPageMode);
        writer.setPageLayout(layout);
        if (!(i == 0 ? painter.begin(&writer) : writer.newPage()))
            return;
        painter.save();
        // From the resolution, because the page's own size is rounded to whole points.
        painter.scale(writer.resolution() / Millimetres::perInch, writer.resolution() / Millimetres::perInch);
        paint(painter, pages[i], paper.box());
        painter.restore();
    }
}

} // namespace

void writePdf(const std::vector<Page>& pages, const QString& title, QIODevice& file,
              const Progress& progress) {
    if (std::ranges::all_of(pages, isPlain)) {
        QPdfWriter writer(&file);
        paintPdf(pages, title, writer, progress);
        return;
    }
    QBuffer plain;
    plain.open(QIODevice::WriteOnly);
    StampingWriter writer(&plain);
    paintPdf(pages, title, writer, progress);
    writeWithLinks(plain.data(), pages, writer, file);
}

ExportFormat pdfFormat() {
    return {.suffix = "pdf",
            .title = "PDF",
            .write = [](const Publication& publication, QIODevice& file, const Progress& progress) {
                writePdf(publication.pages, publication.title, file, progress);
            }};
}

} // namespace pipdelve
