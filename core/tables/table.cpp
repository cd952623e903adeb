#include "core/tables/table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/reading.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace pipdelve {
namespace {

constexpr int deepestReference = 20;
constexpr int referencesInOneDraw = 200;
constexpr int mostDice = 100;

/// Captures a reference's name; or dice that are to stay as written; or else the sum and the factor of
/// "2d6 + 1 × 10".
const QRegularExpression& insertions() {
    static const QRegularExpression form(
        R"(\{([\p{L}\p{N}][\p{L}\p{N} _-]*)\}|`(\d{0,4}[dD]\d[^`]{0,30})`|)"
        R"(\b(\d{0,4}[dD]\d{1,4}(?: ?[-+−] ?\d{0,4}[dD]\d{1,4}){0,5}(?: ?[-+−] ?\d{1,4}(?![,.]\d))?)(?: ?[x×*] ?(\d{1,3}(?:,000){1,2}|\d{1,5}))?\b)");
    return form;
}

struct Term {
    int sign = 1;
    int count = 1;
    std::optional<int> sides; ///< none for a plain number
};

std::vector<Term> termsOf(const QString& sum) {
    static const QRegularExpression form(R"(([-−]?) ?(?:(\d*)[dD](\d+)|(\d+)))");
    std::vector<Term> terms;
    for (const auto& match : form.globalMatch(sum)) {
        const QString count = match.captured(2) + match.captured(4);
        terms.push_back(
            {match.captured(1).isEmpty() ? 1 : -1, count.isEmpty() ? 1 : count.toInt(),
             match.captured(3).isEmpty() ? std::nullopt : std::optional(match.captured(3).toInt())});
    }
    return terms;
}

/// Filled in by the tarot reading or by an adventure, not from a table.
bool isPlaceholder(const QString& name) {
    static const QStringList names{"who",    "where",  "secret", "leader", "band",   "rival", "rivals",
                                   "place",  "prize",  "there",  "here",   "spot",   "harm",  "dodge",
                                   "endure", "resist", "gold",   "reward", "fortune"};
    return names.contains(name);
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
                if (std::ranges::any_of(termsOf(match.captured(3)), [](const Term& term) {
                        return term.sides && (term.count > mostDice || *term.sides < 1);
                    }))
                    return Text::tr("“%1” cannot be rolled.").arg(match.captured());
            } else if (m_path.contains(name)) {
                return Text::tr("the references run in a circle: %1.")
                    .arg((m_path.mid(m_path.indexOf(name)) << name).join(" → "));
            } else if (m_path.size() > deepestReference) {
                return Text::tr("the references go more than %1 tables deep.").arg(deepestReference);
            } else if (findTable(m_own, name)) {
                visit(name);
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
                all[name] = readBy({.rows = splitCells(resource(folder + '/' + name + ".tsv"), '\t')},
                                   {0, 1, {Role::Weight, Role::Text}})
                                .table;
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

QStringList bracesLeftIn(const Table& table, const Tables& own) {
    QStringList braces;
    for (const Entry& entry : table)
        for (const auto& match : insertions().globalMatch(entry.text))
            if (const QString name = match.captured(1).toLower();
                !name.isEmpty() && !isPlaceholder(name) && !findTable(own, name))
                braces << match.captured();
    braces.removeDuplicates();
    return braces.isEmpty()
               ? braces
               : QStringList(Text::tr("No table has the name in these braces, so they stay as text: %1")
                                 .arg(excerpt(braces.join(' '))));
}

QString withDiceKept(const QString& text) {
    QString kept;
    qsizetype done = 0;
    for (const auto& match : insertions().globalMatch(text)) {
        kept += text.mid(done, match.capturedStart() - done) +
                (match.captured(3).isEmpty() || match.capturedLength() > 30 ? match.captured()
                                                                            : '`' + match.captured() + '`');
        done = match.capturedEnd();
    }
    return kept + text.mid(done);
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

const Table& Dealer::tableNamed(const QString& name) const {
    const Table* entries = findTable(m_own, name);
    if (!entries)
        throw RequestError(Text::tr("There is no table “%1”.").arg(name));
    return *entries;
}

int Dealer::nextRow(const QString& table, const std::vector<int>& refused) {
    std::vector<int> copies;
    for (const Entry& entry : tableNamed(table))
        copies.push_back(entry.weight);
    return drawIndex(table, copies, refused);
}

QString Dealer::next(const QString& table) {
    const int row = nextRow(table);
    return row < 0 ? QString() : tableNamed(table).at(row).text;
}

QStringList Dealer::drawFitting(const QString& table, const std::function<int(const QStringList&)>& faults) {
    constexpr std::size_t patience = 6;
    std::vector<int> refused;
    QStringList best{QString()};
    int bestRow = -1;
    for (int fewest = std::numeric_limits<int>::max(); fewest > 0 && refused.size() < patience;) {
        const int row = nextRow(table, refused);
        if (row < 0)
            break;
        putBack(table);
        refused.push_back(row);
        const QStringList entry = parts(tableNamed(table).at(row).text, 0);
        if (const int found = faults(entry); found < fewest)
            std::tie(best, bestRow, fewest) = std::tuple(entry, row, found);
    }
    if (bestRow >= 0)
        m_discards[table].push_back(bestRow);
    return best;
}

QStringList Dealer::draw(const QString& table) {
    return parts(next(table), 0);
}

QString Dealer::drawText(const QString& table) {
    return draw(table).join(" | ");
}

QStringList Dealer::lookUp(const QString& table, int total) {
    const Table* entries = &tableNamed(table);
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
        qint64 sum = 0;
        for (const Term& term : termsOf(match.captured(3))) {
            sum += term.sides ? 0 : term.sign * term.count;
            for (int i = 0; term.sides && i < std::min(term.count, mostDice); ++i)
                sum += qint64{term.sign} * (m_random.below(*term.sides) + 1);
        }
        const qint64 factor = match.captured(4).isEmpty() ? 1 : match.captured(4).remove(',').toInt();
        out += match.captured(2).isEmpty() ? QString::number(sum * factor) : match.captured(2);
    }
    return out + text.mid(done);
}

} // namespace pipdelve
