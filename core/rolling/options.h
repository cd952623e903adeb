#pragma once

#include "core/map/map.h"

namespace pipdelve {

struct Choice {
    QString value;
    QString title;
    bool operator==(const Choice&) const = default;
};

/// An option as data. The panel, the command line and the checks are all made from this.
struct Option {
    enum class Type { Choice, Number, Text };

    QString name;
    QString title;
    QString help;
    Type type = Type::Choice;
    QString fallback;
    std::vector<Choice> choices; ///< for text, only suggestions; for a number, a name for its lowest
    int lowest = 0;
    int highest = 0;
    /// When a change takes effect.
    enum class Effect { NextRoll, AtOnce, NextRun };
    Effect effect = Effect::NextRoll;
    bool extensible = false; ///< the GM's tables may add choices, so others are checked where those are known

    /// The first choice is the default.
    static Option choice(const QString& name, const QString& title, const QString& help,
                         const std::vector<Choice>& choices);
    static Option yesOrNo(const QString& name, const QString& title, const QString& help);
    static Option number(const QString& name, const QString& title, const QString& help, int fallback,
                         int lowest, int highest);
    static Option text(const QString& name, const QString& title, const QString& help,
                       const QString& fallback = {});
};

struct Preset {
    QString name;
    QString title;
    Options values;
};

/// One that changes how a run is shown, even one that has finished.
Option atOnce(Option option);
/// One that a run reads only when it starts.
Option atStart(Option option);

/// Options that several procedures have.
Option minAreasOption(int fallback);
Option maxAreasOption(int fallback, const QString& title = {});
Option looseExitsOption();
Option compactOption();
Option withinOption();
Option lookOption(Look fallback);

/// Every option, with defaults where none is given. Throws RequestError for an unknown name or value.
Options completed(const std::vector<Option>& declared, const Options& given);

/// Each is false for a procedure that lacks the option.
bool closesLooseExits(const Options& options);
bool keepsCompact(const Options& options);

/// The width and height of the `within` option, if it is set. Throws RequestError.
std::optional<Point> frameSize(const Options& options);

} // namespace pipdelve
