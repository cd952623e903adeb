#pragma once

#include "core/procedures/tunnels/rules.h"
#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::tunnels {

struct SideRecord {
    int third = 1;
    int face = 1;
    Match match = Match::Loose;
    Compass side = Compass::North;
    bool operator==(const SideRecord&) const = default;
};

struct SectionRecord {
    std::vector<SideRecord> exits;
    std::vector<Way> junction;
};

struct ChamberRecord {
    Purpose purpose = Purpose::Tunnel;
    QString notes; ///< what the dice said, which outlasts a new description
};

/// What lies behind an exit, or at the other end of stairs.
struct Beyond {
    Purpose purpose = Purpose::Tunnel;
    int third = 0;     ///< of the section in whose side it is; 0 for any other
    bool hint = false; ///< a store that serves another room
};

void migrate(Format1Thing& thing);

} // namespace pipdelve::tunnels

namespace pipdelve::json {

template <>
struct Schema<tunnels::SideRecord> {
    static constexpr std::tuple fields{
        Field{"third", &tunnels::SideRecord::third}, Field{"face", &tunnels::SideRecord::face},
        Field{"match", &tunnels::SideRecord::match}, Field{"side", &tunnels::SideRecord::side}};
};

template <>
struct Schema<tunnels::SectionRecord> {
    static constexpr auto kind = "tunnels-section";
    static constexpr std::tuple fields{Field{"exits", &tunnels::SectionRecord::exits},
                                       Field{"junction", &tunnels::SectionRecord::junction}};
};

template <>
struct Schema<tunnels::ChamberRecord> {
    static constexpr auto kind = "tunnels-chamber";
    static constexpr std::tuple fields{Field{"purpose", &tunnels::ChamberRecord::purpose},
                                       Field{"notes", &tunnels::ChamberRecord::notes}};
};

template <>
struct Schema<tunnels::Beyond> {
    static constexpr auto kind = "tunnels-beyond";
    static constexpr std::tuple fields{Field{"purpose", &tunnels::Beyond::purpose},
                                       Field{"third", &tunnels::Beyond::third},
                                       Field{"hint", &tunnels::Beyond::hint}};
};

} // namespace pipdelve::json
