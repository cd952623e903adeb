#include "core/export/pdf_stamps.h"

#include "core/export/qpdf.h"

namespace pipdelve {
namespace {

constexpr int tokenPixels = 7;

QByteArray spellingOf(const QImage& token) {
    return {reinterpret_cast<const char*>(token.constBits()),
            qsizetype{3} * tokenPixels}; // NOLINT: pixels as bytes
}

QByteArray operandsOf(std::initializer_list<double> values) {
    QByteArray operands;
    for (const double value : values)
        operands += QByteArray::number(value, 'f', 3) + ' ';
    return operands;
}

QByteArray contentOf(const Drawing& drawing) {
    QByteArray content = "1 J 1 j\n";
    const auto add = [&](const std::vector<Polyline>& lines, const Paint& paint, const char* setting,
                         const char* painting) {
        const QColor colour(std::get<QRgb>(paint));
        content += operandsOf({colour.redF(), colour.greenF(), colour.blueF()}) + setting;
        for (const Polyline& line : lines)
            for (const Point& point : line)
                content += operandsOf({point.x, point.y}) + (&point == &line.front() ? "m\n" : "l\n");
        content += painting;
    };
    for (const Layer layer : everyValue<Layer>())
        for (const auto& item : drawing.layer(layer))
            if (const auto* stroke = std::get_if<Stroke>(&item->mark)) {
                content += operandsOf({stroke->width}) + "w\n";
                add(stroke->lines, stroke->paint, "RG\n", "S\n");
            } else if (const auto* fill = std::get_if<Fill>(&item->mark)) {
                add(fill->region, fill->paint, "rg\n", "f*\n");
            }
    return content;
}

} // namespace

QImage PdfStamps::tokenFor(const std::shared_ptr<const Drawing>& drawing) {
    QImage& token = m_tokens[drawing];
    if (token.isNull()) {
        token = QImage(tokenPixels, 1, QImage::Format_RGB888);
        const QByteArray spelling =
            "Pipdelve stamp " +
            QByteArray::number(static_cast<qsizetype>(m_tokens.size())).rightJustified(6, '0');
        std::ranges::copy(spelling, token.bits());
    }
    return token;
}

void PdfStamps::exchangeTokens(QPDF& document) const {
    std::map<QByteArray, const Drawing*> drawings;
    for (const auto& [drawing, token] : m_tokens)
        drawings[spellingOf(token)] = drawing.get();
    for (QPDFObjectHandle object : empty() ? std::vector<QPDFObjectHandle>() : document.getAllObjects()) {
        if (!object.isImage() || object.getDict().getKey("/Width").getIntValue() != tokenPixels ||
            object.getDict().getKey("/Height").getIntValue() != 1)
            continue;
        const auto bytes = object.getStreamData(qpdf_dl_all);
        const auto found =
            drawings.find(QByteArray(reinterpret_cast<const char*>(bytes->getBuffer()),
                                     static_cast<qsizetype>(bytes->getSize()))); // NOLINT: as above
        if (found == drawings.end())
            continue;
        const Box box = found->second->box();
        // A picture's rows run down from the top of its unit square.
        object.replaceDict(QPDFObjectHandle::parse(
            ("<< /Type /XObject /Subtype /Form /Resources << >> /Matrix [1 0 0 -1 0 1] /BBox [" +
             operandsOf({box.low.x, box.low.y, box.high.x, box.high.y}) + "] >>")
                .toStdString()));
        object.replaceStreamData(contentOf(*found->second).toStdString(), QPDFObjectHandle::newNull(),
                                 QPDFObjectHandle::newNull());
    }
}

} // namespace pipdelve
