#pragma once

#include "core/procedures/tunnels/rules.h"
#include "core/rolling/placement.h"

/// What sections and chambers share: exits on the grid, and breaking into mapped ground.
namespace pipdelve::tunnels {

inline constexpr double tunnelWidth = 2;
inline constexpr double rockBetween = 0.9;

inline double widthOfWayTo(Purpose purpose) {
    return purpose == Purpose::Tunnel ? tunnelWidth : 1;
}
bool isOnGrid(const Portal& portal);

/// Whether the smallest chamber would go behind the portal.
bool hasRockBehind(const Step& step, const Portal& portal, Id own);

struct Breach {
    Id space = Id::None;
    Point at;
};

/// The wall that a straight way from the portal would meet head on within `reach`, with only rock before it.
std::optional<Breach> wallAhead(const Step& step, const Portal& portal, double reach, Id own);

/// Leads an exit into a space that lies just behind it.
void breakInto(Step& step, const Exit& exit, const Breach& breach);

/// Moves an unrolled exit in the side of a section to the other side.
void moveExitAcross(Map& map, Id exit);

/// If an open exit faces this one across a square or two of rock, makes one way of them. Returns the space
/// that it then leads to.
Id meetFacingExit(Step& step, Id exit);

} // namespace pipdelve::tunnels
