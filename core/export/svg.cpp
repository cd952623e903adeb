#include "core/export/export.h"

#include "core/base/cases.h"
#include "core/render/lettering.h"
#include "core/render/painting.h"
#include "core/render/pictures.h"

#include <QXmlStreamWriter>

namespace pipdelve {
namespace {

QString number(double value) {
    return QString::number(std::round(value * 1e4) / 1e4 + 0.0, 'g', 12);
}
QString colour(QRgb rgb) {
    return QColor(rgb).name();
}

QString matrix(const Transform& t) {
    QStringList parts;
    for (const double value : {t.east.x, t.east.y, t.south.x, t.south.y, t.origin.x, t.origin.y})
        parts << QString::number(value + 0.0, 'g', 10);
    return "matrix(" + parts.join(' ') + ')';
}

/// Without the control characters that XML cannot hold.
QString printable(QString text) {
    return text.removeIf([](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xFFFE; });
}

QString pathData(const std::vector<Polyline>& lines, bool closed) {
    QString data;
    for (const Polyline& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i)
            data += (i == 0 ? 'M' : ' ') + number(line[i].x) + ',' + number(line[i].y);
        if (closed || (line.size() > 2 && line.front() == line.back()))
            data += 'Z';
    }
    return data;
}

struct MarkWriter {
    QXmlStreamWriter& xml;
    mutable int definitions = 0;
    mutable std::vector<std::pair<Pattern, QString>> patterns;
    mutable std::map<Clip, QString> clips;
    mutable std::map<std::shared_ptr<const Drawing>, QString> stamps;

    void element(const QString& name,
                 std::initializer_list<std::pair<const char*, QString>> attributes) const {
        xml.writeStartElement(name);
        for (const auto& [attribute, value] : attributes)
            xml.writeAttribute(attribute, value);
    }

    QString define(const char* name) const {
        const QString id = "def" + QString::number(++definitions);
        element(name, {{"id", id}});
        return "url(#" + id + ')';
    }

    void writeColour(const QString& attribute, const QString& opacity, QRgb rgb) const {
        xml.writeAttribute(attribute, colour(rgb));
        if (qAlpha(rgb) < 255)
            xml.writeAttribute(opacity, number(qAlpha(rgb) / 255.0));
    }

    QString define(const Pattern& pattern) const {
        for (const auto& [known, reference] : patterns)
            if (known == pattern)
                return reference;
        QString reference = define("pattern");
        xml.writeAttribute("patternUnits", "userSpaceOnUse");
        xml.writeAttribute("width", number(pattern.tile));
        xml.writeAttribute("height", number(pattern.tile));
        xml.writeAttribute("patternTransform", matrix(pattern.placing));
        pattern.eachMotif({{}, {pattern.tile, pattern.tile}}, [&](const Motif& motif, Point shift) {
            const std::vector<Polyline> lines = transformed(motif.lines, Transform::moving(shift));
            if (motif.width > 0)
                (*this)(Stroke{lines, motif.width, pattern.colourOf(motif), Nib::Flat});
            else
                (*this)(Fill{lines, pattern.colourOf(motif)});
        });
        xml.writeEndElement();
        patterns.emplace_back(pattern, reference);
        return reference;
    }

    QString define(const Clip& clip) const {
        QString& reference = clips[clip];
        if (reference.isEmpty()) {
            reference = define("clipPath");
            element("path", {{"clip-rule", "evenodd"}, {"d", pathData(*clip, true)}});
            xml.writeEndElement();
            xml.writeEndElement();
        }
        return reference;
    }

    QString define(const Gradient& gradient) const {
        const bool linear = gradient.shape == Gradient::Shape::Linear;
        QString reference = define(linear ? "linearGradient" : "radialGradient");
        xml.writeAttribute("gradientUnits", "userSpaceOnUse");
        xml.writeAttribute(linear ? "x1" : "cx", number(gradient.from.x));
        xml.writeAttribute(linear ? "y1" : "cy", number(gradient.from.y));
        xml.writeAttribute(linear ? "x2" : "r",
                           number(linear ? gradient.to.x : distance(gradient.from, gradient.to)));
        if (linear)
            xml.writeAttribute("y2", number(gradient.to.y));
        for (const auto& [share, rgb] : gradient.stops) {
            element("stop", {{"offset", number(share)}});
            writeColour("stop-color", "stop-opacity", rgb);
            xml.writeEndElement();
        }
        xml.writeEndElement();
        return reference;
    }

    /// Writes what the paint and the clip need, and opens a path whose `part`, fill or stroke, has them.
    void beginPath(const QString& part, const Paint& paint, const Clip& clip) const {
        const QString clipping = clip ? define(clip) : QString();
        const QString reference = byKind(
            paint, [](QRgb) { return QString(); }, [&](const Pattern& pattern) { return define(pattern); },
            [&](const Gradient& gradient) { return define(gradient); });
        xml.writeStartElement("path");
        if (clip)
            xml.writeAttribute("clip-path", clipping);
        if (reference.isEmpty())
            writeColour(part, part + "-opacity", std::get<QRgb>(paint));
        else
            xml.writeAttribute(part, reference);
    }

    void operator()(const Mark& mark) const { std::visit(*this, mark); }

    void operator()(const Fill& fill) const {
        beginPath("fill", fill.paint, fill.clip);
        xml.writeAttribute("fill-rule", "evenodd");
        xml.writeAttribute("d", pathData(fill.region, true));
        xml.writeEndElement();
    }

    void operator()(const Stroke& stroke) const {
        beginPath("stroke", stroke.paint, stroke.clip);
        xml.writeAttribute("fill", "none");
        xml.writeAttribute("stroke-width", number(stroke.width));
        xml.writeAttribute("stroke-linecap",
                           std::array{"round", "square", "butt"}.at(static_cast<std::size_t>(stroke.nib)));
        xml.writeAttribute("stroke-linejoin", stroke.nib == Nib::Round ? "round" : "miter");
        xml.writeAttribute("d", pathData(stroke.lines, false));
        xml.writeEndElement();
    }

    void operator()(const Lettering& text) const {
        const double scale = text.size / letteringPixels;
        if (text.halo)
            (*this)(haloStrokeOf(text, *text.halo));
        element("text", {{"transform", matrix(Transform::placing(text.at, text.way, scale))},
                         {"font-size", QString::number(letteringPixels)},
                         {"fill", colour(text.colour)},
                         {"text-anchor",
                          std::array{"start", "middle", "end"}.at(static_cast<std::size_t>(text.align))},
                         {"xml:space", "preserve"}});
        if (isBold(text.face))
            xml.writeAttribute("font-weight", "bold");
        if (isItalic(text.face))
            xml.writeAttribute("font-style", "italic");
        xml.writeCharacters(printable(text.text));
        xml.writeEndElement();
    }

    void operator()(const Stamp& stamp) const {
        QString& id = stamps[stamp.drawing];
        if (id.isEmpty()) {
            id = "def" + QString::number(++definitions);
            xml.writeStartElement("defs");
            element("g", {{"id", id}});
            for (const Layer layer : everyValue<Layer>())
                for (const auto& item : stamp.drawing->layer(layer))
                    (*this)(item->mark);
            xml.writeEndElement();
            xml.writeEndElement();
        }
        const Transform& t = stamp.placing;
        element("use", {{"xlink:href", '#' + id},
                        {"transform", matrix({tidy(t.east), tidy(t.south), tidy(t.origin)})}});
        xml.writeEndElement();
    }

    void operator()(const Picture& picture) const {
        element("image", {{"width", "1"},
                          {"height", "1"},
                          {"preserveAspectRatio", "none"},
                          {"transform", matrix(picture.placing)},
                          {"xlink:href", "data:image/png;base64," +
                                             QString::fromLatin1(encodePng(picture.image).toBase64())}});
        xml.writeEndElement();
    }
};

void writeSvg(const Publication& publication, QIODevice& file, const Progress& /*progress*/) {
    const Page& page = publication.pages.front();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    const MarkWriter writer{xml};
    const QString width = number(page.paper.width.value);
    const QString height = number(page.paper.height.value);
    writer.element("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                           {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                           {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
                           {"width", width + "mm"},
                           {"height", height + "mm"},
                           {"viewBox", "0 0 " + width + ' ' + height},
                           {"font-family", "'Linux Libertine O', Palatino, Georgia, serif"}});
    xml.writeTextElement("title", printable(publication.title));
    const auto beginLayer = [&](const QString& name) {
        writer.element("g", {{"id", name}, {"inkscape:groupmode", "layer"}, {"inkscape:label", name}});
    };

    beginLayer("paper");
    writer(Fill{{rectangle(page.paper.box())}, page.colour});
    for (const Panel& panel : page.panels)
        for (const Paint& coat : panel.ground)
            if (coat != Paint(page.colour))
                writer(transformed(Fill{{rectangle(panel.window)}, coat}, panel.transform()));
    xml.writeEndElement();
    const auto writeLayer = [&](const Panel& panel, Layer layer) {
        if (panel.drawing->layer(layer).empty())
            return;
        const QString cut =
            panel.isCut() ? writer.define(std::make_shared<const Region>(Region{rectangle(panel.window)}))
                          : QString();
        writer.element("g", {{"transform", matrix(panel.transform())}});
        if (!cut.isEmpty())
            xml.writeAttribute("clip-path", cut);
        for (const auto& item : panel.drawing->layer(layer))
            if (item->box.touches(panel.window))
                writer(item->mark);
        xml.writeEndElement();
    };
    // A panel with no ground of its own is a title or a legend, which lies over the map.
    std::vector<Panel> maps;
    std::vector<Panel> plates;
    for (const Panel& panel : page.panels)
        (panel.ground.empty() ? plates : maps).push_back(panel);
    for (const Layer layer : everyValue<Layer>()) {
        if (std::ranges::all_of(maps,
                                [&](const Panel& panel) { return panel.drawing->layer(layer).empty(); }))
            continue;
        beginLayer(nameOf(layer));
        for (const Panel& panel : maps)
            writeLayer(panel, layer);
        xml.writeEndElement();
    }
    if (!plates.empty()) {
        beginLayer("margins");
        for (const Panel& panel : plates)
            for (const Layer layer : everyValue<Layer>())
                writeLayer(panel, layer);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    file.write(bytes);
}

} // namespace

/// With a named group for each layer, which Inkscape shows as layers.
ExportFormat svgFormat() {
    return {.suffix = "svg", .title = "SVG", .medium = ExportFormat::Medium::Drawing, .write = writeSvg};
}

} // namespace pipdelve
