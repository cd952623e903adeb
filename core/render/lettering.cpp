#include "core/render/lettering.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <QFontDatabase>
#include <set>

namespace pipdelve {

namespace {

/// The program carries it, so that a page is the same wherever it is printed.
const QString& bookFamily() {
    static const QString family = [] {
        int font = -1;
        for (const char* face : {"bold", "italic", "bold-italic", "regular"})
            font = QFontDatabase::addApplicationFont(QString(":/fonts/%1.otf").arg(face));
        return QFontDatabase::applicationFontFamilies(font).value(0);
    }();
    return family;
}

bool needsShaping(QChar letter) {
    constexpr std::array plain{QChar::Script_Common,   QChar::Script_Latin, QChar::Script_Greek,
                               QChar::Script_Cyrillic, QChar::Script_Han,   QChar::Script_Hiragana,
                               QChar::Script_Katakana};
    return std::ranges::count(plain, letter.script()) == 0;
}

/// Italic fonts leave out scripts such as Arabic, which their upright fellows have.
bool lacksItalics(QChar letter) {
    return needsShaping(letter) && letter.script() != QChar::Script_Inherited && !letter.isSurrogate();
}

} // namespace

QFont fontOf(Face face, const QString& text) {
    QFont font(bookFamily());
    // With shaping, ligatures such as "ffi" drop out of a PDF's text.
    const bool shaped = std::ranges::any_of(text, needsShaping);
    font.setStyleHint(QFont::Serif, static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias |
                                                                      (shaped ? 0 : QFont::PreferNoShaping)));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(letteringPixels);
    font.setBold(isBold(face));
    font.setItalic(isItalic(face) && std::ranges::none_of(text, lacksItalics));
    return font;
}

bool isJoinedUp(const QString& text) {
    return std::ranges::any_of(text, needsShaping);
}

double widthOf(const QString& text, Face face) {
    return QFontMetricsF(fontOf(face, text)).horizontalAdvance(text) / letteringPixels;
}

Point startOf(const Lettering& text) {
    if (text.align == Align::Left)
        return text.at;
    return text.at -
           text.way * (widthOf(text.text, text.face) * text.size * (text.align == Align::Centre ? 0.5 : 1));
}

QStringList wrapped(const QString& paragraph, Face face, double ems, double indent) {
    QTextLayout layout(QString(paragraph).replace('\t', ' '), fontOf(face, paragraph));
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

QString missingLetters(const QString& text, Face face) {
    const QList<uint> all = text.toUcs4();
    QString missing;
    for (const char32_t code : std::set<char32_t>(all.begin(), all.end()))
        if (const QString letter = QString::fromUcs4(&code, 1);
            QChar::isPrint(code) && !QChar::isSpace(code) &&
            !QFontMetricsF(fontOf(face, letter)).inFontUcs4(code))
            missing += letter;
    return missing;
}

} // namespace pipdelve
