#include "core/export/export.h"

#include "core/base/text.h"
#include "core/export/png.h"
#include "core/manuscript/gazetteer.h"
#include "core/manuscript/manuscript.h"
#include "core/map/key.h"
#include "core/pages/single_page.h"
#include "core/render/pictures.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

/// Inline mark-up and entities, and at the start of a line whatever would begin a heading or a list.
QString escaped(const QString& text, bool startsLine) {
    static const QRegularExpression special(
        R"(([\\`*_\[\]<>|~$]|&(?=#?\w+;)|(?<!\S)#(?=[#\s]|$)|^[-+=]|(?<=^\d|^\d\d|^\d\d\d|^\d\d\d\d)[.)](?=\s|$)))");
    return startsLine ? QString(text).replace(special, "\\\\1")
                      : QString("x " + text).replace(special, "\\\\1").mid(2);
}

QString inlineOf(const Phrases& phrases) {
    // Those of one style are joined, since a link has no mark-up here.
    Phrases runs;
    for (const Phrase& phrase : phrases) {
        const bool bold = phrase.bold || !phrase.creature.isEmpty();
        if (runs.empty() || runs.back().bold != bold || runs.back().italic != phrase.italic)
            runs.push_back({{}, bold, phrase.italic});
        runs.back().text += phrase.text;
    }
    const QString all = plainOf(runs);
    QString line;
    qsizetype start = 0;
    for (const Phrase& run : runs) {
        const QString words = run.text.trimmed();
        const qsizetype from = start + run.text.indexOf(words);
        const qsizetype to = from + words.size();
        const QString text = escaped(words, line.trimmed().isEmpty());
        const QString stars(run.bold ? (run.italic ? 3 : 2) : (run.italic ? 1 : 0), '*');
        line += all.mid(start, from - start);
        start += run.text.size();
        // Asterisks are only sure to work between words.
        if (words.isEmpty() || stars.isEmpty())
            line += text;
        else if ((from == 0 || all[from - 1].isSpace()) &&
                 (to == all.size() || all[to].isSpace() || all[to].isPunct()))
            line += stars + text + stars;
        else
            line +=
                QString(run.bold ? (run.italic ? "<b><i>%1</i></b>" : "<b>%1</b>") : "<i>%1</i>").arg(text);
        line += all.mid(to, start - to);
    }
    return line.trimmed();
}

class MarkdownWriter {
public:
    explicit MarkdownWriter(Publication& out) : m_out(out) {}

    QString text() const { return m_blocks.join("\n\n") + '\n'; }

    void addHeading(int depth, const QString& title) {
        if (!title.isEmpty())
            m_blocks << QString(depth, '#') + ' ' + escaped(title.simplified(), false);
    }

    void addText(const QString& text) {
        if (!text.isEmpty())
            m_blocks << escaped(text, true);
    }

    void addMap(const LevelView& shown) {
        constexpr double mostPixels = 3000;
        constexpr double pixelsToASquare = 40;
        const double square =
            std::min(pixelsToASquare, mostPixels / shown.roughExtent().grown(4).longerSide());
        const Page page = trueScalePage(shown, {square}, weightFor({square / 5}), false);
        m_blocks << pictureLine(
            Text::tr("Map"),
            renderPage(page, 1, QSizeF(page.paper.width.value, page.paper.height.value).toSize()));
    }

    void addArticles(const Articles& articles, int depth, const Map& map) {
        for (const Article& whole : articles) {
            const Article article = whole.abridged();
            addHeading(depth, article.place == Id::None ? article.title : headingOf(map, article.place));
            const Stanza* last = nullptr;
            for (const Stanza& stanza : article.stanzas) {
                const QString line = lineOf(stanza, last, map);
                const bool joins = last && last->purpose == stanza.purpose &&
                                   last->paragraph.kind == stanza.paragraph.kind &&
                                   (stanza.paragraph.kind != Paragraph::Kind::Plain ||
                                    stanza.purpose == Stanza::Purpose::Seen);
                const QString quote = stanza.purpose == Stanza::Purpose::Seen ? "> " : "";
                const QString quoted = quote + QString(line).replace('\n', '\n' + quote);
                if (!line.isEmpty() && joins)
                    m_blocks.last() +=
                        (stanza.paragraph.kind == Paragraph::Kind::Plain ? "  \n" : "\n") + quoted;
                else if (!line.isEmpty())
                    m_blocks << quoted;
                last = line.isEmpty() ? nullptr : &stanza;
            }
        }
    }

private:
    /// Its file is named after its bytes, so it never replaces another picture.
    QString pictureLine(const QString& caption, const QImage& image) {
        const QByteArray bytes = encodePng(image);
        const QString path = "pictures/" + pictureName(bytes);
        m_out.pictures[path] = bytes;
        return QString("![%1](%2)").arg(caption, path);
    }

    QString lineOf(const Stanza& stanza, const Stanza* last, const Map& map) {
        using enum Paragraph::Kind;
        const Paragraph& paragraph = stanza.paragraph;
        switch (paragraph.kind) {
        case Bullet:
            return "- " + inlineOf(paragraph.words());
        case Numbered:
            return QString::number(paragraph.number) + ". " + inlineOf(paragraph.words());
        case Row: {
            QStringList cells;
            for (const Phrases& cell : paragraph.cells)
                cells << inlineOf(cell);
            const bool first = !last || last->paragraph.kind != Row || last->purpose != stanza.purpose;
            return "| " + cells.join(" | ") + " |" +
                   (first ? "\n|" + QString(" --- |").repeated(cells.size()) : QString());
        }
        case Picture:
            return map.kit().pictures.contains(paragraph.picture)
                       ? pictureLine({}, decodePicture(map.kit().pictures.at(paragraph.picture)))
                       : QString();
        case Plain:
            break;
        }
        return stanza.purpose == Stanza::Purpose::Margin
                   ? inlineOf({{plainOf(paragraph.words()), false, true}})
                   : inlineOf(paragraph.words());
    }

    Publication& m_out;
    QStringList m_blocks;
};

void addKeyAsMarkdown(Publication& out, const std::vector<LevelView>& levels, const Map& /*gmMap*/) {
    const Map& map = levels.front().map;
    MarkdownWriter writer(out);
    writer.addHeading(1, levels.front().title);
    writer.addArticles(sectionsOf(map, Id::None, false), 2, map);
    std::vector<Id> ids;
    for (const LevelView& shown : levels) {
        ids.push_back(shown.level);
        const int depth = shown.subtitle.isEmpty() ? 2 : 3;
        writer.addHeading(2, shown.subtitle);
        writer.addText(billingOf(map, shown.level));
        writer.addArticles(sectionsOf(map, shown.level, false), depth, map);
        writer.addMap(shown);
        for (const Articles& articles : {regionsOf(map, shown.level), entriesOf(map, shown.level),
                                         sectionsOf(map, shown.level, true), appendicesOf(map, shown.level)})
            writer.addArticles(articles, depth, map);
    }
    if (const Articles creatures = creatureArticles(map, ids); !creatures.empty()) {
        writer.addHeading(2, Text::tr("Creatures"));
        writer.addArticles(creatures, 3, map);
    }
    writer.addArticles(sectionsOf(map, Id::None, true), 2, map);
    out.text = writer.text();
    if (out.options.view != View::Gm)
        out.warnings << Text::tr(
            "Only the GM's view has a key, so this text has nothing but headings and the map.");
}

} // namespace

/// Nothing that the GM typed can turn into mark-up.
ExportFormat markdownFormat() {
    return {.suffix = "md",
            .title = "Markdown",
            .medium = ExportFormat::Medium::Text,
            .prepare = addKeyAsMarkdown,
            .write = [](const Publication& out, QIODevice& file, const Progress&) {
                file.write(out.text.toUtf8());
            }};
}

} // namespace pipdelve
