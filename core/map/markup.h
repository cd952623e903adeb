#pragma once

#include "core/map/store.h"

#include <QString>
#include <functional>
#include <vector>

/// Formatting lives in a text as characters that Unicode keeps for a program's own use. So a text without
/// them is plain, whatever it looks like, and nothing that is typed or imported turns into formatting.
namespace pipdelve {

namespace markup {
/// Each turns its style on or off, until the end of the line or the cell.
inline constexpr QChar bold = u'\uFDE0';
inline constexpr QChar italic = u'\uFDE1';
/// A link is: `creature`, the creature's name, `shownAs`, the words, and `creature` again.
inline constexpr QChar creature = u'\uFDE2';
inline constexpr QChar shownAs = u'\uFDE3';
/// Each begins a line. `cell` begins every cell of a table's row, and `picture` comes before a picture's
/// name.
inline constexpr QChar bullet = u'\uFDE4';
inline constexpr QChar numbered = u'\uFDE5';
inline constexpr QChar cell = u'\uFDE6';
inline constexpr QChar picture = u'\uFDE7';

inline bool isMark(QChar letter) {
    return letter >= bold && letter <= picture;
}
} // namespace markup

/// Words in one style.
struct Phrase {
    QString text;
    bool bold = false;
    bool italic = false;
    QString creature;   ///< that they link to
    Id area = Id::None; ///< likewise. It is never stored, since the words themselves refer to an area
    bool operator==(const Phrase&) const = default;
};
using Phrases = std::vector<Phrase>;

/// One line of a text.
struct Paragraph {
    enum class Kind { Plain, Bullet, Numbered, Row, Picture };
    Kind kind = Kind::Plain;
    std::vector<Phrases> cells{1}; ///< only a row has more than one
    QString picture;
    int number = 0; ///< in its numbered list

    Phrases& words() { return cells.front(); }
    const Phrases& words() const { return cells.front(); }
    bool operator==(const Paragraph&) const = default;
};

std::vector<Paragraph> paragraphsIn(const QString& text);
/// The reverse. Marks within the words are dropped.
QString markedUp(const std::vector<Paragraph>& paragraphs);

QString plainOf(const Phrases& phrases);
/// A list keeps its bullets or numbers, and a row has tabs between its cells.
QString withoutMarks(const QString& text);

/// Has `edit` change the phrases that make up this stretch of the words.
void restyle(Phrases& phrases, qsizetype start, qsizetype length, const std::function<void(Phrase&)>& edit);

} // namespace pipdelve
