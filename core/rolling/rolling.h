#pragma once

#include "core/rolling/generator.h"

#include <functional>

/// Starting runs and taking their steps, for the window and the command line alike.
namespace pipdelve {

struct RollRequest {
    QString generator;
    Options options;     ///< for a new run; laid over its own for a run that goes on
    Id level = Id::None; ///< the top one if none
    Id exit = Id::None;  ///< roll here, going on with the exit's run if that is this generator's
    Id area = Id::None;  ///< open an exit in this area and start a run there
    Id run = Id::None;   ///< go on with this run, and no other
    Pick pick;
    int attempt = 0;
    bool onSight = false; ///< the step is due to what the party sees, and not at any exit
};

bool isFinished(const Map& map, const Run& run);
/// Whether it has `max-areas`, or so many again.
bool reachedLimit(const Run& run);
/// The newest unfinished run of this generator on the level, or on any level if that is none.
const Run* unfinishedRun(const Map& map, const QString& generator, Id level);

/// Where a request would roll, as far as that is known before a wall is chosen.
struct RollTarget {
    const Run* run = nullptr;
    const Exit* exit = nullptr;
};
RollTarget targetOf(const Map& map, const RollRequest& request);

/// One step. With neither exit nor run, it goes on with the generator's unfinished run, or else starts one:
/// at the oldest open exit, at a wall that has room, or on open ground. Returns the line of the log.
/// Throws RequestError, and leaves the draft in no state to keep.
Id rollStep(Map& map, const RollRequest& request, EnteredDice& entered);

/// Steps until the run finishes, reaches `max-areas`, or has taken `steps`. `goOn` is told the number of
/// areas so far, and may stop it. Returns the run.
Id rollOn(Map& map, RollRequest request, EnteredDice& entered, std::optional<int> steps = {},
          const std::function<bool(int)>& goOn = {});

/// Walls up every open exit on the level and tidies what led to it, which finishes the runs that they belong
/// to, and ties up its adventure.
void closeAllExits(Map& map, Id level);
bool hasExitsToClose(const Map& map, Id level);

/// Takes away the map's title if it is still the one that came with a first run on this level.
void dropRolledTitle(Map& map, Id level);

/// Those of `wanted` that differ from the run's own, and come too late for it.
std::vector<const Option*> tooLateFor(const Map& map, const Run& run, const Options& wanted);
/// Says so if the run has finished short of `min-areas` for lack of room in its frame.
QString shortfallOf(const Map& map, const Run& run);

/// Gives a run these options, and shows its areas as they say.
void setOptions(Map& map, Id run, const Options& options);

/// Lets a generator act on one of its runs outside a roll. What it says is logged.
void actOnRun(Map& map, Id run, const std::function<void(Step&, const Generator&)>& act,
              EnteredDice entered = {});

} // namespace pipdelve
