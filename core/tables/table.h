#pragma once

#include "core/dice/random.h"

#include <QStringList>

#include <functional>
#include <map>

namespace pipdelve {

/// A row of a table, or a card of a deck with `weight` copies. The text may hold dice (`2d6 goblins`),
/// references to other tables (`{treasure}`), and parts with `|` between them.
struct Entry {
    QString text;
    int weight = 1;
    bool operator==(const Entry&) const = default;
};

using Table = std::vector<Entry>;

/// The GM's tables by name. One that has a built-in table's name stands in for it.
using Tables = std::map<QString, Table>;

/// For each table, the rows drawn since it was last shuffled.
using Discards = std::map<QString, std::vector<int>>;

const Tables& builtInTables();
const Table* findTable(const Tables& own, const QString& name);
QStringList tableNames(const Tables& own);

/// Throws RequestError, with the table and the row, for an empty table, a weight or dice out of range, or a
/// circle of references.
void checkTables(const Tables& own);
/// A warning, if the table has braces that name no other.
QStringList bracesLeftIn(const Table& table, const Tables& own);
/// With its dice between backticks, where a draw leaves them as they are.
QString withDiceKept(const QString& text);

/// Draws from tables as from decks: without replacement, shuffling again when one runs out.
class Dealer {
public:
    Dealer(const Tables& own, Discards& discards, Stream stream)
        : m_own(own), m_discards(discards), m_random(stream) {}

    /// The parts of the next entry, with its dice rolled and its references filled in.
    QStringList draw(const QString& table);
    /// The first of a few entries that has no `faults`, or else the first with the fewest. The others go
    /// back.
    QStringList drawFitting(const QString& table, const std::function<int(const QStringList&)>& faults);
    /// The next entry as one text, for a table whose entries have no parts.
    QString drawText(const QString& table);
    /// The same for an entry that was chosen in some other way.
    QStringList partsOf(const QString& entry) { return parts(entry, 0); }
    /// The entry that a total reaches when the weights are counted off from 0.
    QStringList lookUp(const QString& table, int total);
    /// One card from a deck with these numbers of copies, leaving out `refused`. -1 if there is no other.
    int drawIndex(const QString& deck, const std::vector<int>& copies, const std::vector<int>& refused = {});
    /// Returns the card last drawn to its deck.
    void putBack(const QString& deck);
    Random& random() { return m_random; }

private:
    QStringList parts(const QString& text, int depth);
    QString expanded(const QString& text, int depth);
    const Table& tableNamed(const QString& name) const;
    int nextRow(const QString& table, const std::vector<int>& refused = {});
    QString next(const QString& table);

    const Tables& m_own;
    Discards& m_discards;
    Random m_random;
    int m_referencesLeft = 0;
};

} // namespace pipdelve
