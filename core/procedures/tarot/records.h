#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::tarot {

struct RoomRecord {
    int column = 0;
    int row = 0;
    std::optional<Card> card; ///< none at the start
    bool plot = false;
    Id about = Id::None; ///< the area that its clue concerns
    QStringList entry;   ///< the parts of what was drawn from its table
    QString vermin;
    QString note; ///< as it was written in the key, so that it can be replaced
};

/// The passage from an older map to the start, which passes under any hall.
struct WayInRecord {};

void migrate(Format1Thing& thing);

} // namespace pipdelve::tarot

namespace pipdelve::json {

template <>
struct Schema<tarot::Card> {
    static constexpr std::tuple fields{Field{"suit", &tarot::Card::suit}, Field{"rank", &tarot::Card::rank},
                                       Field{"upright", &tarot::Card::upright}};
};

template <>
struct Schema<tarot::HallRecord> {
    static constexpr auto kind = "tarot-hall";
    static constexpr std::tuple fields{Field{"edge", &tarot::HallRecord::edge},
                                       Field{"island", &tarot::HallRecord::island},
                                       Field{"secret", &tarot::HallRecord::secret}};
};

template <>
struct Schema<tarot::Spread> {
    static constexpr auto kind = "tarot-spread";
    static constexpr std::tuple fields{
        Field{"columns", &tarot::Spread::columns}, Field{"rows", &tarot::Spread::rows},
        Field{"start", &tarot::Spread::start},     Field{"cards", &tarot::Spread::cards},
        Field{"areas", &tarot::Spread::areas},     Field{"doors", &tarot::Spread::doors},
        Field{"dug", &tarot::Spread::dug},         Field{"read", &tarot::Spread::read},
        Field{"corner", &tarot::Spread::corner},   Field{"pitch", &tarot::Spread::pitch},
        Field{"plots", &tarot::Spread::plots},     Field{"openings", &tarot::Spread::openings}};
};

template <>
struct Schema<tarot::RoomRecord> {
    static constexpr auto kind = "tarot-room";
    static constexpr std::tuple fields{
        Field{"column", &tarot::RoomRecord::column}, Field{"row", &tarot::RoomRecord::row},
        Field{"card", &tarot::RoomRecord::card},     Field{"plot", &tarot::RoomRecord::plot},
        Field{"about", &tarot::RoomRecord::about},   Field{"entry", &tarot::RoomRecord::entry},
        Field{"vermin", &tarot::RoomRecord::vermin}, Field{"note", &tarot::RoomRecord::note}};
};

template <>
struct Schema<tarot::WayInRecord> {
    static constexpr auto kind = "tarot-way-in";
    static constexpr std::tuple<> fields{};
};

} // namespace pipdelve::json
