#pragma once

#include "core/base/names.h"
#include "core/map/store.h"
#include "core/tables/table.h"

#include <set>

/// An adventure as values. Its texts keep their slots, such as `{leader}`, until they are shown.
namespace pipdelve {

/// The value of a choice that is left to chance, and of one that is turned off.
inline constexpr auto anyChoice = "any";
inline constexpr auto noChoice = "none";

enum class Condition { Sound, Flooded, Ruined, Frozen, Overgrown, Burning };
constexpr auto spellings(Condition) {
    return std::array{"sound", "flooded", "ruined", "frozen", "overgrown", "burning"};
}

enum class Numbers { OldSchool, Fifth, None };
constexpr auto spellings(Numbers) {
    return std::array{"old-school", "5e", "none"};
}

/// With `Any`, there is one only behind a door that was locked already.
enum class Vault { Any, Yes, No };
constexpr auto spellings(Vault) {
    return std::array{"any", "yes", "no"};
}

/// Whose creatures are drawn on.
enum class Cast { Both, Own, BuiltIn };
constexpr auto spellings(Cast) {
    return std::array{"both", "own", "built-in"};
}

inline constexpr int highestPartyLevel = 10;
inline constexpr int largestParty = 10;

/// What the GM asked for.
struct Brief {
    QString site = anyChoice;
    QString residents = anyChoice;
    QString rivals = anyChoice;
    std::optional<Condition> state;
    int partyLevel = 3;
    int partySize = 4;
    Numbers numbers = Numbers::OldSchool;
    Vault vault = Vault::Any;
    Cast cast = Cast::Both;
    bool operator==(const Brief&) const = default;
};

struct Rumour {
    QString text;
    bool isTrue = true;
    bool operator==(const Rumour&) const = default;
};
using Rumours = std::vector<Rumour>;

struct Past {
    QString place;
    QString text;
    QStringList relics; ///< finds that tell of it
    Rumours rumours;
    bool operator==(const Past&) const = default;
};

/// How the place came to be in its state, and what that means for those who go in.
struct Plight {
    Condition state = Condition::Sound;
    QString cause;
    QString rule;
    bool operator==(const Plight&) const = default;
};

struct Scheme {
    QString title;
    QString want;
    QString reason; ///< why it needs such a site
    QString hook;
    QString notice;    ///< what the hook's patron has put up for all to read
    QString doom;      ///< when the time runs out
    QStringList beats; ///< where the party meets it, from shallow to deep
    QString ending;    ///< if the party wins
    QString tag;       ///< of the rooms and doings that belong to it
    Rumours rumours;
    bool operator==(const Scheme&) const = default;
};

struct Prize {
    QString name;
    QString mention; ///< in the summary
    QString text;
    Rumours rumours;
    bool operator==(const Prize&) const = default;
};

struct Faction {
    QString kind;
    QString name;
    QString leader;
    QString mention;     ///< who they are
    QString rivalry;     ///< what they are to the residents
    bool staked = false; ///< the rivalry was written for the residents' plot
    QString manner;      ///< of the leader, when met
    QString offer;       ///< what a rival's leader would have the party do
    QString weakness;
    QString clue; ///< the find that tells of the weakness
    QString scene;
    Rumours rumours;
    Id seat = Id::None; ///< the area where the leader is
    bool operator==(const Faction&) const = default;
};

/// Up to half of the party's low budget; up to low; up to moderate; from there up to high.
enum class Threat { Slight, Low, Moderate, High };
constexpr auto spellings(Threat) {
    return std::array{"slight", "low", "moderate", "high"};
}

/// Who is in an area, before that is weighed for a party.
struct Meeting {
    std::optional<int> faction; ///< none for strays
    Threat threat = Threat::Low;
    QStringList needs; ///< the tags of what they are doing
    Stream stream;
    QString scene;           ///< that came with them
    QString cast;            ///< the creature that it first brought
    std::optional<int> most; ///< that the floor has room for
    bool operator==(const Meeting&) const = default;
};

struct Wanderer {
    QString text;
    Meeting meeting;
    bool operator==(const Wanderer&) const = default;
};

struct Adventure {
    Brief brief;
    QString site;
    Past past;
    Plight plight;
    Scheme scheme;
    Prize prize;
    std::vector<Faction> factions; ///< the residents first; never empty
    Rumours hearsay;               ///< to make up the number
    /// Once the GM has written these, they no longer follow the parts.
    std::optional<QString> ownSummary;
    std::optional<Rumours> ownRumours;
    QString titleGiven; ///< to the map, so that it can be replaced
    Id vault = Id::None;
    Id workings = Id::None;  ///< where a part of the plot can be spoilt
    bool bossByHand = false; ///< the GM chose the boss's area
    bool tied = false;
    std::vector<Wanderer> wanderers;
    QStringList wanderersTold; ///< as last listed, so that the GM's own list can be told from it
    Discards discards;

    Id boss() const { return factions.front().seat; }
    bool operator==(const Adventure&) const = default;
};

enum class ThreadKind { Key, Clue, Sign, Want, Alarm };
constexpr auto spellings(ThreadKind) {
    return std::array{"key", "clue", "sign", "want", "alarm"};
}

/// What a clue tells of.
enum class Hint { Other, Weakness, Trap, SecretDoor };
constexpr auto spellings(Hint) {
    return std::array{"other", "weakness", "trap", "secret"};
}

/// Joins two areas of a level. Its words are printed with their entries, but are no part of their keys, so
/// they go with it when it is moved. An end that is `None` waits for an area to be rolled.
struct Thread {
    Id id = Id::None;
    ThreadKind kind = ThreadKind::Clue;
    Id from = Id::None;
    Id to = Id::None;
    QString what;     ///< of a key: its name
    QString fromText; ///< in each, `{there}` is the other end
    QString toText;
    QString scene;    ///< what `fromText` names
    QString doorNote; ///< what was written on a key's door to match it
    Hint hint = Hint::Other;
    bool byHand = false;
    bool operator==(const Thread&) const = default;
};

enum class Holding { Monster, Npc, Trap, Hazard, Puzzle, Treasure, Clue, Key };
constexpr auto spellings(Holding) {
    return std::array{"monster", "npc", "trap", "hazard", "puzzle", "treasure", "clue", "key"};
}

/// One part of an area's entry. Those from `Beat` on have no text, and stand for a part of the premise.
struct Remark {
    enum class Kind { Seen, Note, Trap, Find, Doing, Twist, Stairs, Tell, Beat, Relic, Prize, Glimpse };
    Kind kind = Kind::Note;
    QString text;
    int index =
        0; ///< of a beat, a relic or a note's faction; the area beyond a tell; 1 for a find that is carried
    bool operator==(const Remark&) const = default;
};
constexpr auto spellings(Remark::Kind) {
    return std::array{"seen",   "note", "trap", "find",  "doing", "twist",
                      "stairs", "tell", "beat", "relic", "prize", "glimpse"};
}

} // namespace pipdelve
