#include "core/render/pictures.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <map>
#include <set>

namespace pipdelve {
namespace {

constexpr int largestSide = 4096;
constexpr int svgSide = 1024;
constexpr int mostSvgElements = 50'000;
constexpr int deepestSvg = 64;

/// By signature. Left to guess, QImageReader would also take SVG, and load the files that it names.
QByteArray formatOf(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG"))
        return "png";
    return bytes.startsWith("\xFF\xD8\xFF") ? "jpeg" : "";
}

/// Counts what an SVG draws, for a few copies of copies can come to billions.
class SvgTree {
public:
    void open(const QString& id, const QString& copies) {
        if (!m_open.empty())
            m_nodes[m_open.back()].children.push_back(m_nodes.size());
        if (!id.isEmpty() && !m_named.insert({id, m_nodes.size()}).second)
            m_twice.insert(id);
        m_open.push_back(m_nodes.size());
        m_nodes.push_back({{}, copies});
    }
    void close() { m_open.pop_back(); }

    bool isTooIntricate() const {
        int left = mostSvgElements;
        return !fits(0, 0, left);
    }

private:
    struct Node {
        std::vector<std::size_t> children;
        QString copies;
    };

    bool fits(std::size_t index, int depth, int& left) const {
        const Node& node = m_nodes[index];
        const auto copied = node.copies.isEmpty() ? m_named.end() : m_named.find(node.copies);
        --left;
        return left >= 0 && !m_twice.contains(node.copies) && depth <= deepestSvg &&
               (copied == m_named.end() || fits(copied->second, depth + 1, left)) &&
               std::ranges::all_of(node.children,
                                   [&](std::size_t child) { return fits(child, depth + 1, left); });
    }

    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_open;
    std::map<QString, std::size_t> m_named;
    std::set<QString> m_twice; ///< ids that name more than one element, so that a copy cannot be counted
};

/// The id that an element refers to in its own file, if it refers to one.
QString referenceIn(const QXmlStreamAttributes& attributes) {
    for (const QXmlStreamAttribute& attribute : attributes)
        if (attribute.name() == u"href" && attribute.value().startsWith('#'))
            return attribute.value().sliced(1).toString();
    return {};
}

QByteArray strippedSvg(const QByteArray& bytes) {
    static const QStringList allowed{"svg",
                                     "g",
                                     "defs",
                                     "path",
                                     "rect",
                                     "circle",
                                     "ellipse",
                                     "line",
                                     "polyline",
                                     "polygon",
                                     "linearGradient",
                                     "radialGradient",
                                     "stop",
                                     "text",
                                     "tspan",
                                     "style",
                                     "use",
                                     "symbol",
                                     "a",
                                     "switch"};
    static const QRegularExpression outside(R"(@|url\(\s*['"]?[^#'"\s]|\\)",
                                            QRegularExpression::CaseInsensitiveOption);
    QXmlStreamReader in(bytes);
    QByteArray clean;
    QXmlStreamWriter out(&clean);
    SvgTree tree;
    int elements = 0;
    for (int depth = 0; !in.atEnd();) {
        in.readNext();
        if (in.isDTD() && !in.entityDeclarations().isEmpty())
            throw FileError(Text::tr("it declares XML entities. Save it as plain SVG."));
        if (in.isCharacters() && depth > 0 && !in.text().toString().contains(outside))
            out.writeCharacters(in.text().toString());
        if (in.isEndElement()) {
            --depth;
            tree.close();
            out.writeEndElement();
            if (in.name() == u"symbol")
                out.writeEndElement();
        }
        if (!in.isStartElement())
            continue;
        if (elements == 0 && in.name() != u"svg")
            break;
        if (++elements > mostSvgElements || depth > deepestSvg)
            throw FileError(Text::tr("the drawing is too intricate."));
        if (!allowed.contains(in.name())) {
            in.skipCurrentElement();
            continue;
        }
        ++depth;
        // Qt knows no <symbol>, which is a group that is drawn only where it is used.
        if (in.name() == u"symbol")
            out.writeStartElement("defs");
        out.writeStartElement(in.name() == u"symbol" || in.name() == u"a" ? "g" : in.name().toString());
        if (depth == 1)
            out.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        const QString reference = referenceIn(in.attributes());
        tree.open(in.attributes().value("id").toString(), reference);
        if (!reference.isEmpty())
            out.writeAttribute("xlink:href", '#' + reference);
        for (const QXmlStreamAttribute& attribute : in.attributes())
            if (attribute.prefix().isEmpty() && attribute.name() != u"href" &&
                !attribute.value().toString().contains(outside))
                out.writeAttribute(attribute.name().toString(), attribute.value().toString());
    }
    if (elements == 0)
        throw FileError(Text::tr("it is not a PNG, JPEG or SVG picture."));
    if (in.hasError())
        throw FileError(Text::tr("the SVG is damaged at line %1.").arg(in.lineNumber()));
    if (tree.isTooIntricate())
        throw FileError(Text::tr("the drawing is too intricate."));
    return clean;
}

QByteArray svgAsPng(const QByteArray& bytes) {
    QSvgRenderer svg(strippedSvg(bytes));
    const QSize size = svg.viewBoxF().size().scaled(svgSide, svgSide, Qt::KeepAspectRatio).toSize();
    if (!svg.isValid() || size.isEmpty())
        throw FileError(Text::tr("the SVG has nothing that can be drawn."));
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QImage blank = image.copy();
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();
    if (image == blank)
        throw FileError(Text::tr(
            "the SVG has nothing that can be drawn. Pictures that it only links to are not loaded."));
    return encodePng(image);
}

} // namespace

void checkPicture(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    const QSize size = formatOf(bytes).isEmpty() ? QSize() : QImageReader(&buffer, formatOf(bytes)).size();
    if (size.isEmpty())
        throw FileError(Text::tr("the picture is damaged."));
    if (std::int64_t{size.width()} * size.height() > limits::picturePixels)
        throw FileError(Text::tr("at %1 × %2 pixels it is past the limit of %3 megapixels.")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(limits::picturePixels / 1'000'000));
}

QImage decodePicture(const QByteArray& bytes) {
    if (formatOf(bytes).isEmpty())
        return {};
    QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels * 8 / limits::megabyte));
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, formatOf(bytes));
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide)
        reader.setScaledSize(size.scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    // Converting through a new image drops the file's own text, such as where a photograph was taken.
    const QImage read = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return QImage(read.constBits(), read.width(), read.height(), read.bytesPerLine(), read.format()).copy();
}

QByteArray importPicture(const QString& path) {
    QByteArray bytes = readFile(path, limits::importBytes);
    try {
        if (formatOf(bytes).isEmpty())
            return svgAsPng(bytes);
        checkPicture(bytes);
        if (decodePicture(bytes).isNull())
            throw FileError(Text::tr("the picture is damaged."));
        return bytes;
    } catch (const FileError& error) {
        throw FileError(Text::tr("Cannot use “%1”: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

QString pictureName(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(20) +
           (formatOf(bytes) == "png" ? ".png" : ".jpg");
}

Point proportionsOf(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    const QImageReader reader(&buffer, formatOf(bytes));
    const QSizeF size = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
                            ? reader.size().transposed()
                            : reader.size();
    const double longer = std::max({size.width(), size.height(), 1.0});
    return tidy({std::max(size.width() / longer, 0.002), std::max(size.height() / longer, 0.002)});
}

QByteArray encodePng(const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "png");
    return bytes;
}

} // namespace pipdelve
