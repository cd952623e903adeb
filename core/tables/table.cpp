#include "core/tables/table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/table_file.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace pipdelve {
namespace {

constexpr int deepestReference = 20;
constexpr int referencesInOneDraw = 200;
constexpr int mostDice = 100;

/// Captures a reference's name, or else the count, sides, bonus and factor of "2d6+1x10".
const QRegularExpression& insertions() {
    static const QRegularExpression form(
        R"(\{([\p{L}\p{N}][\p{L}\p{N} _-]*)\}|\b(\d{0,4})[dD](\d{1,4})([+-]\d{1,4})?(?:[x×*](\d{1,5}))?\b)");
    return form;
}

/// Filled in by the tarot reading, not from a table.
bool isPlaceholder(const QString& name) {
    return name == "who" || name == "where" || name == "secret";
}

class TableCheck {
public:
    explicit TableCheck(const Tables& own) : m_own(own) {}

    void visit(const QString& name) {
        if (m_sound.contains(name))
            return;
        const Table& table = *findTable(m_own, name);
        if (std::ranges::none_of(table, [](const Entry& entry) { return entry.weight > 0; }))
            throw RequestError(Text::tr("Table “%1” has no entry that can come up.").arg(name));
        if (std::ssize(table) > limits::tableEntries)
            throw RequestError(Text::tr("Table “%1” has more than the limit of %L2 entries.")
                                   .arg(name)
                                   .arg(limits::tableEntries));
        m_path << name;
        int row = 0;
        for (const Entry& entry : table)
            if (const QString fault = faultIn(entry); ++row, !fault.isEmpty())
                throw RequestError(Text::tr("Table “%1”, row %2: %3").arg(name, QString::number(row), fault));
        m_path.removeLast();
        m_sound.insert(name);
    }

private:
    QString faultIn(const Entry& entry) {
        if (entry.weight < 0 || entry.weight > limits::entryWeight)
            return Text::tr("a weight runs from 0 to %L1.").arg(limits::entryWeight);
        if (entry.text.trimmed().isEmpty())
            return Text::tr("there is no text.");
        if (entry.text.size() > limits::noteCharacters / 10)
            return Text::tr("the text is longer than the limit of %L1 characters.")
                .arg(limits::noteCharacters / 10);
        for (const auto& match : insertions().globalMatch(entry.text)) {
            const QString name = match.captured(1).toLower();
            if (name.isEmpty()) {
                if (match.captured(2).toInt() > mostDice || match.captured(3).toInt() < 1)
                    return Text::tr("“%1” cannot be rolled.").arg(match.captured());
            } else if (m_path.contains(name)) {
                return Text::tr("the references run in a circle: %1.")
                    .arg((m_path.mid(m_path.indexOf(name)) << name).join(" → "));
            } else if (m_path.size() > deepestReference) {
                return Text::tr("the references go more than %1 tables deep.").arg(deepestReference);
            } else if (findTable(m_own, name)) {
                visit(name);
            } else if (!isPlaceholder(name)) {
                return Text::tr("there is no table “%1”.").arg(name);
            }
        }
        return {};
    }

    const Tables& m_own;
    QStringList m_path;
    std::set<QString> m_sound;
};

} // namespace

const Tables& builtInTables() {
    static const Tables tables = [] {
        Tables all;
        // A table in the language's own folder stands in for the English one.
        for (const QString& folder : {QString("tables"), "tables/" + language()})
            for (const QString& name : resourceNames(folder))
                all[name] = parseTable(resource(folder + '/' + name + ".tsv"));
        return all;
    }();
    return tables;
}

const Table* findTable(const Tables& own, const QString& name) {
    for (const Tables* tables : {&own, &builtInTables()})
        if (const auto found = tables->find(name); found != tables->end())
            return &found->second;
    return nullptr;
}

QStringList tableNames(const Tables& own) {
    QStringList names;
    for (const Tables* tables : {&own, &builtInTables()})
        for (const auto& [name, table] : *tables)
            names << name;
    names.sort();
    names.removeDuplicates();
    return names;
}

void checkTables(const Tables& own) {
    TableCheck check(own);
    for (const auto& [name, table] : own)
        check.visit(name);
}

int Dealer::drawIndex(const QString& deck, const std::vector<int>& copies, const std::vector<int>& refused) {
    std::vector<int>& gone = m_discards[deck];
    std::vector<int> whole = copies;
    for (const int card : refused)
        whole.at(card) = 0;
    std::vector<int> left = whole;
    // The GM may have shortened the deck since these were drawn.
    for (const int card : gone)
        if (card >= 0 && card < std::ssize(left) && left[card] > 0)
            --left[card];
    const auto total = [](const std::vector<int>& counts) {
        return std::accumulate(counts.begin(), counts.end(), 0);
    };
    if (total(whole) == 0)
        return -1;
    if (total(left) == 0) {
        gone.clear();
        left = whole;
    }
    int card = 0;
    for (int place = m_random.below(total(left)); place >= left[card]; ++card)
        place -= left[card];
    gone.push_back(card);
    return card;
}

void Dealer::putBack(const QString& deck) {
    m_discards[deck].pop_back();
}

QString Dealer::next(const QString& table) {
    const Table* entries = findTable(m_own, table);
    if (!entries)
        throw RequestError(Text::tr("There is no table “%1”.").arg(table));
    std::vector<int> copies;
    for (const Entry& entry : *entries)
        copies.push_back(entry.weight);
    const int row = drawIndex(table, copies);
    return row < 0 ? QString() : entries->at(row).text;
}

QStringList Dealer::draw(const QString& table) {
    return parts(next(table), 0);
}

QString Dealer::drawText(const QString& table) {
    return draw(table).join(" | ");
}

QStringList Dealer::lookUp(const QString& table, int total) {
    const Table* entries = findTable(m_own, table);
    if (!entries)
        throw RequestError(Text::tr("There is no table “%1”.").arg(table));
    total %= std::accumulate(entries->begin(), entries->end(), 0,
                             [](int sum, const Entry& entry) { return sum + entry.weight; });
    auto entry = entries->begin();
    for (; total >= entry->weight; ++entry)
        total -= entry->weight;
    return parts(entry->text, 0);
}

QStringList Dealer::parts(const QString& text, int depth) {
    if (depth == 0)
        m_referencesLeft = referencesInOneDraw;
    QStringList all;
    for (const QString& part : text.split('|'))
        all << expanded(part.trimmed(), depth).left(limits::noteCharacters / 10);
    return all;
}

QString Dealer::expanded(const QString& text, int depth) {
    QString out;
    qsizetype done = 0;
    for (const auto& match : insertions().globalMatch(text)) {
        out += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (const QString name = match.captured(1).toLower(); !name.isEmpty()) {
            const bool follow = findTable(m_own, name) && depth < deepestReference && m_referencesLeft-- > 0;
            out += follow ? parts(next(name), depth + 1).front() : match.captured();
            continue;
        }
        qint64 sum = match.captured(4).toInt();
        const int count = match.captured(2).isEmpty() ? 1 : std::min(match.captured(2).toInt(), mostDice);
        for (int i = 0; i < count; ++i)
            sum += m_random.below(match.captured(3).toInt()) + 1;
        out += QString::number(sum * (match.captured(5).isEmpty() ? 1 : match.captured(5).toInt()));
    }
    return out + text.mid(done);
}

} // namespace pipdelve
