#include "core/export/pdf_links.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/export/qpdf.h"

#include <QIODevice>

namespace pipdelve {
namespace {

using PdfObject = QPDFObjectHandle;

class Linker {
public:
    Linker(QPDF& document, const std::vector<Page>& pages)
        : m_document(document), m_pages(pages), m_objects(document.getAllPages()) {
        for (std::size_t page = 0; page < pages.size(); ++page)
            for (const Anchor& anchor : pages[page].anchors)
                m_anchors[anchor.name].emplace_back(page, anchor.at);
    }

    void addLinks(std::size_t page) {
        PdfObject links = PdfObject::newArray();
        for (const Panel& panel : m_pages[page].panels)
            for (const Layer layer : {Layer::Labels, Layer::Numbers})
                for (const auto& item : panel.drawing->layer(layer))
                    if (const auto* text = std::get_if<Lettering>(&item->mark);
                        text && m_anchors.contains(text->link) && panel.window.contains(item->box.centre()))
                        links.appendItem(linkOf(
                            page, {panel.transform()(item->box.low), panel.transform()(item->box.high)},
                            text->link));
        m_objects.at(page).replaceKey("/Annots", links);
    }

    void addBookmarks() {
        PdfObject root = m_document.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
        std::vector<PdfObject> parents{root};
        int count = 0;
        for (std::size_t page = 0; page < m_pages.size(); ++page)
            for (const Anchor& anchor : m_pages[page].anchors) {
                if (anchor.title.isEmpty())
                    continue;
                parents.resize(std::min<std::size_t>(parents.size(), anchor.depth + 1));
                PdfObject parent = parents.back();
                PdfObject item = m_document.makeIndirectObject(PdfObject::newDictionary(
                    {{"/Title", PdfObject::newUnicodeString(anchor.title.toStdString())},
                     {"/Parent", parent},
                     {"/Dest", destination(page, anchor.at)}}));
                if (parent.hasKey("/Last")) {
                    item.replaceKey("/Prev", parent.getKey("/Last"));
                    parent.getKey("/Last").replaceKey("/Next", item);
                } else {
                    parent.replaceKey("/First", item);
                }
                parent.replaceKey("/Last", item);
                // Below the top they start folded, which a count below zero says.
                const long long children =
                    parent.hasKey("/Count") ? parent.getKey("/Count").getIntValue() : 0;
                parent.replaceKey("/Count",
                                  PdfObject::newInteger(parents.size() == 1 ? ++count : children - 1));
                parents.push_back(item);
            }
        m_document.getRoot().replaceKey("/Outlines", root);
    }

private:
    /// A PDF measures in points, from the foot of the page.
    Point inPoints(std::size_t page, Point at) {
        return {Millimetres{at.x}.points(), m_objects.at(page).getKey("/MediaBox").getArrayAsRectangle().ury -
                                                Millimetres{at.y}.points()};
    }

    PdfObject destination(std::size_t page, Point at) {
        const Point corner = inPoints(page, at - Point{2, 2});
        return PdfObject::newArray({m_objects.at(page), PdfObject::newName("/XYZ"),
                                    PdfObject::newReal(corner.x, 1), PdfObject::newReal(corner.y, 1),
                                    PdfObject::newNull()});
    }

    /// Of several anchors with one name, the next is meant.
    PdfObject linkOf(std::size_t page, const Box& box, const QString& name) {
        const std::vector<std::pair<std::size_t, Point>>& all = m_anchors.at(name);
        const auto next = std::ranges::find_if(all, [&](const auto& each) { return each.first >= page; });
        const auto& [target, at] = next == all.end() ? all.back() : *next;
        const Point low = inPoints(page, box.low);
        const Point high = inPoints(page, box.high);
        PdfObject link = PdfObject::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
        link.replaceKey("/Rect", PdfObject::newArray(PdfObject::Rectangle(low.x, high.y, high.x, low.y)));
        link.replaceKey("/Dest", destination(target, at));
        return m_document.makeIndirectObject(link);
    }

    QPDF& m_document;
    const std::vector<Page>& m_pages;
    std::vector<PdfObject> m_objects;
    std::map<QString, std::vector<std::pair<std::size_t, Point>>> m_anchors;
};

class DevicePipeline final : public Pipeline {
public:
    explicit DevicePipeline(QIODevice& file) : Pipeline("file", nullptr), m_file(file) {}

    using Pipeline::write;
    void write(const unsigned char* bytes, std::size_t count) override {
        m_file.write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
    }
    void finish() override {}

private:
    QIODevice& m_file;
};

} // namespace

void writeWithLinks(const QByteArray& pdf, const std::vector<Page>& pages, const PdfStamps& stamps,
                    QIODevice& file) {
    try {
        QPDF document;
        document.setSuppressWarnings(true);
        document.processMemoryFile("pages", pdf.constData(), static_cast<std::size_t>(pdf.size()));
        Linker linker(document, pages);
        for (std::size_t page = 0; page < pages.size(); ++page)
            linker.addLinks(page);
        linker.addBookmarks();
        stamps.exchangeTokens(document);
        DevicePipeline out(file);
        QPDFWriter writer(document);
        writer.setOutputPipeline(&out);
        writer.setStreamDataMode(qpdf_s_preserve);
        writer.setCompressStreams(true);
        writer.setObjectStreamMode(stamps.empty() ? qpdf_o_preserve : qpdf_o_generate);
        writer.write();
    } catch (const std::runtime_error& error) {
        throw FileError(
            Text::tr("The PDF could not be given its links: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace pipdelve
