#pragma once

#include "core/map/json.h"
#include "core/map/story.h"

/// The part of the file format that holds an adventure. See schema.h.
namespace pipdelve::json {

template <>
struct Schema<Brief> {
    static constexpr std::tuple fields{Field{"site", &Brief::site},
                                       Field{"residents", &Brief::residents},
                                       Field{"rivals", &Brief::rivals},
                                       Field{"state", &Brief::state},
                                       Field{"partyLevel", &Brief::partyLevel},
                                       Field{"partySize", &Brief::partySize},
                                       Field{"numbers", &Brief::numbers},
                                       Field{"vault", &Brief::vault},
                                       Field{"cast", &Brief::cast}};
};

template <>
struct Schema<Rumour> {
    static constexpr std::tuple fields{Field{"text", &Rumour::text}, Field{"isTrue", &Rumour::isTrue}};
};

template <>
struct Schema<Past> {
    static constexpr std::tuple fields{Field{"place", &Past::place}, Field{"text", &Past::text},
                                       Field{"relics", &Past::relics}, Field{"rumours", &Past::rumours}};
};

template <>
struct Schema<Plight> {
    static constexpr std::tuple fields{Field{"state", &Plight::state}, Field{"cause", &Plight::cause},
                                       Field{"rule", &Plight::rule}};
};

template <>
struct Schema<Scheme> {
    static constexpr std::tuple fields{Field{"title", &Scheme::title},   Field{"want", &Scheme::want},
                                       Field{"hook", &Scheme::hook},     Field{"doom", &Scheme::doom},
                                       Field{"beats", &Scheme::beats},   Field{"ending", &Scheme::ending},
                                       Field{"reason", &Scheme::reason}, Field{"notice", &Scheme::notice},
                                       Field{"tag", &Scheme::tag},       Field{"rumours", &Scheme::rumours}};
};

template <>
struct Schema<Prize> {
    static constexpr std::tuple fields{Field{"name", &Prize::name}, Field{"mention", &Prize::mention},
                                       Field{"text", &Prize::text}, Field{"rumours", &Prize::rumours}};
};

template <>
struct Schema<Faction> {
    static constexpr std::tuple fields{
        Field{"kind", &Faction::kind},       Field{"name", &Faction::name},
        Field{"leader", &Faction::leader},   Field{"mention", &Faction::mention},
        Field{"rivalry", &Faction::rivalry}, Field{"manner", &Faction::manner},
        Field{"offer", &Faction::offer},     Field{"weakness", &Faction::weakness},
        Field{"clue", &Faction::clue},       Field{"scene", &Faction::scene},
        Field{"rumours", &Faction::rumours}, Field{"seat", &Faction::seat},
        Field{"staked", &Faction::staked}};
};

template <>
struct Schema<Meeting> {
    static constexpr std::tuple fields{Field{"faction", &Meeting::faction}, Field{"threat", &Meeting::threat},
                                       Field{"needs", &Meeting::needs},     Field{"stream", &Meeting::stream},
                                       Field{"scene", &Meeting::scene},     Field{"cast", &Meeting::cast},
                                       Field{"most", &Meeting::most}};
};

template <>
struct Schema<Wanderer> {
    static constexpr std::tuple fields{Field{"text", &Wanderer::text}, Field{"meeting", &Wanderer::meeting}};
};

template <>
struct Schema<Adventure> {
    static constexpr std::tuple fields{Field{"brief", &Adventure::brief},
                                       Field{"site", &Adventure::site},
                                       Field{"past", &Adventure::past},
                                       Field{"plight", &Adventure::plight},
                                       Field{"scheme", &Adventure::scheme},
                                       Field{"prize", &Adventure::prize},
                                       Field{"factions", &Adventure::factions},
                                       Field{"hearsay", &Adventure::hearsay},
                                       Field{"ownSummary", &Adventure::ownSummary},
                                       Field{"ownRumours", &Adventure::ownRumours},
                                       Field{"titleGiven", &Adventure::titleGiven},
                                       Field{"vault", &Adventure::vault},
                                       Field{"workings", &Adventure::workings},
                                       Field{"bossByHand", &Adventure::bossByHand},
                                       Field{"wanderers", &Adventure::wanderers},
                                       Field{"wanderersTold", &Adventure::wanderersTold},
                                       Field{"tied", &Adventure::tied},
                                       Field{"discards", &Adventure::discards}};
};

template <>
struct Schema<Thread> {
    static constexpr std::tuple fields{Field{"id", &Thread::id},
                                       Field{"kind", &Thread::kind},
                                       Field{"from", &Thread::from},
                                       Field{"to", &Thread::to},
                                       Field{"what", &Thread::what},
                                       Field{"fromText", &Thread::fromText},
                                       Field{"toText", &Thread::toText},
                                       Field{"scene", &Thread::scene},
                                       Field{"doorNote", &Thread::doorNote},
                                       Field{"hint", &Thread::hint},
                                       Field{"byHand", &Thread::byHand}};
};

template <>
struct Schema<Remark> {
    static constexpr std::tuple fields{Field{"kind", &Remark::kind}, Field{"text", &Remark::text},
                                       Field{"index", &Remark::index}};
};

} // namespace pipdelve::json
