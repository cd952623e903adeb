#pragma once

#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::cave {

struct AreaRecord {
    int roll = 0; ///< 0 if no die was read
    bool lair = false;
    QString band; ///< as it was written in the key, so that it can be taken out again
    QString hoard;
};

struct ExitRecord {
    std::optional<double> feetWide;
    int stream = 0; ///< the areas that a stream has run through, if it flows out here
};

void migrate(Format1Thing& thing);

} // namespace pipdelve::cave

namespace pipdelve::json {

template <>
struct Schema<cave::AreaRecord> {
    static constexpr auto kind = "cave-area";
    static constexpr std::tuple fields{
        Field{"roll", &cave::AreaRecord::roll}, Field{"lair", &cave::AreaRecord::lair},
        Field{"band", &cave::AreaRecord::band}, Field{"hoard", &cave::AreaRecord::hoard}};
};

template <>
struct Schema<cave::ExitRecord> {
    static constexpr auto kind = "cave-exit";
    static constexpr std::tuple fields{Field{"feetWide", &cave::ExitRecord::feetWide},
                                       Field{"stream", &cave::ExitRecord::stream}};
};

} // namespace pipdelve::json
