#pragma once

#include "core/map/map.h"
#include "core/scenes/stage.h"

/// Setting a scene out in a space. Things keep off the walls, out of the doorways and clear of each other,
/// and what has no room is left out.
namespace pipdelve {

/// A scene as it would be set out in a space.
class Furnishing {
public:
    /// With `Relief`, a cave whose scene has no terrain gets a shelf, a pool or steps, as a fixture.
    enum class Ground { AsItIs, Relief };

    /// `within` narrows the floor.
    Furnishing(const Map& map, Id space, const QString& words, Random& random, Ground ground = Ground::AsItIs,
               const std::optional<Box>& within = {});

    /// How many things that the scene must have found no room, and how many of its needs are not met.
    int faults() const { return m_faults; }
    /// Returns what was put there. The space remembers the words, unless they were for only a part of it.
    std::vector<Id> setOut(Map& map) const;

private:
    Id m_space;
    QString m_words;
    std::vector<Stage::Made> m_made;
    int m_faults = 0;
};

/// Draws an entry whose scene, in this part of it, fits the space, and sets that out.
QStringList furnishFromTable(Map& map, Id space, Dealer& dealer, const QString& table, int part,
                             Random& random, Furnishing::Ground ground = Furnishing::Ground::AsItIs,
                             const std::optional<Box>& within = {});
/// Draws an entry that is one text, and sets out the scene that ends it, or else `otherwise`. Returns the
/// text.
QString furnishForText(Map& map, Id space, Dealer& dealer, const QString& table, Random& random,
                       const QString& otherwise = {});

/// One of each, added to what is there, and no part of its scene: stairs, say.
std::vector<Id> furnish(Map& map, Id space, const QStringList& names, Random& random);

/// In place of what was rolled there. Throws RequestError if none of it fits, or it has an unknown word.
/// An area with no name of its own is called after a named scene. Returns whether all that it must have found
/// room.
bool furnishAs(Map& map, Id space, const QString& words, Random& random);

enum class Fixtures { Stay, Go };

/// Sets out again what was rolled in a space whose shape has changed.
void refurnish(Map& map, Id space, Random& random);
/// Makes these the fixtures of a room that has been rebuilt, and sets its furniture out among them.
void refit(Map& map, Id space, const std::vector<Form>& fixtures, Random& random);

/// Moves rolled furniture out of a doorway that was made after it.
void makeWay(Map& map, Id link, Random& random);

/// Takes out what was rolled, and leaves what the GM placed and the ways to other levels.
void unfurnish(Map& map, Id space, Fixtures fixtures = Fixtures::Stay);

} // namespace pipdelve
