#include "core/io/markdown.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"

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

} // namespace

QString keyAsMarkdown(const std::vector<Plan>& plans) {
    QStringList blocks{"# " + escaped(plans.front().title.simplified())};
    for (const Plan& plan : plans) {
        const auto add = [&](const QString& start, const QString& text, const QString& lineStart = {}) {
            if (!text.trimmed().isEmpty())
                blocks << start + escaped(shownText(plan.map, text), lineStart);
        };
        add("## ", plan.subtitle.simplified());
        const QString heading = plan.subtitle.isEmpty() ? "## " : "### ";
        for (const Id area : keyedOn(plan.map, plan.level)) {
            const Key& key = *keyOf(plan.map, area);
            blocks << escapedHeading(heading, headingOf(plan.map, area));
            blocks << '*' + escaped(summaryOf(plan.map, area)) + '*';
            add("> ", key.readAloud, "> ");
            add({}, key.notes);
            add("**" + Text::tr("Monsters:") + "** ", key.monsters);
            add("**" + Text::tr("Treasure:") + "** ", key.treasure);
        }
        for (const Aside& aside : plan.map.get<Level>(plan.level).asides) {
            add(heading, aside.title.simplified());
            int face = 0;
            for (const QString& line : aside.lines)
                add(aside.rolled ? QString::number(++face) + ". " : QString(), line.simplified());
        }
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace pipdelve
