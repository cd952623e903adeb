#include "core/map/markup.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

QString withMarksDropped(QString text) {
    return text.removeIf(markup::isMark);
}

Phrases phrasesIn(const QString& text) {
    Phrases phrases;
    Phrase next;
    const auto close = [&] {
        if (!next.text.isEmpty())
            phrases.push_back(next);
        next.text.clear();
    };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar letter = text[i];
        if (!markup::isMark(letter)) {
            next.text += letter;
            continue;
        }
        close();
        next.bold = next.bold != (letter == markup::bold);
        next.italic = next.italic != (letter == markup::italic);
        if (letter != markup::creature)
            continue;
        const auto end = std::find_if(text.begin() + i + 1, text.end(), markup::isMark);
        next.creature.clear();
        if (end != text.end() && *end == markup::shownAs) {
            next.creature = text.mid(i + 1, end - text.begin() - i - 1);
            i = end - text.begin();
        }
    }
    close();
    return phrases;
}

Paragraph paragraphIn(const QString& line) {
    using enum Paragraph::Kind;
    static const QRegularExpression pictureName(R"(^[0-9a-f]{20}\.(png|jpg)$)");
    if (line.startsWith(markup::picture) && line.mid(1).contains(pictureName))
        return {.kind = Picture, .picture = line.mid(1)};
    if (!line.startsWith(markup::cell))
        return {line.startsWith(markup::bullet) ? Bullet
                                                : (line.startsWith(markup::numbered) ? Numbered : Plain),
                {phrasesIn(line)}};
    Paragraph row{Row, {}};
    for (const QString& cell : line.mid(1).split(markup::cell))
        row.cells.push_back(phrasesIn(cell));
    return row;
}

QString markedUp(const Phrases& phrases) {
    QString text;
    Phrase last;
    const auto changeTo = [&](const Phrase& next) {
        if (next.creature != last.creature && !last.creature.isEmpty())
            text += markup::creature;
        if (next.bold != last.bold)
            text += markup::bold;
        if (next.italic != last.italic)
            text += markup::italic;
        if (next.creature != last.creature && !next.creature.isEmpty())
            text += markup::creature + withMarksDropped(next.creature.simplified()) + markup::shownAs;
        last = next;
    };
    for (const Phrase& phrase : phrases)
        if (const QString words = withMarksDropped(phrase.text); !words.isEmpty()) {
            changeTo(phrase);
            text += words;
        }
    changeTo({});
    return text;
}

} // namespace

std::vector<Paragraph> paragraphsIn(const QString& text) {
    std::vector<Paragraph> paragraphs;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        Paragraph& paragraph = paragraphs.emplace_back(paragraphIn(line));
        paragraph.number = number = paragraph.kind == Paragraph::Kind::Numbered ? number + 1 : 0;
    }
    return paragraphs;
}

QString markedUp(const std::vector<Paragraph>& paragraphs) {
    using enum Paragraph::Kind;
    QStringList lines;
    for (const Paragraph& paragraph : paragraphs) {
        QString line = paragraph.kind == Picture ? markup::picture + paragraph.picture : QString();
        for (const Phrases& cell : paragraph.cells) {
            if (paragraph.kind != Plain && paragraph.kind != Picture)
                line += paragraph.kind == Row
                            ? markup::cell
                            : (paragraph.kind == Bullet ? markup::bullet : markup::numbered);
            line += markedUp(cell);
        }
        lines << line;
    }
    return lines.join('\n');
}

QString plainOf(const Phrases& phrases) {
    QString text;
    for (const Phrase& phrase : phrases)
        text += phrase.text;
    return text;
}

QString withoutMarks(const QString& text) {
    using enum Paragraph::Kind;
    if (std::ranges::none_of(text, markup::isMark))
        return text;
    QStringList lines;
    for (const Paragraph& paragraph : paragraphsIn(text)) {
        QStringList cells;
        for (const Phrases& cell : paragraph.cells)
            cells << plainOf(cell);
        if (paragraph.kind == Bullet || paragraph.kind == Numbered)
            cells.front().prepend(paragraph.kind == Bullet ? "• " : QString::number(paragraph.number) + ". ");
        if (paragraph.kind != Picture)
            lines << cells.join('\t');
    }
    return lines.join('\n');
}

void restyle(Phrases& phrases, qsizetype start, qsizetype length, const std::function<void(Phrase&)>& edit) {
    Phrases parts;
    qsizetype done = 0;
    for (const Phrase& phrase : phrases) {
        const qsizetype size = phrase.text.size();
        const std::array<qsizetype, 4> cuts{0, std::clamp<qsizetype>(start - done, 0, size),
                                            std::clamp<qsizetype>(start + length - done, 0, size), size};
        for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
            if (cuts.at(i) == cuts.at(i + 1))
                continue;
            Phrase& part = parts.emplace_back(phrase);
            part.text = phrase.text.mid(cuts.at(i), cuts.at(i + 1) - cuts.at(i));
            if (i == 1)
                edit(part);
        }
        done += size;
    }
    phrases = std::move(parts);
}

} // namespace pipdelve
