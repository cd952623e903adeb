#pragma once

#include "core/procedures/drop/state.h"
#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::drop {

struct RoomRecord {
    std::vector<int> dice; ///< by their place in the throw
    int sum = 0;
    std::vector<Content> contents;
    std::vector<Font> fonts; ///< in the first room only
    QString habits;          ///< in the room where the residents rest
};

void migrate(Format1Thing& thing);

} // namespace pipdelve::drop

namespace pipdelve::json {

template <>
struct Schema<drop::DroppedDie> {
    static constexpr std::tuple fields{
        Field{"sides", &drop::DroppedDie::sides}, Field{"face", &drop::DroppedDie::face},
        Field{"at", &drop::DroppedDie::at}, Field{"degrees", &drop::DroppedDie::degrees}};
};

template <>
struct Schema<drop::State> {
    static constexpr auto kind = "drop-throw";
    static constexpr std::tuple fields{
        Field{"stage", &drop::State::stage},   Field{"dice", &drop::State::dice},
        Field{"sheet", &drop::State::sheet},   Field{"corner", &drop::State::corner},
        Field{"wayIn", &drop::State::wayIn},   Field{"areas", &drop::State::areas},
        Field{"walked", &drop::State::walked}, Field{"fonts", &drop::State::fonts}};
};

template <>
struct Schema<drop::RoomRecord> {
    static constexpr auto kind = "drop-room";
    static constexpr std::tuple fields{
        Field{"dice", &drop::RoomRecord::dice}, Field{"sum", &drop::RoomRecord::sum},
        Field{"contents", &drop::RoomRecord::contents}, Field{"fonts", &drop::RoomRecord::fonts},
        Field{"habits", &drop::RoomRecord::habits}};
};

} // namespace pipdelve::json
