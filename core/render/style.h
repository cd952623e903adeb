#pragma once

#include "core/map/map.h"
#include "core/render/textures.h"

#include <QRgb>

namespace pipdelve {

/// One coat of paint: a plain colour, or a texture.
struct Coat {
    QRgb colour = 0;
    std::optional<Texture> texture;
    QRgb light = 0;
    double size = 1;
    bool operator==(const Coat&) const = default;
};

/// A file in resources/styles, with the GM's changes. Widths are in squares.
struct Style {
    QRgb paper = 0;
    QRgb rock = 0;
    QRgb tint = 0; ///< of the rock next to a wall
    QRgb floor = 0;
    QRgb ink = 0;
    QRgb shade = 0;
    QRgb gridColour = 0;
    QRgb water = 0;
    double wall = 0;
    double hatchLine = 0;
    double hatchDepth = 0;
    double gridLine = 0;
    bool hatching = false;
    bool shadow = false;
    bool stones = false;
    bool grid = false;
    bool byHand = false;   ///< walls and grid waver as a pen's line does
    bool coloured = false; ///< things have their own colours, and there are masonry, shadows and firelight
    /// The coats that go over the floor's colour, from the bottom up.
    std::map<Material, std::vector<Coat>> recipes;
    std::vector<Coat> grain; ///< over the rock's colour
    bool secretMarks = true; ///< without them, a secret door is drawn as wall

    // Of a wilderness.
    bool blankHexes = true; ///< two rings of them go round the known land
    bool hexNumbers = true;
    std::optional<Box> frame; ///< names and numbers keep inside it

    /// Above 1, lines and hatching are coarser, to stay legible where a square is drawn very small.
    double weight = 1;

    /// The pen for symbols and doors.
    double detailLine() const { return 0.04 * std::pow(weight, 0.75); }
    /// Whether a square is large enough to show cracks, pebbles and textures.
    bool showsDetail() const { return weight < 2.2; }
    /// What a thing of this colour is filled with.
    QRgb hue(QRgb own) const { return coloured ? own : floor; }
    /// Behind a number or a letter.
    QRgb halo() const { return coloured ? paper : floor; }
    /// Whether ink would not show on the rock.
    bool hasDarkRock() const { return std::abs(qGray(rock) - qGray(ink)) < 90; }
    std::vector<Paint> coatsOf(Material material) const;
    /// All that lies under the map.
    std::vector<Paint> ground() const;
    bool isGrey() const;
    bool operator==(const Style&) const = default;
};

/// The colours of what the program draws itself, in a coloured style.
namespace hues {
inline constexpr QRgb wood = 0xFFA3713F;
inline constexpr QRgb darkWood = 0xFF6B4526;
inline constexpr QRgb stone = 0xFFA9A498;
inline constexpr QRgb plaster = 0xFFD9CDB0;
inline constexpr QRgb glass = 0xFFA8D4E4;
inline constexpr QRgb cloth = 0xFF9C3A32;
inline constexpr QRgb iron = 0xFF6A7078;
inline constexpr QRgb foam = 0xFFEAF6F6;
inline constexpr QRgb white = 0xFFFFFFFF;
inline constexpr QRgb night = 0xFF0B0A12;
} // namespace hues

/// One thing about a style that the GM can change.
struct StyleField {
    QString name;
    QString title;
    std::variant<QRgb Style::*, double Style::*, bool Style::*> member;
    double lowest = 0;
    double highest = 0;
};

std::vector<StyleField> styleFields();
/// Names and titles: those that are built in, the default first, and then the GM's own.
std::vector<std::pair<QString, QString>> styleChoices(const OwnStyles& own = {});

/// Throws RequestError for a name that is not built in. A change that makes no sense is ignored.
Style styleNamed(const QString& name, const QJsonObject& changes = {});
/// A built-in style as it is, or one of the GM's own, in any letter case. Throws RequestError.
OwnStyle styleChosen(const QString& name, const OwnStyles& own);
Style styleOf(const Map& map);
/// In colour, a building has grass in shade round its map, and not rock.
Style outOfDoors(Style style, Standing standing);

} // namespace pipdelve
