#pragma once

#include "core/map/map.h"

/// The tables that adventures and realms are written from. docs/writing-adventures.md has their parts.
namespace pipdelve {

/// A site's or residents' table is `site-NAME-TOPIC` or `residents-NAME-TOPIC`. Any adventure may use
/// `story-TOPIC`.
enum class Source { Site, Residents };
constexpr auto spellings(Source) {
    return std::array{"site", "residents"};
}

QString loreTable(Source source, const QString& name, const QString& topic);

/// One entry, in its parts.
struct Lore {
    QStringList parts;
    QStringList tags;
    QString scene;

    QString operator[](qsizetype part) const { return parts.value(part); }
    bool is(const QString& tag) const { return tags.contains(tag); }
};

/// The parts of a room or a passage.
enum RoomPart { RoomName, RoomSeen, RoomScene, RoomNotes, RoomFirstSpot, RoomSecondSpot };

/// Each of the residents' own rooms has it, since it would be false without them.
inline constexpr auto madeOverTag = "made-over";

/// An entry that has one, such as `plot:wedding`, comes up only with the plot that has it too.
QString plotTagIn(const QStringList& tags);

Lore loreIn(const QString& table, const Entry& entry);
/// Empty if there is no such table.
std::vector<Lore> loreOf(const Tables& own, const QString& table);
bool isLoreTable(const QString& name);

/// The built-in ones in their order, and then the GM's.
QStringList loreNames(const Tables& own, Source source);
QString titleOfLore(Source source, const QString& name);
/// What a GM would call one of these tables.
QString titleOfLoreTable(const QString& name);

/// What each part of its entries is for.
QStringList lorePartTitles(const QString& table);
/// The tables for a new site or kind of resident: the first few entries of each that `like` has.
Tables loreLike(const Tables& own, Source source, const QString& like, const QString& name);

/// Throws RequestError, naming the table and the row, if one of the GM's sites or kinds of resident lacks a
/// table that it must have, or an entry lacks a part or has a faulty one.
void checkLore(const Tables& own);

} // namespace pipdelve
