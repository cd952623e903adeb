#include "core/file/map_json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_check.h"
#include "core/file/schema.h"

#include <QJsonDocument>
#include <set>

namespace pipdelve {
namespace {

constexpr auto mapEntry = "map.json";
constexpr auto packEntry = "pack.json";
constexpr auto pictureFolder = "pictures/";

using Members = std::map<QString, QByteArrayView>;

/// Writes one JSON object, a member or an item at a time.
class ObjectText {
public:
    void add(const char* name, const QJsonValue& value) {
        begin(name);
        m_text += textOf(value);
    }

    template <class Things>
    void addList(const char* name, const Things& things) {
        begin(name);
        m_text += '[';
        for (const auto& thing : things)
            m_text += (m_text.endsWith('[') ? "" : ",") + textOf(json::write(thing));
        m_text += ']';
    }

    QByteArray finish() { return std::move(m_text += '}'); }

private:
    static QByteArray textOf(const QJsonValue& value) {
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    }

    void begin(const char* name) { m_text += QByteArray(m_text.isEmpty() ? "{\"" : ",\"") + name + "\":"; }

    QByteArray m_text;
};

Archive withKit(const char* entry, ObjectText document, const Kit& kit) {
    document.add("kit", json::write(kit));
    Archive archive{{entry, document.finish()}};
    for (const auto& [name, bytes] : kit.pictures)
        archive[pictureFolder + name] = bytes;
    return archive;
}

Members documentIn(const Archive& archive, const QString& entry) {
    if (!archive.contains(entry)) {
        if (archive.contains(packEntry))
            throw FileError(Text::tr("it is a pack of tables and pieces, not a map."));
        if (archive.contains(mapEntry))
            throw FileError(Text::tr("it is a map, not a pack."));
        throw FileError(Text::tr("it is a zip archive, but not a Pipdelve file: it has no %1.").arg(entry));
    }
    const QByteArrayView text = archive.at(entry);
    Members document = json::membersOf(text.startsWith("\xEF\xBB\xBF") ? text.sliced(3) : text);
    const double format = json::valueOf(document["format"]).toDouble();
    if (format > fileFormat)
        throw FileError(Text::tr("it was saved by a newer Pipdelve, in format %1. This one reads format %2.")
                            .arg(format)
                            .arg(fileFormat));
    if (format != fileFormat)
        throw FileError(Text::tr("%1 has no format number.").arg(entry));
    return document;
}

template <class T>
T readPart(QByteArrayView text, const QString& path) {
    try {
        T part{};
        json::readAt(json::valueOf(text), part, path);
        return part;
    } catch (const json::Fault& fault) {
        throw FileError(Text::tr("it is damaged at %1: %2").arg(excerpt(fault.path), fault.what));
    }
}

Kit kitIn(const Archive& archive, Members& document) {
    auto kit = readPart<Kit>(document["kit"], "kit");
    for (const auto& [name, bytes] : archive)
        if (name.startsWith(pictureFolder) && !bytes.isEmpty())
            kit.pictures[name.section('/', 1)] = bytes;
    return kit;
}

void readLastId(Map& map, Members& document) {
    map.setLastId(readPart<int>(document["lastId"], "lastId"));
    if (map.lastId() > limits::largestId)
        throw FileError(Text::tr("A map cannot use more than %L1 ids.").arg(limits::largestId));
}

template <class T>
void readThings(Map& map, const char* name, QByteArrayView list,
                const std::function<void(const T&)>& inspect = {}) {
    int index = 0;
    json::forEachItem(list, [&](QByteArrayView item) {
        T thing = readPart<T>(item, QString("%1/%2").arg(name).arg(index++));
        if (const int id = static_cast<int>(thing.id); id < 1 || id > map.lastId())
            throw FileError(Text::tr("the id %1 is out of range.").arg(id));
        if (inspect)
            inspect(thing);
        map.put(std::move(thing));
    });
}

} // namespace

Archive archiveOf(const Map& map) {
    ObjectText document;
    document.add("format", fileFormat);
    document.add("settings", json::write(map.settings()));
    document.add("lastId", map.lastId());
    document.add("game", json::write(map.game()));
    eachStore([&]<class T>(const char* name, const T&) { document.addList(name, map.all<T>()); });
    return withKit(mapEntry, std::move(document), map.kit());
}

Archive archiveOf(const Kit& kit) {
    ObjectText document;
    document.add("format", fileFormat);
    return withKit(packEntry, std::move(document), kit);
}

Map mapIn(const Archive& archive) {
    Members document = documentIn(archive, mapEntry);
    Map map;
    map.setSettings(readPart<Settings>(document["settings"], "settings"));
    map.setKit(kitIn(archive, document));
    map.updateGame([&](Game& game) { game = readPart<Game>(document["game"], "game"); });
    readLastId(map, document);
    std::vector<bool> used(std::max(map.lastId(), 0) + 1);
    eachStore([&]<class T>(const char* name, const T&) {
        if (!document[name].trimmed().startsWith('['))
            throw FileError(Text::tr("its list of %1 is missing.").arg(name));
        readThings<T>(map, name, document[name], [&](const T& thing) {
            // What play has left on a thing shares that thing's id.
            const auto id = static_cast<int>(thing.id);
            if (std::is_same_v<T, Visit> || std::is_same_v<T, Latch> ? map.find<T>(thing.id) != nullptr
                                                                     : used[id])
                throw FileError(Text::tr("the id %1 is used twice.").arg(id));
            used[id] = true;
        });
    });
    checkMap(map);
    return map;
}

Kit packIn(const Archive& archive) {
    Members document = documentIn(archive, packEntry);
    Kit kit = kitIn(archive, document);
    checkKit(kit);
    return kit;
}

QByteArray differenceBetween(const Map& before, const Map& after) {
    ObjectText text;
    text.add("lastId", after.lastId());
    if (before.settings() != after.settings())
        text.add("settings", json::write(after.settings()));
    if (before.game() != after.game())
        text.add("game", json::write(after.game()));
    if (&before.kit() != &after.kit() && before.kit() != after.kit()) {
        text.add("kit", json::write(after.kit()));
        // A picture is named after its bytes, so one that was there before needs only its name.
        QJsonObject pictures;
        for (const auto& [name, bytes] : after.kit().pictures)
            pictures[name] = before.kit().pictures.contains(name) ? QString() : QString(bytes.toBase64());
        text.add("pictures", pictures);
    }
    eachStore([&]<class T>(const char* name, const T&) {
        std::vector<Id> gone;
        std::vector<const T*> put;
        before.all<T>().compare(after.all<T>(), [&](const T* was, const T* is) {
            is ? put.push_back(is) : gone.push_back(was->id);
        });
        if (!gone.empty())
            text.addList(QByteArray(name).prepend('-').constData(), gone);
        if (!put.empty())
            text.addList(name, put);
    });
    return text.finish();
}

void applyDifference(Map& map, QByteArrayView difference) {
    Members parts = json::membersOf(difference);
    readLastId(map, parts);
    if (parts.contains("settings"))
        map.setSettings(readPart<Settings>(parts["settings"], "settings"));
    if (parts.contains("game"))
        map.updateGame([&](Game& game) { game = readPart<Game>(parts["game"], "game"); });
    if (parts.contains("kit")) {
        auto kit = readPart<Kit>(parts["kit"], "kit");
        for (const auto& [name, bytes] : readPart<std::map<QString, QString>>(parts["pictures"], "pictures"))
            kit.pictures[name] = map.kit().pictures.contains(name) ? map.kit().pictures.at(name)
                                                                   : QByteArray::fromBase64(bytes.toLatin1());
        map.setKit(kit);
    }
    eachStore([&]<class T>(const char* name, const T&) {
        if (const QString gone = QString(name).prepend('-'); parts.contains(gone))
            for (const Id id : readPart<std::vector<Id>>(parts[gone], gone))
                map.erase<T>(id);
    });
    eachStore([&]<class T>(const char* name, const T&) {
        if (parts.contains(name))
            readThings<T>(map, name, parts[name]);
    });
}

} // namespace pipdelve
