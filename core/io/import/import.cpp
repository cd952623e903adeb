#include "core/io/import/import.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/io/import/building.h"
#include "core/io/import/readers.h"
#include "core/io/json.h"
#include "core/io/map_check.h"
#include "core/io/map_file.h"
#include "core/map/land.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pipdelve {
namespace {

using importing::Plot;

template <class Read>
auto readAs(const QString& kind, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw FileError(Text::tr("it seems to be %1, but %2").arg(kind, error.message()));
    }
}

Plot plotInJson(const QString& text) {
    const auto mentions = [&](const char* key) { return text.contains('"' + QLatin1String(key) + '"'); };
    const QString watabou = Text::tr("a dungeon from Watabou");
    const QString donjon = Text::tr("a dungeon from donjon");
    if (mentions("pixels_per_grid"))
        throw FileError(Text::tr("it is a Universal VTT file, which Pipdelve writes but does not read."));
    const QString seems =
        mentions("cell_bit") ? donjon : (mentions("rects") || mentions("story") ? watabou : QString("JSON"));
    const QJsonObject file = readAs(seems, [&] { return json::parse(text.toUtf8()); });
    if (file["cell_bit"].isObject() && file["cells"].isArray())
        return readAs(donjon, [&] { return importing::readDonjon(file); });
    if (file["rects"].isArray())
        return readAs(watabou, [&] { return importing::readWatabou(file); });
    throw FileError(
        Text::tr("it is JSON, but has neither Watabou's “rects” nor donjon's “cell_bit” and “cells”."));
}

Plot plotIn(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    const QStringView start = QStringView(text).trimmed();
    if (const QString kind = kindOfFile(start.isEmpty() ? QByteArray() : bytes); !kind.isEmpty())
        throw FileError(Text::tr("it is %1, not a dungeon from Watabou or donjon.").arg(kind));
    if (start.startsWith('{') || start.startsWith('['))
        return plotInJson(text);
    if (auto plot = readAs(Text::tr("a grid from donjon"), [&] { return importing::readDonjonGrid(text); }))
        return std::move(*plot);
    throw FileError(Text::tr("it is neither JSON from Watabou or donjon, nor a grid of donjon's codes."));
}

} // namespace

Imported importBytes(Map& map, const QByteArray& bytes, const QString& name) {
    Plot plot = plotIn(bytes);
    if (plot.floor.empty())
        throw FileError(Text::tr("the dungeon in it has no floor."));
    const QString title = plot.title.trimmed().isEmpty() ? name : plot.title;
    Id level = map.levels().front();
    if (map.all<Level>().size() == 1 && extentOf(map, level).empty() && map.all<Run>().empty() &&
        !isWilderness(map, level)) {
        Settings settings = map.settings();
        settings.title = title;
        settings.feetPerSquare = plot.feetPerSquare;
        map.setSettings(settings);
    } else {
        level = addLevel(map, map.all<Level>().size());
        map.update<Level>(level, [&](Level& each) { each.name = title; });
        if (plot.feetPerSquare != map.settings().feetPerSquare)
            plot.leftOut << Text::tr("Its squares were of %L1 ft, and now have this map's %L2 ft.")
                                .arg(plot.feetPerSquare)
                                .arg(map.settings().feetPerSquare);
    }
    importing::build(map, level, plot);
    checkMap(map);
    constexpr int mostListed = 20;
    if (const auto more = static_cast<int>(plot.leftOut.size()) - mostListed; more > 0)
        plot.leftOut = plot.leftOut.mid(0, mostListed) << Text::tr("And %n more.", nullptr, more);
    return {level, plot.leftOut};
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

} // namespace pipdelve
