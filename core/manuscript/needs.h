#pragma once

#include "core/manuscript/manuscript.h"

/// How much a GM needs each part of an adventure at the table, from 0 up to `essential`.
namespace pipdelve::need {

inline constexpr double margin = 0.02;
inline constexpr double crossReference = 0.04;
inline constexpr double tactics = 0.06;
inline constexpr double stairs = 0.10;
inline constexpr double whereabouts = 0.12; ///< of the residents, which the key gives too
inline constexpr double twist = 0.14;
inline constexpr double relic = 0.16;
inline constexpr double scenery = 0.18; ///< the sentences that are read aloud besides the room's own
inline constexpr double rumours = 0.20;
inline constexpr double sign = 0.24;
inline constexpr double colour = 0.26; ///< the note of a quiet room, or an omen
inline constexpr double history = 0.28;
inline constexpr double alarm = 0.30;
inline constexpr double warning = 0.32;
inline constexpr double ending = 0.34;
inline constexpr double wanderers = 0.36;
inline constexpr double throughout = 0.38;
inline constexpr double sideshow = 0.40; ///< the note of a room that has creatures or a trap as well
inline constexpr double beat = 0.44;
inline constexpr double errand = 0.46;
inline constexpr double find = 0.48;
inline constexpr double rivals = 0.50;
inline constexpr double doorNote = 0.52;
inline constexpr double room = 0.56;
inline constexpr double weakness = 0.60;
inline constexpr double plotRoom = 0.62;
inline constexpr double tell = 0.64;
inline constexpr double clock = 0.66;
inline constexpr double numbers = 0.70;
inline constexpr double sight = 0.74; ///< the first sentence of a room's own

/// Sets one part a little apart from the others of its kind, so that they are left out one by one.
inline double apart(double need, const QString& what) {
    return need < essential ? need + 0.019 * Stream::of(what).share() : need;
}

} // namespace pipdelve::need
