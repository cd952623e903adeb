#pragma once

#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::wilderness {

struct RunRecord {
    std::optional<int> starts; ///< hexes of the frontier so far; none if the run had no frontier to lay
    int ring = 0;              ///< where the search for an unknown hex left off
    int along = 0;
    bool full = false; ///< every hex in its frame is known
};

/// An end that is still to be rolled holds the river's last turn there.
struct RiverRecord {
    std::optional<int> head;
    std::optional<int> mouth;
};

void migrate(Format1Thing& thing);

} // namespace pipdelve::wilderness

namespace pipdelve::json {

template <>
struct Schema<wilderness::RunRecord> {
    static constexpr auto kind = "wilderness-run";
    static constexpr std::tuple fields{
        Field{"starts", &wilderness::RunRecord::starts}, Field{"ring", &wilderness::RunRecord::ring},
        Field{"along", &wilderness::RunRecord::along}, Field{"full", &wilderness::RunRecord::full}};
};

template <>
struct Schema<wilderness::RiverRecord> {
    static constexpr auto kind = "wilderness-river";
    static constexpr std::tuple fields{Field{"head", &wilderness::RiverRecord::head},
                                       Field{"mouth", &wilderness::RiverRecord::mouth}};
};

} // namespace pipdelve::json
