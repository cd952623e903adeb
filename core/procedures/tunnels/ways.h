#pragma once

#include "core/procedures/tunnels/rules.h"
#include "core/rolling/breaking_in.h"
#include "core/rolling/page_fit.h"
#include "core/rolling/placement.h"

/// What sections and chambers share: exits on the grid, and opening them into mapped ground.
namespace pipdelve::tunnels {

inline constexpr double tunnelWidth = 2;
inline constexpr double rockBetween = 0.9;
/// An exit with mapped ground no further behind it than this opens into that.
inline constexpr double thickestWall = 3.5;

inline double widthOfWayTo(Purpose purpose) {
    return purpose == Purpose::Tunnel ? tunnelWidth : 1;
}
bool isOnGrid(const Portal& portal);

/// Whether the smallest chamber would go behind the portal.
bool hasRockBehind(const Step& step, const Portal& portal, Id own);

/// Leads an exit into a space that lies within `reach` straight behind it. Returns the area that it then
/// leads to, if there is one.
Id openIntoMappedGround(Step& step, const Exit& exit, double reach);

/// Moves an unrolled exit in the side of a section to the other side.
void moveExitAcross(Map& map, Id exit);

/// If an open exit faces this one across a square or two of rock, makes one way of them. Returns the space
/// that it then leads to.
Id meetFacingExit(Step& step, Id exit);

} // namespace pipdelve::tunnels
