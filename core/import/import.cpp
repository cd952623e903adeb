#include "core/import/import.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/file/map_check.h"
#include "core/file/map_file.h"
#include "core/import/building.h"
#include "core/import/readers.h"
#include "core/map/json.h"
#include "core/map/land.h"

#include "core/base/archive.h"
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pipdelve {
namespace {

using importing::CellDungeon;

template <class Read>
auto readAs(const QString& kind, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw FileError(Text::tr("it seems to be %1, but %2").arg(kind, error.message()));
    }
}

FileError fromDungeonScrawl() {
    return FileError(Text::tr(
        "it is from Dungeon Scrawl, whose files Pipdelve does not read. Export a picture there, and lay it under the map as a sketch."));
}

/// Throws if it is a zip of a kind that is known.
void refuseKnownZip(const QByteArray& bytes) {
    const Archive archive = bytes.startsWith("PK\3\4") ? unzipped(bytes) : Archive();
    if (archive.size() == 1 && archive.contains("map"))
        throw fromDungeonScrawl();
    if (archive.contains("xl/workbook.xml") || archive.contains("content.xml"))
        throw FileError(Text::tr(
            "it is a workbook. Import its tables under Roll › Tables and decks, or its monsters under Map › Bestiary."));
}

QJsonObject jsonIn(const QString& text) {
    const auto mentions = [&](const QString& key) { return text.contains('"' + key + '"'); };
    if (mentions("pixels_per_grid"))
        throw FileError(Text::tr("it is a Universal VTT file, which Pipdelve writes but does not read."));
    if (mentions("layerController"))
        throw fromDungeonScrawl();
    if (mentions("FeatureCollection") && mentions("features"))
        throw FileError(Text::tr(
            "it is GeoJSON, such as a village or a city from Watabou. Only that site's dungeons can be imported."));
    if (mentions("formula") && mentions("results"))
        throw FileError(Text::tr("it is a RollTable from Foundry. Import it under Roll › Tables and decks."));
    if (mentions("hit_points") && mentions("armor_class"))
        throw FileError(Text::tr("it is a list of monsters. Import it under Map › Bestiary."));
    const auto& formats = importing::importFormats();
    const auto seems = std::ranges::find_if(
        formats, [&](const auto& format) { return std::ranges::any_of(format.telltales, mentions); });
    return readAs(seems == formats.end() ? "JSON" : seems->title, [&] { return json::parse(text.toUtf8()); });
}

CellDungeon dungeonIn(const QByteArray& bytes, QStringList& warnings) {
    refuseKnownZip(bytes);
    const QString text = decodeText(bytes, &warnings);
    const QStringView start = QStringView(text).trimmed();
    if (const QString kind = kindOfFile(start.isEmpty() ? QByteArray() : bytes); !kind.isEmpty())
        throw FileError(Text::tr("it is %1, not a dungeon from Watabou or donjon.").arg(kind));
    const bool isJson = start.startsWith('{') || start.startsWith('[');
    const importing::Source source{text, isJson ? std::optional(jsonIn(text)) : std::nullopt};
    for (const importing::ImportFormat& format : importing::importFormats())
        if (auto dungeon = readAs(format.title, [&] { return format.read(source); }))
            return std::move(*dungeon);
    if (isJson)
        throw FileError(
            Text::tr("it is JSON, but has neither Watabou's “rects” nor donjon's “cell_bit” and “cells”."));
    throw FileError(Text::tr("it is neither JSON from Watabou or donjon, nor a grid of donjon's codes."));
}

} // namespace

Imported importBytes(Map& map, const QByteArray& bytes, const QString& name) {
    QStringList warnings;
    CellDungeon dungeon = dungeonIn(bytes, warnings);
    dungeon.leftOut = warnings + dungeon.leftOut;
    if (dungeon.floor.empty())
        throw FileError(Text::tr("the dungeon in it has no floor."));
    const QString title = dungeon.title.trimmed().isEmpty() ? name : dungeon.title;
    Id level = map.levels().front();
    if (map.all<Level>().size() == 1 && extentOf(map, level).empty() && map.all<Run>().empty() &&
        !isWilderness(map, level)) {
        Settings settings = map.settings();
        settings.title = title;
        settings.feetPerSquare = dungeon.feetPerSquare;
        map.setSettings(settings);
    } else {
        level = addLevel(map, map.all<Level>().size());
        map.update<Level>(level, [&](Level& each) { each.name = title; });
        if (dungeon.feetPerSquare != map.settings().feetPerSquare)
            dungeon.leftOut << Text::tr("Its squares were of %L1 ft, and now have this map's %L2 ft.")
                                   .arg(dungeon.feetPerSquare)
                                   .arg(map.settings().feetPerSquare);
    }
    importing::build(map, level, dungeon);
    checkMap(map);
    constexpr int mostListed = 20;
    if (const auto more = static_cast<int>(dungeon.leftOut.size()) - mostListed; more > 0)
        dungeon.leftOut = dungeon.leftOut.mid(0, mostListed) << Text::tr("And %n more.", nullptr, more);
    return {level, dungeon.leftOut};
}

Imported importFile(Map& map, const QString& path) {
    static const QRegularExpression download(R"(( \d\d)?( \(tsv\))?(\.\w{3,4})*$)");
    const QByteArray bytes = readFile(path, limits::importBytes);
    try {
        return importBytes(map, bytes, QFileInfo(path).fileName().remove(download));
    } catch (const Error& error) {
        throw FileError(
            Text::tr("Cannot import “%1”: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

bool isForeignFile(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    const bool otherZip =
        QStringList{"ds", "xlsx", "ods"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    // What is named as a map and is not text has been damaged, and may have a backup.
    return !start.isEmpty() && (!start.startsWith("PK") || otherZip) &&
           (QFileInfo(path).suffix() != mapSuffix || start.trimmed().startsWith('{'));
}

QString importPatterns() {
    QStringList patterns;
    for (const importing::ImportFormat& format : importing::importFormats())
        for (const QString& suffix : format.suffixes)
            patterns << "*." + suffix;
    patterns.removeDuplicates();
    return patterns.join(' ');
}

} // namespace pipdelve
