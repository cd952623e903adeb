#include "core/adventure/rooms.h"

#include "core/adventure/staging.h"
#include "core/edit/ground.h"
#include "core/map/symbols.h"
#include "core/scenes/scene.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

// In square squares.
constexpr double cramped = 10;
constexpr double snug = 18;
constexpr double middling = 32;
constexpr double spacious = 42;

constexpr int mostSentencesSeen = 3;

/// What the choice of a room goes by.
struct Setting {
    Setting(const Author& author, Id area, const Calling& say, const RoomWish& wanted)
        : calling(say), wish(wanted), look(author.map.space(area).look),
          size(pipdelve::area(outlineOf(author.map.space(area)))),
          passage(isPassageLike(author.map.space(area), say)), state(author.story.plight.state),
          there(drawnIn(author.map, author.map.space(area))),
          name(author.map.space(area).key->name.toLower()) {
        const std::vector<Feature> features = author.map.of<Feature>(area);
        furnished = std::ranges::count_if(features, [&](const Feature& each) {
                        return each.symbol() && levelsDown(each) == 0 &&
                               !each.symbol()->name.endsWith("pillar") &&
                               (each.byHand || author.map.space(area).origin.run == Id::None);
                    }) >= 3;
        // The leader and the prize have a room wherever they are, and a wide crossing may be one too.
        const Space& space = author.map.space(area);
        if ((!wish.roles.isEmpty() && !wish.roles.contains("entry")) ||
            (space.junction && size > snug && space.grain.share() < 0.6))
            passage = false;
        deadEnd = author.map.of<Link>(area).size() + author.map.of<Exit>(area).size() <= 1;
    }

    const Calling& calling;
    const RoomWish& wish;
    Look look;
    double size;
    bool passage;
    Condition state;
    QStringList there;
    QString name; ///< that the GM gave it
    bool furnished = false;
    bool deadEnd = false;
};

/// Whether the plot cannot do without it.
bool isSetPiece(const Lore& room) {
    return room.is("finale") || room.is("work");
}

bool wouldBeFalse(const Lore& room, const Setting& at) {
    const bool wet = at.there.contains("water") || at.there.contains("stream");
    const QStringList things = at.furnished && !isSetPiece(room) ? promisedBy(room.scene) : QStringList();
    return room.is(at.look == Look::Rough ? "dressed" : "rough") || (room.is("alone") && at.wish.peopled) ||
           (room.is("dry") && wet) || (room.is("fire") && at.state == Condition::Frozen) ||
           (room.is("end") && !at.deadEnd) || (room.is("large") && at.size < spacious) ||
           (room.is("treasure") && at.calling.treasure == false) ||
           (room.is("trap") && at.calling.trap == false) ||
           std::ranges::any_of(things, [&](const QString& thing) { return !at.there.contains(thing); });
}

double likingFor(const Lore& room, const Setting& at) {
    if (wouldBeFalse(room, at))
        return 0;
    double liking = 1;
    if (!at.passage && room.is("small"))
        liking *= at.size <= snug ? 2.5 : (at.size <= middling ? 0.8 : (at.size <= spacious ? 0.2 : 0));
    else if (!at.passage)
        liking *= room.is("large") ? 3 : (at.size < cramped ? 0.04 : 1);
    if (room.is("dry") && at.state == Condition::Flooded)
        liking *= 0.15;
    if (room.is("end"))
        liking *= 3;
    // One thing to deal with is enough for an entry.
    if (room.is("quiet"))
        liking *= at.wish.busy ? 60 : 0.6;
    // Terrain that is there already is used. A second statue would be taken for the first.
    for (const QString& thing : at.there)
        if (room.scene.contains(thing == "water" ? "pool" : thing))
            liking *= findSymbol(thing) && !thing.endsWith("pillar") && !at.calling.piece.isEmpty() ? 0.2 : 3;
    return liking;
}

bool answersTo(const Lore& room, const QString& name) {
    static const QRegularExpression between(R"([^\p{L}]+)");
    static const QStringList vague = QString("room hall chamber cave great small large").split(' ');
    const QStringList own = room[RoomName].toLower().split(between) + room.tags.join(' ').split(between);
    return std::ranges::any_of(name.split(between), [&](const QString& word) {
        return word.size() > 3 && !vague.contains(word) &&
               (own.contains(word) || own.contains(word.chopped(1)) || own.contains(word + 's'));
    });
}

QStringList tablesFor(Author& author, const Setting& at) {
    constexpr double madeOver = 0.2;
    QStringList tables = author.ofSite(at.passage ? "passages" : "rooms");
    if (at.calling.blocked && at.passage)
        tables.prepend("story-blocks");
    if (at.wish.roles.contains("finale") || at.wish.roles.contains("work"))
        tables.prepend(author.ofFaction(0, "rooms").front());
    else if (!at.passage && at.wish.faction && at.wish.roles.isEmpty() && author.random.chance(madeOver))
        tables.prepend(author.ofFaction(at.wish.faction, "rooms").front());
    return tables;
}

/// Most rooms that nothing else has a claim on show the plot at work, while it has any left.
bool isFreeForPlot(Author& author, const Setting& at) {
    constexpr double plotShare = 0.9;
    constexpr double busyShare = 0.4;
    return !at.passage && at.size >= cramped && at.wish.roles.isEmpty() && at.wish.faction.value_or(0) == 0 &&
           at.name.isEmpty() && at.calling.rooms.isEmpty() &&
           author.random.chance(at.wish.busy ? busyShare : plotShare);
}

Lore drawRoom(Author& author, Id area, const Setting& at) {
    using Test = std::function<bool(const Lore&)>;
    const auto isOrdinary = [&](const Lore& room) {
        return !room.is("heart") && !room.is("vault") && !isSetPiece(room) &&
               (!room.is("entry") || at.wish.roles.contains("entry"));
    };
    // From all that is wanted down to anything that is true.
    std::vector<Test> tests;
    const auto isOfPlot = [](const QString& role) { return role == "finale" || role == "work"; };
    const bool decided =
        (at.calling.blocked && at.passage) || (at.calling.keepsRoom && !at.calling.rooms.isEmpty());
    for (const QString& role : at.wish.roles)
        if (isOfPlot(role) || !decided)
            tests.emplace_back([role](const Lore& room) { return room.is(role); });
    if (!at.name.isEmpty())
        tests.insert(tests.begin() + (isOfPlot(at.wish.roles.value(0)) ? 1 : 0),
                     [&](const Lore& room) { return isOrdinary(room) && answersTo(room, at.name); });
    for (const QString& tag : at.calling.rooms)
        tests.emplace_back([&, tag](const Lore& room) { return isOrdinary(room) && room.is(tag); });
    tests.emplace_back(isOrdinary);
    const QStringList tables = tablesFor(author, at);
    const auto draw = [&](const QStringList& from, const Test& test, bool again) {
        return author.draw(from,
                           {[&](const Lore& room) { return test(room) ? likingFor(room, at) : 0; },
                            [&](const Lore& room) { return trySetOutRoom(author, area, room); }, again});
    };
    // The plot's own rooms go wherever the boss and the workings have moved to.
    for (const bool again :
         isOfPlot(at.wish.roles.value(0)) ? std::vector{false, false, true, true} : std::vector<bool>())
        if (const auto room = draw(tables, tests.front(), again))
            return *room;
    if (isFreeForPlot(author, at))
        if (const auto room = draw(
                {author.ofFaction(0, "rooms").front()},
                [&](const Lore& each) { return isOrdinary(each) && !plotTagIn(each.tags).isEmpty(); }, false))
            return *room;
    for (const Test& test : tests)
        if (const auto room = draw(tables, test, false))
            return *room;
    const Test isBare = [&](const Lore& room) {
        return isOrdinary(room) && promisedBy(room.scene).isEmpty();
    };
    const QStringList last = tables + author.ofSite("passages");
    for (const auto& [test, again] : {std::pair(isBare, false), {isOrdinary, true}, {isBare, true}})
        if (const auto room = draw(last, test, again))
            return *room;
    return {};
}

int sentencesSeen(const Contents& contents) {
    static const QRegularExpression end(R"([.!?]”?(\s|$))");
    qsizetype count = 0;
    for (const Remark& remark : contents.remarks)
        count += remark.kind == Remark::Kind::Seen ? remark.text.count(end) : 0;
    return static_cast<int>(count);
}

bool hasRoomToBeSeen(const Author& author, Id area) {
    return sentencesSeen(*author.contentsOf(area)) < mostSentencesSeen;
}

void addSight(Author& author, Id area, const QString& sentence, const QString& thing = {}) {
    author.change(area, [&](Contents& contents) {
        contents.remarks.push_back({Remark::Kind::Seen, sentence});
        if (!thing.isEmpty())
            contents.named << thing;
    });
}

void showState(Author& author, Id area, const Setting& at, const Lore& room) {
    constexpr double markedShare = 0.65;
    constexpr double floodedShare = 0.9;
    constexpr double toldShare = 0.6;
    if (at.state == Condition::Sound)
        return;
    if (at.state == Condition::Frozen && !author.map.space(area).material)
        author.map.update<Space>(area, [](Space& space) { space.material = Material::Ice; });
    const bool floods = at.state == Condition::Flooded;
    const auto isDrawn = [&](const char* thing) {
        return drawnIn(author.map, author.map.space(area)).contains(thing);
    };
    if (!author.random.chance(floods ? floodedShare : markedShare) && !at.wish.roles.contains("entry"))
        return;
    if (floods && (room.is("fire") || room.is("dry") || isSetPiece(room) || isDrawn("chasm") ||
                   isDrawn("water") || isDrawn("stream")))
        return;
    if (floods)
        flood(author, area);
    if (floods && !isDrawn("water"))
        return;
    // An entry that is full already has no need of one more thing to do.
    const bool idle = room.is("quiet") && !at.wish.busy;
    const bool seen = hasRoomToBeSeen(author, area) && plotTagIn(room.tags).isEmpty() &&
                      (at.wish.roles.contains("entry") || author.random.chance(toldShare));
    const auto mark = author.draw({"state-" + nameOf(at.state) + "-marks"},
                                  {[&](const Lore& each) {
                                       return each.is(at.passage ? "room" : "passage")
                                                  ? 0.0
                                                  : (idle && !each[2].isEmpty() ? 5 : 1.0);
                                   },
                                   [&](const Lore& each) { return trySetOut(author, area, each.scene); }});
    if (mark && idle && !(*mark)[2].isEmpty())
        author.change(area, [&](Contents& contents) {
            contents.remarks.push_back({Remark::Kind::Note, (*mark)[0] + ' ' + (*mark)[2]});
            contents.tags << nameOf(Holding::Puzzle);
        });
    else if (mark && seen)
        addSight(author, area, (*mark)[0], floods ? "water" : "");
    else if (mark)
        author.change(area, [&](Contents& contents) {
            for (const QString& thing : promisedBy(mark->scene))
                if (!promisedBy(room.scene).contains(thing))
                    contents.named.removeAll(thing);
        });
}

/// One sentence for the most striking thing that the place has of itself, and that nothing has named. The
/// entry's first line lists the rest.
void nameAFeature(Author& author, Id area) {
    static const QStringList byInterest{"chasm",         "stream", "water",   "altar", "fountain",
                                        "well",          "statue", "obelisk", "dais",  "pillar",
                                        "square-pillar", "ledge",  "steps"};
    // One that is in every other room would be tedious.
    const bool idle = author.random.chance(0.25);
    const QStringList drawn = drawnIn(author.map, author.map.space(area));
    const bool flooded = author.story.plight.state == Condition::Flooded;
    for (const QString& thing : hasRoomToBeSeen(author, area) ? byInterest : QStringList()) {
        if (!drawn.contains(thing) || author.contentsOf(area)->named.contains(thing) ||
            (flooded && thing == "water") ||
            (!idle && (thing == "stream" || byInterest.indexOf(thing) >= byInterest.indexOf("dais"))))
            continue;
        const auto many = std::ranges::count_if(author.map.of<Feature>(area), [&](const Feature& each) {
                              return each.symbol() && each.symbol()->name == thing;
                          }) > 1;
        if (const auto line = author.draw({"story-features"}, {[&](const Lore& each) {
                                              return each.is(thing) && each.is("many") == many ? 1.0 : 0.0;
                                          }}))
            return addSight(author, area, (*line)[0], thing);
    }
}

/// Of the things that its piece came with, the GM may have taken some away.
bool namesWhatIsGone(const QString& words, const Setting& at) {
    return std::ranges::any_of(at.calling.keeps, [&](const QString& thing) {
        return !thing.isEmpty() && !at.there.contains(thing) &&
               (thing == "water" || words.contains(thing.section('-', -1), Qt::CaseInsensitive));
    });
}

/// A large floor would look bare with only what its words name.
void addClutter(Author& author, Id area, const Setting& at) {
    constexpr double floorToAThing = 5; // square squares
    for (int tries = 0; tries < 2 && !at.passage && !at.furnished && at.size > middling; ++tries) {
        if (static_cast<double>(author.map.of<Feature>(area).size()) * floorToAThing > at.size)
            return;
        const std::vector<Lore> all = loreOf(author.map.kit().tables, author.ofSite("clutter").front());
        const QStringList drawn = drawnIn(author.map, author.map.space(area));
        QStringList words = all.empty() ? QStringList() : author.random.pick(all).scene.split(' ');
        // More of what the words have counted would make them false.
        words.removeIf([&](const QString& word) { return drawn.contains(word.section('*', 0, 0)); });
        trySetOut(author, area, words.join(' '));
    }
}

} // namespace

bool isPassageLike(const Space& area, const Calling& calling) {
    return area.passage() || area.junction || calling.passage;
}

void chooseRoom(Author& author, Id area, const Calling& calling, const RoomWish& wish) {
    const Setting at(author, area, calling, wish);
    if (!calling.piece.isEmpty())
        if (const auto lead =
                author.draw({"geomorph-pieces"}, {[&](const Lore& each) {
                                return each[0] == calling.piece && !namesWhatIsGone(each[1], at) ? 1.0 : 0.0;
                            }}))
            author.change(area, [&](Contents& contents) {
                contents.remarks.push_back({Remark::Kind::Seen, (*lead)[1]});
                contents.named = at.there;
            });
    const Lore room = drawRoom(author, area, at);
    author.change(area, [&](Contents& contents) {
        contents.name = room[RoomName];
        contents.remarks.push_back({Remark::Kind::Seen, room[RoomSeen]});
        contents.remarks.push_back({Remark::Kind::Note, room[RoomNotes], wish.faction.value_or(0)});
        contents.spots = {room[RoomFirstSpot], room[RoomSecondSpot]};
        contents.spots.removeAll(QString());
        contents.tags = room.tags;
    });
    showState(author, area, at, room);
    addClutter(author, area, at);
    if (plotTagIn(room.tags).isEmpty())
        nameAFeature(author, area);
}

} // namespace pipdelve
