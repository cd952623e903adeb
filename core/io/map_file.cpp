#include "core/io/map_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/io/archive.h"
#include "core/io/map_check.h"
#include "core/io/schema.h"
#include "core/render/pictures.h"
#include "core/render/thumbnail.h"

#include <QDir>
#include <QJsonDocument>

#include <set>

namespace pipdelve {
namespace {

constexpr auto mapEntry = "map.json";
constexpr auto packEntry = "pack.json";
constexpr auto pictureFolder = "pictures/";

Archive archiveOf(const char* entry, QJsonObject document, const Kit& kit) {
    document["format"] = fileFormat;
    document["kit"] = json::write(kit);
    Archive archive{{entry, QJsonDocument(document).toJson(QJsonDocument::Compact)}};
    for (const auto& [name, bytes] : kit.pictures)
        archive[pictureFolder + name] = bytes;
    return archive;
}

Archive archiveOf(const Map& map) {
    QJsonObject document{{"settings", json::write(map.settings())},
                         {"lastId", map.lastId()},
                         {"game", json::write(map.game())}};
    eachStore([&]<class T>(const char* name, const T&) {
        QJsonArray things;
        for (const T& thing : map.all<T>())
            things << json::write(thing);
        document[name] = things;
    });
    return archiveOf(mapEntry, document, map.kit());
}

QJsonObject documentIn(const Archive& archive, const QString& entry) {
    if (!archive.contains(entry)) {
        if (archive.contains(packEntry))
            throw FileError(Text::tr("it is a pack of tables and pieces, not a map."));
        if (archive.contains(mapEntry))
            throw FileError(Text::tr("it is a map, not a pack."));
        throw FileError(Text::tr("it is a zip archive, but not a Pipdelve file: it has no %1.").arg(entry));
    }
    QJsonParseError problem;
    QJsonObject document = QJsonDocument::fromJson(archive.at(entry), &problem).object();
    if (problem.error != QJsonParseError::NoError)
        throw FileError(Text::tr("%1 is damaged at byte %2: %3.")
                            .arg(entry, QString::number(problem.offset), problem.errorString()));
    const double format = document["format"].toDouble();
    if (format > fileFormat)
        throw FileError(Text::tr("it was saved by a newer Pipdelve, in format %1. This one reads format %2.")
                            .arg(format)
                            .arg(fileFormat));
    if (format != fileFormat)
        throw FileError(Text::tr("%1 has no format number.").arg(entry));
    return document;
}

template <class T>
T readPart(const QJsonValue& value, const QString& path) {
    try {
        T part{};
        json::readAt(value, part, path);
        return part;
    } catch (const json::Fault& fault) {
        throw FileError(Text::tr("it is damaged at %1: %2").arg(excerpt(fault.path), fault.what));
    }
}

Kit kitIn(const Archive& archive, const QJsonObject& document) {
    auto kit = readPart<Kit>(document["kit"], "kit");
    for (const auto& [name, bytes] : archive)
        if (name.startsWith(pictureFolder) && !bytes.isEmpty())
            kit.pictures[name.section('/', 1)] = bytes;
    return kit;
}

Map mapIn(const Archive& archive) {
    const QJsonObject document = documentIn(archive, mapEntry);
    Map map;
    map.setSettings(readPart<Settings>(document["settings"], "settings"));
    map.setKit(kitIn(archive, document));
    map.updateGame([&](Game& game) { game = readPart<Game>(document["game"], "game"); });
    map.setLastId(readPart<int>(document["lastId"], "lastId"));
    if (map.lastId() > limits::largestId)
        throw FileError(Text::tr("A map cannot use more than %L1 ids.").arg(limits::largestId));
    std::set<Id> ids;
    eachStore([&]<class T>(const char* name, const T&) {
        if (!document[name].isArray())
            throw FileError(Text::tr("its list of %1 is missing.").arg(name));
        const QJsonArray things = document[name].toArray();
        for (qsizetype i = 0; i < things.size(); ++i) {
            T thing = readPart<T>(things.at(i), QString("%1/%2").arg(name).arg(i));
            const int id = static_cast<int>(thing.id);
            if (id < 1 || id > map.lastId())
                throw FileError(Text::tr("the id %1 is out of range.").arg(id));
            // What play has left on a thing shares that thing's id.
            if (std::is_same_v<T, Visit> || std::is_same_v<T, Latch> ? map.find<T>(thing.id) != nullptr
                                                                     : !ids.insert(thing.id).second)
                throw FileError(Text::tr("the id %1 is used twice.").arg(id));
            map.put(std::move(thing));
        }
    });
    checkMap(map);
    return map;
}

/// Puts the file's name before any cause that `work` gives.
template <class Work>
auto naming(const QString& sentence, const QString& path, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw FileError(sentence.arg(QDir::toNativeSeparators(path), error.message()));
    }
}

template <class Read>
auto load(const QString& path, Read read) {
    const QByteArray bytes = readFile(path, limits::unpackedBytes);
    return naming(Text::tr("Cannot open “%1”: %2"), path, [&] { return read(unzipped(bytes)); });
}

void save(const Archive& archive, const QString& path) {
    writeFile(path, naming(Text::tr("Cannot write “%1”: %2"), path, [&] { return zipped(archive); }));
}

} // namespace

void saveMap(const Map& map, const QString& path) {
    // A file that could not be opened again must never replace one that can.
    naming(Text::tr("Cannot write “%1”: %2"), path, [&] { checkMap(map); });
    Archive archive = archiveOf(map);
    archive["thumbnail.png"] = encodePng(thumbnailOf(map, map.levels().front(), {256, 192}));
    save(archive, path);
}

Map loadMap(const QString& path) {
    return load(path, mapIn);
}

QByteArray mapAsBytes(const Map& map) {
    return zipped(archiveOf(map));
}

Map mapFromBytes(const QByteArray& bytes) {
    return mapIn(unzipped(bytes));
}

void savePack(const Kit& kit, const QString& path) {
    save(archiveOf(packEntry, {}, kit), path);
}

Kit loadPack(const QString& path) {
    return load(path, [](const Archive& archive) {
        Kit kit = kitIn(archive, documentIn(archive, packEntry));
        checkKit(kit);
        return kit;
    });
}

} // namespace pipdelve
