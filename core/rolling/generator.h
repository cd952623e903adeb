#pragma once

#include "core/adventure/calling.h"
#include "core/edit/picking.h"
#include "core/rolling/brief.h"
#include "core/rolling/format1.h"
#include "core/rolling/step.h"

namespace pipdelve {

struct GeneratorInfo {
    QString name;
    QString title;
    QString blurb;
    QString source; ///< the published procedure and whose it is, for the credits
    std::vector<Option> options;
    std::vector<Preset> presets; ///< from the rules as written to an adventure
    int largestDie = 6;          ///< 0 if it reads no dice
    /// Each step is rolled at an open exit. Otherwise the run goes through stages of its own.
    bool growsAtExits = true;
    bool overland = false; ///< it needs a wilderness level
};

/// A procedure. It has no state of its own: all that it remembers is in the map.
class Generator {
public:
    Generator() = default;
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    virtual ~Generator() = default;

    virtual const GeneratorInfo& info() const = 0;
    /// How the names of the tables that it draws from begin. The first is a whole name: that of its main one.
    virtual QStringList tables() const = 0;
    /// What a GM would call one of those tables.
    virtual QString titleOfTable(const QString& name) const = 0;
    /// Throws RequestError for options that are each valid but do not work together.
    virtual void check(const Options& /*options*/) const {}
    virtual void step(Step& step) const = 0;
    /// Whether a run that goes through stages has one left.
    virtual bool hasStageLeft(const Run& /*run*/) const { return false; }
    /// Whether a run that goes through stages has passed the one that reads this option.
    virtual bool isPast(const Run& /*run*/, const QString& /*option*/) const { return false; }
    /// Where a run will close its loose exits and has too few areas left for them all, the higher goes first.
    virtual int urgencyOf(const Map& /*map*/, const Exit& /*exit*/) const { return 0; }
    /// Called when a run that grows at exits has none left, or reaches `max-areas`.
    virtual void pause(Step& /*step*/) const {}
    /// The pick for a step that is due because the party sees this much of an area, if one is.
    virtual Pick stepOnSight(const Run& /*run*/, const Space& /*area*/, const Region& /*seen*/) const {
        return {};
    }
    /// Where an area has walls that may yet open, once they are seen.
    virtual std::vector<Portal> unrolledWays(const Run& /*run*/, const Space& /*area*/) const { return {}; }
    /// Called when the GM closes all exits, for whatever else a run has left open.
    virtual void close(Step& step) const { pause(step); }
    /// The dice that the next step reads, in words, for a GM who rolls real ones.
    virtual QString diceWanted(const Map& map, const Run* run, const Exit* exit) const = 0;
    /// The number of areas that the seed gives, if the rules alone decide it and placing can be skipped.
    virtual std::optional<int> sizeByRules(const Options& /*options*/, Stream /*run*/) const {
        return std::nullopt;
    }
    /// Draws an area's key and dressing anew.
    virtual void restock(Step& step, Id area) const = 0;
    /// Gives an area another shape, if the procedure has its own way to do that.
    virtual bool reshape(Step& /*step*/, Id /*area*/) const { return false; }
    /// Turns or mirrors an area so that it still answers its links, if the procedure has a way to do that.
    virtual bool turnInPlace(Step& /*step*/, Id /*area*/, bool /*mirror*/) const { return false; }
    /// Called once the GM has put these things, which may be anyone's, through the transform.
    virtual void follow(Map& /*map*/, const Things& /*things*/, const Transform& /*transform*/) const {}
    /// Brings an area's mark, order and letters into line with the run's live options.
    virtual void present(const Options& /*options*/, Space& /*area*/) const {}

    /// Its say in what an area of an adventure holds. None while the run has yet to decide.
    virtual std::optional<Calling> callingOf(const Map& /*map*/, const Run& /*run*/,
                                             const Space& /*area*/) const {
        return Calling();
    }
    /// The kinds of resident that a run calls for, if it has a say in that.
    virtual QStringList residentsOf(const Run& /*run*/) const { return {}; }
    /// How many areas a run that has begun is sure to have.
    virtual int fewestAreasOf(const Run& run) const {
        return run.options.contains("min-areas") ? run.options.at("min-areas").toInt() : 0;
    }
    /// What to lay over its preset `adventure` for about so many areas.
    virtual Options sizedFor(int areas) const {
        return {{"min-areas", QString::number(areas)}, {"max-areas", QString::number(areas)}};
    }

    /// What `info --json` prints as an area's `facts`. Scripts rely on it.
    virtual QJsonObject factsOf(const Space& /*area*/) const { return {}; }
    /// Offered every thing in a file of format 1, to take what is its own.
    virtual void migrate(Format1Thing& /*thing*/) const {}
};

const std::vector<const Generator*>& generators();
/// The one to start with on a wilderness level, or on a dungeon level.
const Generator& firstGenerator(bool overland);
/// Throws RequestError.
const Generator& generatorNamed(const QString& name);
/// Every option as a new user has it: by the last of its presets that is an adventure, or that is not.
Options startingOptions(const Generator& generator, bool adventure);
/// Every option of the generator, checked. Throws RequestError.
Options optionsFor(const Generator& generator, const Options& given);

} // namespace pipdelve
