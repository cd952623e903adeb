#pragma once

#include "core/rolling/options.h"

/// An adventure's brief, as options.
namespace pipdelve {

/// `site` first. Every dungeon procedure has them.
const std::vector<Option>& briefOptions();
/// The same, with the GM's own sites and residents among the choices.
std::vector<Option> briefOptionsFor(const Tables& own);
std::vector<Option> withBrief(std::vector<Option> options);
bool isOfBrief(const QString& option);
/// The preset `adventure`: these, and any site.
Preset adventurePreset(Options values);

bool asksForAdventure(const Options& options);
/// What the options have, laid over `base`. They must have been checked.
Brief briefIn(const Options& options, const Brief& base = {});
Options optionsOf(const Brief& brief);

} // namespace pipdelve
