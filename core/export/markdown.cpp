#include "core/export/export.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

QString escaped(const QString& text, const QString& lineStart = {}) {
    // Inline mark-up, entities, and whatever would start a heading or a list.
    static const QRegularExpression special(
        R"(([\\`*_\[\]<>|~$]|&(?=#?\w+;)|(?<!\S)#(?=[#\s]|$)|^[-+=]|(?<=^\d|^\d\d|^\d\d\d|^\d\d\d\d)[.)](?=\s|$)))");
    QStringList lines;
    for (const QString& line : text.split('\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed().replace(special, "\\\\1");
    return lines.join("  \n" + lineStart);
}

/// Within a heading, "7." cannot start a list, and needs no backslash.
QString escapedHeading(const QString& hashes, const QString& text) {
    return hashes + escaped("x " + text.simplified()).mid(2);
}

QString keyAsMarkdown(const std::vector<LevelView>& levels) {
    QStringList blocks{"# " + escaped(levels.front().title.simplified())};
    for (const LevelView& shown : levels) {
        const auto add = [&](const QString& start, const QString& text, const QString& lineStart = {}) {
            if (!text.trimmed().isEmpty())
                blocks << start + escaped(shownText(shown.map, text), lineStart);
        };
        add("## ", shown.subtitle.simplified());
        const QString heading = shown.subtitle.isEmpty() ? "## " : "### ";
        const auto addAsides = [&](const std::vector<Aside>& asides) {
            for (const Aside& aside : asides) {
                add(heading, aside.title.simplified());
                int face = 0;
                for (const QString& line : aside.lines)
                    add(aside.rolled ? QString::number(++face) + ". " : QString(), line.simplified());
            }
        };
        addAsides(prefaceOf(shown.map, shown.level));
        for (const Id area : keyedOn(shown.map, shown.level)) {
            const Key& key = *keyOf(shown.map, area);
            blocks << escapedHeading(heading, headingOf(shown.map, area));
            blocks << '*' + escaped(summaryOf(shown.map, area)) + '*';
            add("> ", key.readAloud, "> ");
            add({}, notesOf(shown.map, area));
            add("**" + Text::tr("Monsters:") + "** ", monstersOf(shown.map, area));
            QStringList details = detailsIn(shown.map, area);
            for (const Presence& some : key.creatures)
                blocks << joined(
                    {"**" + escaped(headingOf(some).simplified()) + "**", escaped(details.takeFirst())},
                    "  \n");
            add("**" + Text::tr("Treasure:") + "** ", key.treasure);
        }
        addAsides(shown.map.get<Level>(shown.level).asides);
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace

/// The key of each level. Nothing that the GM typed can turn into mark-up.
ExportFormat markdownFormat() {
    return {.suffix = "md",
            .title = "Markdown",
            .medium = ExportFormat::Medium::Text,
            .prepare =
                [](Publication& out, const std::vector<LevelView>& levels, const Map&) {
                    out.text = keyAsMarkdown(levels);
                    if (out.options.view != View::Gm)
                        out.warnings << Text::tr(
                            "Only the GM's view has a key, so this text has nothing but headings.");
                },
            .write = [](const Publication& out, QIODevice& file,
                        const Progress&) { file.write(out.text.toUtf8()); }};
}

} // namespace pipdelve
