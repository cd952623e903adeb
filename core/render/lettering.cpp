#include "core/render/lettering.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QTextLayout>

#include <set>

namespace pipdelve {

QFont fontOf(Face face) {
    QFont font;
    font.setFamilies(
        {"Linux Libertine O", "Libertinus Serif", "Palatino Linotype", "Palatino", "Georgia", "serif"});
    // With shaping, ligatures such as "ffi" drop out of a PDF's text. Scripts that need it still get it.
    font.setStyleHint(QFont::Serif,
                      static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(letteringPixels);
    font.setBold(face == Face::Bold);
    font.setItalic(face == Face::Italic);
    return font;
}

double widthOf(const QString& text, Face face) {
    return QFontMetricsF(fontOf(face)).horizontalAdvance(text) / letteringPixels;
}

Point startOf(const Lettering& text) {
    if (text.align == Align::Left)
        return text.at;
    return text.at -
           Point{widthOf(text.text, text.face) * text.size * (text.align == Align::Centre ? 0.5 : 1), 0};
}

QStringList wrapped(const QString& paragraph, Face face, double ems, double indent) {
    QTextLayout layout(QString(paragraph).replace('\t', ' '), fontOf(face));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth((ems - (lines.isEmpty() ? indent : 0)) * letteringPixels);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QString missingLetters(const QString& text) {
    const QList<uint> all = text.toUcs4();
    QString missing;
    for (const char32_t code : std::set<char32_t>(all.begin(), all.end())) {
        if (code < 0x80 || !QChar::isPrint(code))
            continue;
        const QString letter = QString::fromUcs4(&code, 1);
        QTextLayout layout(letter, fontOf(Face::Regular));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        if (std::ranges::any_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); }))
            missing += letter;
    }
    return missing;
}

} // namespace pipdelve
