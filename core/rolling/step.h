#pragma once

#include "core/rolling/options.h"

#include <any>

namespace pipdelve {

/// What the GM pointed at for a step, as a type of the procedure's own: a piece, a card, a room.
using Pick = std::any;

/// The pick that every overland procedure takes.
struct HexPick {
    Axial at;
    Id from = Id::None; ///< the hex just left
};

/// One press of Roll next area, as a generator sees it. `run` and `roll` are written to the map afterwards.
class Step {
public:
    Step(Map& draft, Run current, const std::optional<Exit>& at, int attempt, EnteredDice& entered);

    Map& map;
    Run run;
    /// Where to roll. None at the start of a run on open ground, and in later stages of a staged one.
    std::optional<Exit> exit;
    Pick pick;
    Stream stream;
    Dice dice;
    Dealer dealer; ///< cards, pieces and key text, which read no entered die
    Random noise;  ///< shapes and dressing, which decide nothing
    Roll roll;
    std::vector<Id> vacated; ///< areas that an adventure is to fill anew, once the step is over

    /// Null if nothing of this kind was picked.
    template <class T>
    const T* picked() const {
        return std::any_cast<T>(&pick);
    }
    QString option(const QString& name) const { return run.options.at(name); }
    int number(const QString& name) const { return option(name).toInt(); }
    Look look() const { return named<Look>(option("look")).value_or(Look::Dressed); }

    /// Whether an adventure fills its areas. If so, `describe()` does nothing.
    bool tellsAStory() const;

    /// Adds a sentence to the log.
    void say(const QString& sentence);
    /// A numbered area of this run.
    Id addArea(const Shape& shape, const QString& kind, Look look, const Record& record = {});
    /// The area's open exit number `index`. What is rolled there depends on that number, not on its place.
    Id addExit(const Side& side, const Portal& portal, int index, const std::optional<Door>& door = {},
               const Record& record = {});
    /// Draws an entry `name | description | scene` that fits the area, and sets its scene out.
    QStringList furnish(Id area, const QString& table);
    /// Puts into the notes whatever an entry has besides those three parts.
    void noteTheRest(Id area, const QStringList& entry);
    /// Both, and fills the area's name and read-aloud text.
    void describe(Id area, const QString& table);
    /// Prints a list with the level's key, in place of the run's earlier one on that topic.
    void setAside(const Aside& aside);
    /// Whether the run has an open exit besides the one being rolled.
    bool hasOtherExit() const;
    /// Walls up the exit because the run's frame has no room left behind it.
    void closeForLackOfRoom();
};

} // namespace pipdelve
