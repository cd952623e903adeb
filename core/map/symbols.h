#pragma once

#include "core/base/names.h"
#include "core/geometry/shapes.h"

#include <QRgb>

#include <vector>

namespace pipdelve {

/// Where a symbol is set out. A spanning one reaches across a passage, and a barring one closes its far end.
enum class Stance { Loose, Wall, Corner, Middle, Spanning, Barring };
constexpr auto spellings(Stance) {
    return std::array{"loose", "wall", "corner", "middle", "spanning", "barring"};
}

/// How it is drawn when it is made longer. One that spreads stretches both ways.
enum class Fit { Fixed, Stretches, Repeats, Spreads };
constexpr auto spellings(Fit) {
    return std::array{"fixed", "stretches", "repeats", "spreads"};
}

enum class SiteKind { Town, Village, Stronghold, Ruin, Lair, Shrine, Wonder };
constexpr auto spellings(SiteKind) {
    return std::array{"town", "village", "stronghold", "ruin", "lair", "shrine", "wonder"};
}
inline bool isSettlement(SiteKind kind) {
    return kind <= SiteKind::Village;
}
inline bool isDelve(SiteKind kind) {
    return kind == SiteKind::Ruin || kind == SiteKind::Lair;
}

/// What an SVG file in resources/symbols says about itself; docs/architecture.md lists its attributes.
/// Lengths are in squares, at a hundred SVG units each, about its middle.
struct SymbolEntry {
    struct Glow {
        double feet = 0;
        QRgb colour = 0;
    };

    QString name;
    QString title;
    QString group;
    QString keywords;
    QStringList forms; ///< its files, of which a natural thing has several
    Point size;        ///< of its picture
    Point footprint;   ///< of the ground that it takes
    Stance stance = Stance::Loose;
    Fit fit = Fit::Fixed;
    Ring blocksSight; ///< empty if one sees past it
    std::optional<Glow> light;
    int levelsDown = 0;        ///< -1 for a way up
    QString otherEnd;          ///< the symbol that it leads to
    bool flat = false;         ///< it can be walked over
    bool beneath = false;      ///< other things stand on it
    bool overhead = false;     ///< it spreads over other things
    bool plentiful = false;    ///< a large room gets several
    bool startsHidden = false; ///< from the players
    bool upright = false;      ///< a letter, which is never turned
    bool convention = false;   ///< a sign that the legend explains

    std::optional<SiteKind> site; ///< of a place in the wilderness

    bool isNatural() const { return group == "cave" || group == "outside"; }
    bool isOverland() const { return group == "wilderness"; }
};

/// Throws FileError for an attribute that makes no sense.
SymbolEntry describeSymbol(const QString& name, const QByteArray& svg);

const std::vector<SymbolEntry>& symbolCatalogue();
/// Null for a picture's name, or any other that is not built in.
const SymbolEntry* findSymbol(const QString& name);

} // namespace pipdelve
