#pragma once

#include "core/scenes/stage.h"

namespace pipdelve {

/// Sets down up to so many of one symbol. The arrangements are made of its few moves.
class Setter {
public:
    /// Those past the `least` are only for show. `scale` is less than 1 for what fits no other way.
    Setter(Stage& on, const SymbolEntry& thing, int least, int wanted, double scale)
        : stage(on), entry(thing), m_least(least), m_wanted(wanted), m_scale(scale) {}

    Stage& stage;
    const SymbolEntry& entry;

    /// Half of the ground that one takes.
    Point half() const { return entry.footprint * (m_scale / 2); }
    int left() const;
    const std::vector<Symbol>& placed() const { return m_placed; }

    Symbol at(Point place, Point way) const;
    /// Turned any way, and of its own size, if it is a natural thing.
    Symbol loose(Point place, Point way) const;
    /// With its back to a wall that is about here, or none if it does not fit there.
    std::optional<Symbol> seated(Point wall, Point inward) const;

    /// Each returns whether it was set down.
    bool put(const std::optional<Symbol>& symbol);
    /// As near to where it is as it will go, within `reach`.
    bool putNear(Symbol symbol, double reach);
    /// Whatever else is there.
    void force(const Symbol& symbol);

private:
    int m_least;
    int m_wanted;
    double m_scale;
    std::vector<Symbol> m_placed;
};

/// By the walls, in wall_arrangements.cpp.
void setAtFocus(Setter& setter);
void setInRow(Setter& setter);
void setLining(Setter& setter);
void setInHeap(Setter& setter);
void setInCorners(Setter& setter);
void setByDoor(Setter& setter);
void setAtEnd(Setter& setter);

/// On the open floor, in floor_arrangements.cpp.
void setInMiddle(Setter& setter);
void setInRanks(Setter& setter);
void setInAisle(Setter& setter);
void setInClumps(Setter& setter);
void setAnywhere(Setter& setter);

/// By the stage's host, in host_arrangements.cpp.
void setInRing(Setter& setter);
void setFlanking(Setter& setter);
void setBefore(Setter& setter);
void setBeside(Setter& setter);
void setOn(Setter& setter);
void setOnShore(Setter& setter);
void setInTrail(Setter& setter);

} // namespace pipdelve
