#include "core/export/foundry.h"

#include "core/base/text.h"
#include "core/export/html.h"
#include "core/manuscript/gazetteer.h"
#include "core/manuscript/props.h"
#include "core/map/key.h"

namespace pipdelve::foundry {
namespace {

class Journal {
public:
    Journal(Publication& out, const Names& names, const Map& map, const std::vector<Id>& levels)
        : m_names(names), m_map(map), m_levels(levels), m_creatures(creatureArticles(map, levels)) {
        for (const Id level : levels)
            for (const Article& entry : m_entries[level] = entriesOf(map, level))
                m_pages[entry.anchor] =
                    addressOf(names.idOf("journal", level), names.idOf("page", entry.place));
        for (std::size_t i = 0; i < m_creatures.size(); ++i)
            m_pages.try_emplace(m_creatures[i].anchor,
                                addressOf(names.idOf("creatures"), idOfPage(names.idOf("creatures"), i)));
        m_html.link = [this](const QString& anchor, QString words) {
            return m_pages.contains(anchor)
                       ? QString("@UUID[%1]{%2}").arg(m_pages.at(anchor), words.replace('}', ')'))
                       : words;
        };
        m_html.picture = [&out, &names, &map](const QString& name) {
            const auto found = map.kit().pictures.find(name);
            if (found == map.kit().pictures.end())
                return QString();
            const QString path =
                "pictures/" + names.idOf(name) + (found->second.startsWith("\x89PNG") ? ".png" : ".jpg");
            out.pictures[path] = found->second;
            return names.pathOf(path);
        };
    }

    QJsonArray entries() {
        Articles own = sectionsOf(m_map, Id::None, false);
        std::ranges::move(sectionsOf(m_map, Id::None, true), std::back_inserter(own));
        addEntry(m_names.idOf("sections"), titleOf(m_map), own);
        Articles props = propsAsArticles(Id::None);
        for (const Id level : m_levels) {
            Articles all;
            for (const Articles& part :
                 {sectionsOf(m_map, level, false), regionsOf(m_map, level), m_entries[level],
                  sectionsOf(m_map, level, true), appendicesOf(m_map, level)})
                all.insert(all.end(), part.begin(), part.end());
            addEntry(m_names.idOf("journal", level),
                     joined({titleOf(m_map),
                             m_levels.size() > 1 || !own.empty() ? m_map.get<Level>(level).name : QString()},
                            ": "),
                     all, true);
            std::ranges::move(propsAsArticles(level), std::back_inserter(props));
        }
        addEntry(m_names.idOf("creatures"), titleOf(m_map) + ": " + Text::tr("Creatures"), m_creatures);
        addEntry(m_names.idOf("props"), titleOf(m_map) + ": " + Text::tr("Props"), props);
        return m_journal;
    }

private:
    static QString addressOf(const QString& entry, const QString& page) {
        return "JournalEntry." + entry + ".JournalEntryPage." + page;
    }
    QString idOfPage(const QString& entry, std::size_t index) const {
        return m_names.idOf(entry + QString::number(index));
    }

    /// A page that is shown to the players has its name on it, so that is only a number. The first page says
    /// which is which.
    Articles propsAsArticles(Id level) {
        Articles articles;
        Article guide{.title = level == Id::None ? titleOf(m_map) : m_map.get<Level>(level).name};
        for (const Prop& prop : propsOf(m_map, level)) {
            Article& article = articles.emplace_back(Article{.title = Text::tr("Prop %1").arg(++m_props)});
            guide.stanzas.push_back(
                {Stanza::Purpose::Note, {.cells = {{{article.title + ": ", true}, {prop.label}}}}});
            if (!prop.heading.isEmpty())
                article.stanzas.push_back({Stanza::Purpose::Note, {.cells = {{{prop.heading, true}}}}});
            for (Paragraph paragraph : prop.text) {
                for (Phrases& cell : paragraph.cells)
                    for (Phrase& phrase : cell)
                        phrase = {phrase.text, phrase.bold, phrase.italic};
                article.stanzas.push_back({Stanza::Purpose::Note, paragraph});
            }
        }
        if (!articles.empty())
            articles.insert(articles.begin(), guide);
        return articles;
    }

    /// An area's page has its creatures' numbers, so that a fight needs no other.
    QString numbersIn(Id place) const {
        QString html;
        for (const Presence& some : keyOf(m_map, place)->creatures)
            html += "<h3>" + HtmlWriter::escaped(headingOf(some)) + "</h3>" + m_html.numbers(some.creature);
        return html;
    }

    void addEntry(const QString& id, const QString& name, const Articles& articles,
                  bool evenIfEmpty = false) {
        constexpr int spacing = 100'000; // as Foundry's own sorting leaves
        QJsonArray pages;
        for (std::size_t i = 0; i < articles.size(); ++i) {
            const Article& article = articles[i];
            const bool entry = keyOf(m_map, article.place) != nullptr;
            const QString title = (entry ? headingOf(m_map, article.place) : article.title).simplified();
            pages << QJsonObject{
                {"_id", entry ? m_names.idOf("page", article.place) : idOfPage(id, i)},
                {"name", title.isEmpty() ? name.simplified() : title},
                {"type", "text"},
                {"sort", static_cast<qint64>(i + 1) * spacing},
                {"text", QJsonObject{{"format", 1},
                                     {"content", m_html.body(article) +
                                                     (entry ? numbersIn(article.place) : QString())}}}};
        }
        if (evenIfEmpty || !pages.isEmpty())
            m_journal << QJsonObject{
                {"_id", id}, {"name", name.simplified()}, {"ownership", noOwners()}, {"pages", pages}};
    }

    const Names& m_names;
    const Map& m_map;
    const std::vector<Id>& m_levels;
    Articles m_creatures;
    std::map<Id, Articles> m_entries;
    std::map<QString, QString> m_pages; ///< their addresses, by their anchors
    HtmlWriter m_html;
    int m_props = 0;
    QJsonArray m_journal;
};

} // namespace

QJsonArray journalOf(Publication& out, const Names& names, const Map& map, const std::vector<Id>& levels) {
    return Journal(out, names, map, levels).entries();
}

QJsonArray tablesOf(const Names& names, const Map& map, const std::vector<Id>& levels) {
    QJsonArray tables;
    for (const Id level : levels)
        for (const Aside& aside : map.get<Level>(level).asides) {
            const QString id = names.idOf(QString("table %1").arg(tables.size()));
            QJsonArray results;
            for (const QString& line : aside.lines)
                if (const auto face = results.size() + 1; aside.rolled && !line.trimmed().isEmpty())
                    results << QJsonObject{
                        {"_id", names.idOf(id + QString::number(face))},
                        {"type", "text"},
                        {"description", HtmlWriter().paragraphs(shownParagraphs(map, line))},
                        {"weight", 1},
                        {"range", QJsonArray{face, face}}};
            if (!results.isEmpty())
                tables << QJsonObject{
                    {"_id", id},
                    {"name", joined({levels.size() > 1 ? map.get<Level>(level).name : titleOf(map),
                                     shownText(map, aside.title)},
                                    ": ")
                                 .simplified()},
                    {"formula", QString("1d%1").arg(results.size())},
                    {"ownership", noOwners()},
                    {"results", results}};
        }
    return tables;
}

} // namespace pipdelve::foundry
