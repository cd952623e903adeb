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

QJsonObject jsonIn(const QString& text) {
    const auto mentions = [&](const QString& key) { return text.contains('"' + key + '"'); };
    if (mentions("pixels_per_grid"))
        throw FileError(Text::tr("it is a Universal VTT file, which Pipdelve writes but does not read."));
    const auto& formats = importing::importFormats();
    const auto seems = std::ranges::find_if(
        formats, [&](const auto& format) { return std::ranges::any_of(format.telltales, mentions); });
    return readAs(seems == formats.end() ? "JSON" : seems->title, [&] { return json::parse(text.toUtf8()); });
}

CellDungeon dungeonIn(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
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
    CellDungeon dungeon = dungeonIn(bytes);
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
    // What is named as a map and is not text has been damaged, and may have a backup.
    return !start.isEmpty() && !start.startsWith("PK") &&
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
