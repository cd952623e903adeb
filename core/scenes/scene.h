#pragma once

#include "core/map/symbols.h"

#include <variant>

/// What stands in a room and how it is set out, as it is written in tables. docs/scenes.md has the words.
namespace pipdelve {

/// Those from `Ring` on are set out by their host: the last thing before them that is not.
enum class Arrangement {
    Middle,
    Focus,
    Row,
    Lining,
    Heap,
    Corner,
    Ranks,
    Aisle,
    Clumps,
    Door,
    Across,
    End,
    Ring,
    Flank,
    Before,
    Beside,
    On,
    Shore,
    Trail
};
constexpr auto spellings(Arrangement) {
    return std::array{"middle", "focus",  "row",  "lining", "heap", "corner", "ranks",
                      "aisle",  "clumps", "door", "across", "end",  "ring",   "flank",
                      "before", "beside", "on",   "shore",  "trail"};
}

enum class Landform { Pool, Lake, Basin, Chasm, Rubble, Dais, Shelf, Drop, Steps, Stream, Waterfall };
constexpr auto spellings(Landform) {
    return std::array{"pool",  "lake", "basin", "chasm",  "rubble",   "dais",
                      "shelf", "drop", "steps", "stream", "waterfall"};
}

/// What must be true of a place for a scene to belong there.
enum class Need { Cold, Hot, Dry };
constexpr auto spellings(Need) {
    return std::array{"cold", "hot", "dry"};
}

struct ScenePart {
    std::variant<const SymbolEntry*, Landform> thing;
    int least = 1; ///< without so many, the scene does not fit
    int most = 1;  ///< in a great hall
    std::optional<Arrangement> how;
    bool hidden = false; ///< from the players
};

struct Scene {
    std::vector<ScenePart> parts;
    std::vector<Need> needs;
    QStringList unknown; ///< the words that meant nothing
};

Scene readScene(const QString& words);

/// Whether what stands where a scene should is a sentence of the GM's, in which no word is to be drawn.
bool isProse(const QString& words);

/// One of resources/scenes.
struct NamedScene {
    QString name;
    QString title;
    QString group;
    QString things;

    /// How a table calls for it.
    QString word() const { return "scene:" + name; }
};

const std::vector<NamedScene>& namedScenes();

/// Takes the scene off the end of an entry whose other parts are prose, if it has one there.
QString takeScene(QStringList& entry);

} // namespace pipdelve
