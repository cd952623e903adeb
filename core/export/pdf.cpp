#include "core/export/pdf.h"

#include <QPainter>
#include <QPdfWriter>

namespace pipdelve {

void setPaper(QPagedPaintDevice& device, const Paper& paper) {
    const bool wide = paper.width > paper.height;
    const Paper upright = wide ? paper.turned() : paper;
    // Without ExactMatch, Qt snaps a size to any standard one that is near it.
    const QPageSize size(QSizeF(upright.width.value, upright.height.value), QPageSize::Millimeter, {},
                         QPageSize::ExactMatch);
    QPageLayout layout(size, wide ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    device.setPageLayout(layout);
}

bool paintPages(const std::vector<Page>& pages, QPagedPaintDevice& device, const Progress& progress) {
    QPainter painter;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        progress(static_cast<double>(i) / static_cast<double>(pages.size()));
        setPaper(device, pages[i].paper);
        if (!(i == 0 ? painter.begin(&device) : device.newPage()))
            return false;
        painter.save();
        // From the resolution, because the page's own size is rounded to whole points.
        painter.scale(device.logicalDpiX() / Millimetres::perInch,
                      device.logicalDpiY() / Millimetres::perInch);
        paint(painter, pages[i], pages[i].paper.box());
        painter.restore();
    }
    return painter.end();
}

ExportFormat pdfFormat() {
    const auto write = [](const Publication& publication, QIODevice& file, const Progress& progress) {
        QPdfWriter writer(&file);
        writer.setResolution(600);
        writer.setTitle(publication.title);
        writer.setCreator("Pipdelve");
        // QPdfWriter never reports a failed write; the caller checks the file.
        paintPages(publication.pages, writer, progress);
    };
    return {.suffix = "pdf", .title = "PDF", .write = write};
}

} // namespace pipdelve
