#pragma once

#include "core/map/map.h"
#include "core/map/markup.h"

/// What the story hands to the players. Only a `label` is for the GM.
namespace pipdelve {

struct Prop {
    PropKind kind = PropKind::Letter;
    QString label; ///< when to hand it over
    QString heading;
    std::vector<Paragraph> text;
};

/// Of a level, or of the whole file for `Id::None`. Of the GM's own words, they have only the sections that
/// are marked as props.
std::vector<Prop> propsOf(const Map& map, Id level);

/// The counters for one kind of creature.
struct Muster {
    QString label;
    QString emblem; ///< in resources/emblems
    int count = 1;  ///< the most that are met at once
    int squares = 1;
    bool leads = false;
};

std::vector<Muster> mustersOf(const Map& map, const std::vector<Id>& levels);

} // namespace pipdelve
