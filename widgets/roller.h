#pragma once

#include "core/rolling/exploring.h"
#include "core/rolling/rerolling.h"
#include "core/rolling/rolling.h"
#include "widgets/document.h"

namespace pipdelve {

/// The chosen generator with its options, and everything that the GM can ask it to do.
class Roller : public QObject {
    Q_OBJECT
public:
    Roller(Document& document, QWidget* window);

    const Generator& generator() const { return generatorNamed(m_generator); }
    QString generatorName() const { return m_generator; }
    void setGenerator(const QString& name);
    const Options& options() const { return optionsOf(m_generator); }
    const Options& optionsOf(const QString& generator) const { return m_options.at(generator); }
    void setOptions(const Options& options);
    /// The options of the brief, which all the dungeon generators share.
    Options brief() const;
    void setBrief(const Options& brief);
    /// What a generator's options would be with this brief. Those that the GM has not touched go to the
    /// preset that suits it.
    Options optionsUnder(const QString& generator, const Options& brief) const;
    /// Gives a map that is about to become an adventure the GM's bestiary, if these options want that.
    static void equip(Map& map, const Options& options);
    /// Says which changed options come too late for the run in hand, if any do.
    QString optionsTooLate() const;
    /// Takes back the run in hand, and begins it anew with the options as they are now.
    void startAgain();
    /// For runs to come. A map that has had only its first roll starts again from it.
    void setSeed(const QString& seed);
    /// What the GM has picked for the next step, such as a piece.
    void setPick(const Pick& pick) { m_pick = pick; }

    /// The generator's newest run on the level in view, an unfinished one first.
    const Run* currentRun() const;
    /// The last roll finished a run. Rolling on would start another, which takes a button of its own, so that
    /// one press too many adds nothing.
    bool isDone() const;
    QString diceWanted() const;

    void rollNext();
    void rollAt(Id exit);
    void rollPicked(Id run, const Pick& pick);
    /// Those that are unknown, in this order, as one undo entry.
    void rollHexes(const std::vector<Axial>& hexes);
    void rollToEnd();
    bool canReroll() const;
    void rerollLast();
    bool reroll(Id area, Reroll what);
    void closeAllExits();
    /// Lets a generator change one of its runs, as one undo entry.
    void act(const QString& label, Id run, const std::function<void(Step&)>& action);

    /// Moves the party or changes what it sees, as one undo entry. What it comes to is rolled.
    bool explore(const QString& label, const std::function<void(Map&, Exploring&)>& action);
    /// Faces that are typed in but not yet sent; the next roll by any means reads them.
    void setPendingDice(const QString& text) { m_pendingDice = text; }
    /// Whether each die that has not been typed in is asked for.
    bool waitsForDice() const { return m_waitsForDice; }
    void setWaitsForDice(bool waits);

    /// Whether the procedure's whole board lies over the map.
    bool showsBoard() const { return m_showsBoard; }
    void setShowsBoard(bool shown);

Q_SIGNALS:
    void setupChanged();
    void pickDropped();
    /// With what was added, or else what the step was about.
    void rolled(const pipdelve::Things& things);
    /// With the lines that it added to the journal.
    void explored(const QStringList& news, bool partyMoved);
    /// The entered faces that the step did not need.
    void diceLeft(const QString& text);

private:
    RollRequest request() const;

    /// `typed` faces, and then whatever the GM is asked for.
    EnteredDice ownDice(const QString& typed = {}) const;
    bool roll(RollRequest request, const std::function<Id(Map&)>& clearFirst = {});
    void rollStepByStep();
    void report(const Map& before);
    void reportDice(const EnteredDice& left);
    void reportShortfall();
    void dropPick();
    void adoptMap();
    void followAdventure();
    void shareBrief(const Options& options);

    struct LastStep {
        Map before;
        Map after;
        RollRequest request;
    };

    Document& m_document;
    QWidget* m_window;
    QString m_generator;
    std::map<QString, Options> m_options;
    std::optional<Brief> m_followed; ///< of the adventure in view
    Pick m_pick;
    QString m_pendingDice;
    std::vector<LastStep> m_tries; ///< at the last step
    bool m_showsBoard = false;
    bool m_waitsForDice = false;
};

} // namespace pipdelve
