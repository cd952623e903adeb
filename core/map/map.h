#pragma once

#include "core/dice/dice.h"
#include "core/map/game.h"
#include "core/map/hex.h"
#include "core/map/piece.h"
#include "core/map/realm.h"
#include "core/map/spatial_index.h"
#include "core/tables/table.h"

namespace pipdelve {

enum class PropKind { Letter, Notice, Inscription, Card };
constexpr auto spellings(PropKind) {
    return std::array{"letter", "notice", "inscription", "card"};
}

/// A titled text that is printed with the key, such as an introduction or the wandering monsters. The GM
/// knows it as a section.
struct Aside {
    QString title;
    QStringList lines;
    bool rolled = false; ///< the lines are the faces of a die
    Id run = Id::None;
    QString topic; ///< never translated; a newer list on the same topic replaces it
    bool afterKey = false;
    std::optional<PropKind> prop; ///< its lines, but not its title, are handed to the players
    bool operator==(const Aside&) const = default;
};

inline constexpr auto wanderingTopic = "wandering";
inline constexpr auto storyTopic = "story";
inline constexpr auto rumoursTopic = "rumours";

/// What lies round a level's rooms: rock, open ground, or the air beside an upper floor.
enum class Standing { Rock, Ground, Aloft };
constexpr auto spellings(Standing) {
    return std::array{"rock", "ground", "aloft"};
}

/// A level of rooms and passages.
struct Dungeon {
    int lastNumber = 0;
    std::optional<Adventure> adventure;
    std::vector<Thread> threads;
    Standing standing = Standing::Rock;

    // Only in a view, and never saved.
    std::optional<Region> seen; ///< what is known of the outdoors, if not all
    bool operator==(const Dungeon&) const = default;
};

/// A level of hexes.
struct Wilderness {
    bool pointed = false;
    double milesPerHex = 30;
    std::optional<Coast> coast;
    Discards discards; ///< of its sites and regions
    bool operator==(const Wilderness&) const = default;
};

using LevelKind = std::variant<Dungeon, Wilderness>;

struct Level {
    Id id = Id::None;
    int order = 0; ///< from the top down
    QString name;
    std::vector<Aside> asides;
    LevelKind kind;

    /// Each throws RequestError on a level of the other kind.
    const Dungeon& dungeon() const;
    const Wilderness& wilderness() const;
    Dungeon& dungeon() { return const_cast<Dungeon&>(std::as_const(*this).dungeon()); }
    Wilderness& wilderness() { return const_cast<Wilderness&>(std::as_const(*this).wilderness()); }
    /// Without its lists, its adventure and its threads, for the players.
    Level withoutWords() const;
    bool operator==(const Level&) const = default;
};

using Options = std::map<QString, QString>;

/// One generator started at one place.
struct Run {
    Id id = Id::None;
    Id level = Id::None;
    QString generator;
    Options options;
    Stream stream;
    int steps = 0;
    int areas = 0;
    std::optional<Box> frame;    ///< it stays inside this
    std::optional<Box> reserved; ///< other runs keep out of this until it has finished
    Discards discards;
    Record record;
    bool operator==(const Run&) const = default;
};

/// A line of the log: one step of a run.
struct Roll {
    Id id = Id::None;
    Id run = Id::None;
    std::vector<Die> dice;
    QString card; ///< one that was turned, in its procedure's notation
    QString text;
    Id area = Id::None;       ///< what it made; that may since have been deleted
    std::optional<Exit> exit; ///< where it was rolled, as that was, for rolling it again
    int attempt = 0;
    bool operator==(const Roll&) const = default;
};

struct Settings {
    QString title;
    QString seed;
    double feetPerSquare = 5;
    bool metric = false;
    QString style = "ink";
    QJsonObject styleChanges;
    bool tags = true;          ///< the key shows each area's card or arenas
    std::vector<Aside> asides; ///< of the whole file

    /// Without its sections, for the players.
    Settings withoutWords() const;
    bool operator==(const Settings&) const = default;
};

/// A built-in style with the GM's changes, kept under a name.
struct OwnStyle {
    QString base = "ink";
    QJsonObject changes;
    bool operator==(const OwnStyle&) const = default;
};
using OwnStyles = std::map<QString, OwnStyle>;

/// What the map carries so that it opens whole on another computer.
struct Kit {
    Tables tables;
    std::vector<Piece> pieces;
    std::map<QString, QByteArray> pictures; ///< by a hash of the bytes, with .png, .jpg or .svg
    Bestiary creatures;                     ///< in a map, those of the GM's that its adventures may draw on
    OwnStyles styles;
    bool operator==(const Kit&) const = default;
};

/// Where both have a table, a piece, a creature or a style of one name, `added` wins.
Kit merged(Kit kit, const Kit& added);

/// Without the pictures that no piece uses, which may be private: a scanned sketch, say.
Kit shareable(Kit kit);

/// A whole file, as a value. A copy is a snapshot that costs next to nothing and is safe on any thread.
/// A pointer or reference into a map lasts only until that thing is next put or erased.
class Map {
public:
    /// With nothing in it, not even a level. See blankMap().
    Map() = default;

    const Settings& settings() const { return *m_settings; }
    void setSettings(Settings settings) {
        m_settings = std::make_shared<const Settings>(std::move(settings));
    }
    const Game& game() const { return *m_game; }
    template <class Edit>
    void updateGame(Edit edit) {
        Game next = game();
        edit(next);
        if (next != game())
            m_game = std::make_shared<const Game>(std::move(next));
    }
    const Kit& kit() const { return *m_kit; }
    void setKit(Kit kit) { m_kit = std::make_shared<const Kit>(std::move(kit)); }

    template <class T>
    const Store<T>& all() const {
        return std::get<Store<T>>(m_stores);
    }
    template <class T>
    const T* find(Id id) const {
        return all<T>().find(id);
    }
    /// Throws RequestError if there is none.
    template <class T>
    const T& get(Id id) const {
        const T* found = find<T>(id);
        if (!found)
            missing(id);
        return *found;
    }
    const Space& space(Id id) const { return get<Space>(id); }

    Id newId();
    int lastId() const { return m_lastId; }
    void setLastId(int id) { m_lastId = id; }

    /// Adds a thing, with a new id if it has none, or replaces the one with its id.
    /// Throws RequestError rather than pass a limit.
    template <class T>
    Id put(T thing);
    /// Erases this one thing, what play has left on it, and what is known of it as a site. edit/removal.h
    /// also takes away what depends on it.
    template <class T>
    void erase(Id id);
    template <class T, class Edit>
    void update(Id id, Edit edit) {
        T thing = get<T>(id);
        edit(thing);
        if (thing != get<T>(id))
            put(std::move(thing));
    }

    /// Copies of the links, exits or features of a space, oldest first.
    template <class T>
    std::vector<T> of(Id space) const {
        std::vector<T> things;
        for (const Id id : attachedTo(space))
            if (const T* thing = find<T>(id))
                things.push_back(*thing);
        return things;
    }
    const std::vector<Id>& attachedTo(Id space) const;
    /// The level's exits that are marked as entrances.
    std::vector<const Exit*> mouthsOn(Id level) const;

    /// The spaces, features or hexes whose bounds touch the box, oldest first. Hexes are indexed where they
    /// lie with flat tops.
    template <class T>
    std::vector<const T*> near(Id level, const Box& box) const {
        std::vector<const T*> things;
        for (const Id id : indexOf<T>().touching(level, box))
            things.push_back(find<T>(id));
        return things;
    }
    template <class T>
    std::vector<const T*> on(Id level) const {
        return near<T>(level, Box::around({}, 1e7));
    }

    /// From the top down.
    std::vector<Id> levels() const;
    /// Hexes count too.
    int areaCount() const { return m_areaCount; }

    bool operator==(const Map& other) const {
        return m_lastId == other.m_lastId && settings() == other.settings() &&
               (m_kit == other.m_kit || kit() == other.kit()) &&
               (m_game == other.m_game || game() == other.game()) && m_stores == other.m_stores;
    }

private:
    [[noreturn]] static void missing(Id id);
    template <class T>
    void enrol(const T& thing, bool present);
    template <class T>
    const SpatialIndex& indexOf() const {
        return std::is_same_v<T, Space> ? m_spaceIndex
                                        : (std::is_same_v<T, Hex> ? m_hexIndex : m_featureIndex);
    }
    void attach(Id space, Id thing, bool present);

    std::shared_ptr<const Settings> m_settings = std::make_shared<const Settings>();
    std::shared_ptr<const Kit> m_kit = std::make_shared<const Kit>();
    std::shared_ptr<const Game> m_game = std::make_shared<const Game>();
    std::tuple<Store<Level>, Store<Space>, Store<Link>, Store<Exit>, Store<Feature>, Store<Run>, Store<Roll>,
               Store<Visit>, Store<Latch>, Store<Hex>, Store<Tract>, Store<Landmark>, Store<Token>,
               Store<Deed>>
        m_stores;
    int m_lastId = 0;

    Store<std::vector<Id>> m_attached;
    Store<Id> m_mouths;
    SpatialIndex m_spaceIndex;
    SpatialIndex m_featureIndex;
    SpatialIndex m_hexIndex;
    int m_areaCount = 0;
};

/// One empty level.
Map blankMap(const QString& seed);

/// The title, or a stand-in for a map that has none.
QString titleOf(const Map& map);

/// Calls `visit(name, T())` for each kind of thing that a map stores, with its name in the file.
template <class Visitor>
void eachStore(Visitor visit) {
    visit("levels", Level());
    visit("spaces", Space());
    visit("hexes", Hex());
    visit("links", Link());
    visit("exits", Exit());
    visit("features", Feature());
    visit("regions", Tract());
    visit("sites", Landmark());
    visit("runs", Run());
    visit("log", Roll());
    visit("visits", Visit());
    visit("latches", Latch());
    visit("tokens", Token());
    visit("deeds", Deed());
}

/// What everything on the level covers.
Box extentOf(const Map& map, Id level);

} // namespace pipdelve
