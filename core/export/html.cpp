#include "core/export/html.h"
#include "core/map/key.h"

namespace pipdelve {

QString HtmlWriter::escaped(const QString& text) {
    // Foundry makes a command of a bracket that follows another, or a word. A word joiner parts them unseen.
    return text.toHtmlEscaped().replace('[', QString(QChar(0x2060)) + '[');
}

QString HtmlWriter::words(const Phrases& phrases) const {
    QString html;
    for (const Phrase& phrase : phrases) {
        QString text = escaped(phrase.text);
        if (const QString anchor = anchorOf(phrase); link && !anchor.isEmpty())
            text = link(anchor, text);
        if (phrase.italic)
            text = "<em>" + text + "</em>";
        html += phrase.bold || !phrase.creature.isEmpty() ? "<strong>" + text + "</strong>" : text;
    }
    return html;
}

QString HtmlWriter::paragraphs(const std::vector<Paragraph>& all) const {
    using enum Paragraph::Kind;
    const auto tagOf = [](Paragraph::Kind kind) {
        return QString(kind == Bullet ? "ul" : (kind == Numbered ? "ol" : (kind == Row ? "table" : "")));
    };
    QString html;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Paragraph& paragraph = all[i];
        const QString tag = tagOf(paragraph.kind);
        if (!tag.isEmpty() && (i == 0 || all[i - 1].kind != paragraph.kind))
            html += '<' + tag + '>';
        if (paragraph.kind == Row) {
            html += "<tr>";
            for (const Phrases& cell : paragraph.cells)
                html += "<td>" + words(cell) + "</td>";
            html += "</tr>";
        } else if (paragraph.kind == Picture) {
            if (const QString address = picture ? picture(paragraph.picture) : QString(); !address.isEmpty())
                html += "<p><img src=\"" + address.toHtmlEscaped() + "\"></p>";
        } else if (!tag.isEmpty()) {
            html += "<li>" + words(paragraph.words()) + "</li>";
        } else if (!plainOf(paragraph.words()).trimmed().isEmpty()) {
            html += "<p>" + words(paragraph.words()) + "</p>";
        }
        if (!tag.isEmpty() && (i + 1 == all.size() || all[i + 1].kind != paragraph.kind))
            html += "</" + tag + '>';
    }
    return html;
}

QString HtmlWriter::numbers(const Creature& creature) const {
    return paragraphs(paragraphsIn(withoutMarks(detailsOf(creature))));
}

QString HtmlWriter::body(const Article& article) const {
    const std::vector<Stanza> stanzas = article.abridged().stanzas;
    QString html;
    for (auto first = stanzas.begin(); first != stanzas.end();) {
        const Stanza::Purpose purpose = first->purpose;
        std::vector<Paragraph> alike;
        for (; first != stanzas.end() && first->purpose == purpose; ++first)
            alike.push_back(first->paragraph);
        if (purpose == Stanza::Purpose::Seen)
            html += "<blockquote>" + paragraphs(alike) + "</blockquote>";
        else
            html += purpose == Stanza::Purpose::Margin
                        ? paragraphs(alike).replace("<p>", "<p><small>").replace("</p>", "</small></p>")
                        : paragraphs(alike);
    }
    return html;
}

} // namespace pipdelve
