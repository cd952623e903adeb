#pragma once

#include "core/map/map.h"

/// The slots in an adventure's texts. docs/writing-adventures.md lists them.
namespace pipdelve {

using Slots = std::map<QString, QString>;

/// Null if the level has none, or is a wilderness.
const Adventure* adventureOn(const Map& map, Id level);
const std::vector<Thread>& threadsOn(const Map& map, Id level);
/// Null if the level has none with that id.
const Thread* findThread(const Map& map, Id level, Id thread);

/// What is filled in gets a capital at the start of a sentence. Other braces stay as they are.
QString filled(const QString& text, const Slots& values);
/// The same with the adventure's names and numbers too. `{leader}` and `{band}` are those of the faction.
QString filled(const QString& text, const Adventure& story, Slots values = {}, int faction = 0);
/// The same with only the numbers, which suit the brief.
QString filled(const QString& text, const Brief& brief, const Slots& values);
/// The one or the other, as the level has an adventure or not.
QString inStory(const Map& map, Id level, const QString& text, const Slots& values = {}, int faction = 0);
/// The reverse, for the names alone, so that what the GM types follows a change of name.
QString withSlotsForNames(QString text, const Adventure& story);

} // namespace pipdelve
