#include "app/cli/reading.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/tables/proposal.h"
#include "core/tables/rolls.h"
#include "core/tables/table_file.h"

#include <QDir>
#include <span>

namespace pipdelve::cli {
namespace {

template <class Read>
auto readNaming(const QString& path, Read read) {
    const QByteArray bytes = readFile(path, limits::importBytes);
    try {
        return read(bytes);
    } catch (const FileError& error) {
        throw FileError(
            Text::tr("Cannot read the table “%1”. %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

std::optional<std::size_t> pickIn(const Call& call, const Grids& grids) {
    const auto number = call.number("pick", 1, static_cast<int>(grids.all.size()));
    return number ? std::optional<std::size_t>(*number - 1) : std::nullopt;
}

std::optional<std::size_t> headingIn(const Call& call, const Grid& grid) {
    if (call.value("heading") == "none")
        return std::nullopt;
    const auto row =
        std::ranges::find(grid.rows, call.number("heading", 0, std::numeric_limits<int>::max()), &Row::line);
    if (row == grid.rows.end())
        throw RequestError(Text::tr("The table has no row %1 to be its heading.").arg(call.value("heading")));
    return row - grid.rows.begin();
}

void setColumns(const Call& call, Reading& reading, std::span<const Role> allowed) {
    QStringList names;
    for (const Role role : allowed)
        names << nameOf(role);
    const QStringList given = call.value("columns").toLower().remove(' ').split(',');
    if (given.size() != std::ssize(reading.columns) ||
        std::ranges::any_of(given, [&](const QString& name) { return !names.contains(name); }))
        throw RequestError(
            Text::tr("--columns takes one of %1 for each of the %2 columns, with commas between.")
                .arg(names.join(", "))
                .arg(reading.columns.size()));
    std::ranges::transform(given, reading.columns.begin(),
                           [](const QString& name) { return named<Role>(name).value(); });
    reading.doubts.clear();
}

Reading tableReading(const Call& call, const Grid& grid) {
    Reading reading = call.has("heading") ? propose(grid, headingIn(call, grid)) : propose(grid);
    if (call.has("columns")) {
        setColumns(call, reading, tableRoles);
        proposeDice(grid, reading);
    }
    if (!call.has("rolled-on"))
        return reading;
    Reading bare = reading;
    bare.doubts.clear();
    proposeDice(grid, bare);
    reading.doubts.removeAll(bare.doubts.value(0));
    reading.dice = call.value("rolled-on") == "flat" ? QString() : call.value("rolled-on");
    if (!reading.dice.isEmpty() && !spreadsheet::diceIn(reading.dice))
        throw RequestError(Text::tr("“%1” cannot be rolled.").arg(excerpt(reading.dice)));
    return reading;
}

ReadBestiary bestiaryInPack(const QString& path) {
    ReadBestiary read;
    read.creatures = loadPack(path, &read.warnings).creatures;
    for (const Creature& creature : read.creatures)
        read.cells.push_back(creature.stats);
    return read;
}

} // namespace

TableFile::TableFile(const Call& call, const QString& path) {
    readNaming(path, [&](const QByteArray& bytes) {
        grids = tablesIn(bytes, call.choice("separator", Separator::Found));
        picked = pickIn(call, grids).value_or(0);
        const Grid& grid = grids.all.at(picked);
        const QString several =
            grids.all.size() > 1 && !call.has("pick")
                ? Text::tr("The file has %1 tables, and this is the first. Choose another with --pick.")
                      .arg(grids.all.size())
                : QString();
        reading = tableReading(call, grid);
        try {
            read = readBy(grid, reading);
        } catch (const FileError& error) {
            throw FileError(joined({error.message(), several}, " "));
        }
        read.warnings = grids.warnings + QStringList(several) + read.warnings;
        read.warnings.removeAll(QString());
    });
}

ReadBestiary bestiaryFile(const Call& call, const QString& path) {
    if (path.endsWith(packSuffix, Qt::CaseInsensitive))
        return bestiaryInPack(path);
    return readNaming(path, [&](const QByteArray& bytes) {
        const Grids grids = gridsIn(bytes, call.choice("separator", Separator::Found));
        const auto isNamed = [](const Grid& grid) { return proposeForBestiary(grid).headingKnown; };
        std::optional<std::size_t> picked = pickIn(call, grids);
        if (!picked && std::ranges::none_of(grids.all, isNamed))
            picked = 0;
        ReadBestiary all{.warnings = grids.warnings};
        for (std::size_t i = 0; i < grids.all.size(); ++i) {
            const Grid& grid = grids.all[i];
            if (picked ? i != picked : !isNamed(grid)) {
                if (!call.has("pick"))
                    all.warnings << Text::tr("Table %1, “%2”, is passed over. Choose it with --pick.")
                                        .arg(QString::number(i + 1), excerpt(grid.name));
                continue;
            }
            Reading reading = call.has("heading") ? proposeForBestiary(grid, headingIn(call, grid))
                                                  : proposeForBestiary(grid);
            if (call.has("columns"))
                setColumns(call, reading, bestiaryRoles);
            const ReadBestiary read = readBestiary(grid, reading);
            std::ranges::copy(read.creatures, std::back_inserter(all.creatures));
            std::ranges::copy(read.cells, std::back_inserter(all.cells));
            all.warnings += read.warnings;
        }
        return all;
    });
}

} // namespace pipdelve::cli
