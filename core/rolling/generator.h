#pragma once

#include "core/rolling/step.h"

namespace pipdelve {

struct GeneratorInfo {
    QString name;
    QString title;
    QString blurb;
    std::vector<Option> options;
    std::vector<Preset> presets; ///< a new user starts with the last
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
    /// Throws RequestError for options that are each valid but do not work together.
    virtual void check(const Options& /*options*/) const {}
    virtual void step(Step& step) const = 0;
    /// Whether a run that goes through stages has one left.
    virtual bool hasStageLeft(const Run& /*run*/) const { return false; }
    /// Called when a run that grows at exits has none left, or reaches `max-areas`.
    virtual void pause(Step& /*step*/) const {}
    /// The choice for a step that is due because the party sees this much of an area, if one is.
    virtual std::optional<QJsonObject> stepOnSight(const Run& /*run*/, const Space& /*area*/,
                                                   const Region& /*seen*/) const {
        return std::nullopt;
    }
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
};

const std::vector<const Generator*>& generators();
/// Throws RequestError.
const Generator& generatorNamed(const QString& name);
/// Every option of the generator, checked. Throws RequestError.
Options optionsFor(const Generator& generator, const Options& given);

} // namespace pipdelve
