#include "core/manuscript/recap.h"

#include "core/base/text.h"

namespace pipdelve {
namespace {

using Deeds = std::vector<Deed>;

void addLine(Article& article, const QString& label, const QString& text) {
    Phrases words;
    if (!label.isEmpty())
        words.push_back({label + ": ", true});
    words.push_back({withoutMarks(text).simplified()});
    article.stanzas.push_back({Stanza::Purpose::Note, {.cells = {words}}});
}

/// "2 × Ghoul, Cult prophet".
QString tallyOfBeaten(const Deeds& deeds) {
    QStringList names;
    for (const Deed& deed : deeds)
        if (deed.kind == Deed::Kind::Beaten)
            names << deed.text;
    QStringList parts;
    while (!names.isEmpty()) {
        const QString name = names.front();
        const qsizetype count = names.removeAll(name);
        parts << (count > 1 ? QString("%1 × %2").arg(QString::number(count), name) : name);
    }
    return parts.join(", ");
}

Article sumOf(const Map& map, const Deeds& deeds) {
    Article sum{.anchor = "sum", .title = Text::tr("In all")};
    addLine(sum, Text::tr("Places entered"),
            QString::number(std::ranges::count(deeds, Deed::Kind::Entered, &Deed::kind)));
    if (map.game().turn > 0)
        addLine(sum, Text::tr("Turns"), QString::number(map.game().turn));
    qlonglong xp = 0;
    for (const Deed& deed : deeds)
        xp += deed.xp;
    if (const QString beaten = tallyOfBeaten(deeds); !beaten.isEmpty())
        addLine(sum, Text::tr("Beaten"), xp > 0 ? Text::tr("%1, for %L2 XP").arg(beaten).arg(xp) : beaten);
    QStringList characters;
    for (const Token& token : map.all<Token>())
        if (token.isCharacter())
            characters << QString("%1 %2/%3")
                              .arg(token.name, QString::number(token.hitPoints),
                                   QString::number(token.fullHitPoints));
    if (!characters.isEmpty())
        addLine(sum, Text::tr("Hit points"), characters.join(", "));
    return sum;
}

} // namespace

Articles recapOf(const Map& map) {
    const Deeds all(map.all<Deed>().begin(), map.all<Deed>().end());
    Articles articles{sumOf(map, all)};
    QStringList passed;
    for (auto first = all.begin(); first != all.end();) {
        const auto end =
            std::find_if(first, all.end(), [&](const Deed& deed) { return deed.where != first->where; });
        const Deeds here(std::exchange(first, end), end);
        Article article{.anchor = QString("deed %1").arg(static_cast<int>(here.front().id)),
                        .title = here.front().where.simplified()};
        if (const QString beaten = tallyOfBeaten(here); !beaten.isEmpty())
            addLine(article, Text::tr("Beaten"), beaten);
        for (const Deed& deed : here)
            if (deed.kind == Deed::Kind::Taken || deed.kind == Deed::Kind::Noted)
                addLine(article, deed.kind == Deed::Kind::Taken ? Text::tr("Taken") : QString(), deed.text);
        if (article.stanzas.empty())
            passed << article.title;
        if (!passed.isEmpty() && (!article.stanzas.empty() || end == all.end()))
            addLine(articles.back(),
                    articles.size() == 1 ? Text::tr("First through") : Text::tr("Then through"),
                    std::exchange(passed, {}).join("; "));
        if (article.title.isEmpty())
            article.title = Text::tr("On the way");
        if (!article.stanzas.empty())
            articles.push_back(std::move(article));
    }
    return articles;
}

} // namespace pipdelve
