#include "core/file/map_json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/format1.h"
#include "core/file/map_check.h"
#include "core/file/schema.h"

#include <QJsonDocument>
#include <set>

namespace pipdelve {
namespace {

constexpr auto mapEntry = "map.json";
constexpr auto packEntry = "pack.json";
constexpr auto pictureFolder = "pictures/";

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

/// Takes the members of one JSON object, and notes those that nobody asks for.
class Reader {
public:
    Reader(QByteArrayView text, int format) : m_members(json::membersOf(text)), m_format(format) {}

    Reader(const Archive& archive, const QString& entry) : Reader(textOf(archive, entry), 0) {
        const double format = json::valueOf(take("format")).toDouble();
        if (format > fileFormat)
            throw FileError(
                Text::tr("it was saved by a newer Pipdelve, in format %1. This one reads format %2.")
                    .arg(format)
                    .arg(fileFormat));
        if (format < 1 || format != std::round(format))
            throw FileError(Text::tr("%1 has no format number.").arg(entry));
        m_format = static_cast<int>(format);
    }

    int format() const { return m_format; }
    bool has(const QString& name) const { return m_members.contains(name); }

    /// One that is missing is at its default, like any field.
    template <class T>
    T part(const QString& name) {
        return has(name) ? read<T>(json::valueOf(take(name)), name) : T();
    }

    Kit kit(const Archive& archive) {
        auto kit = part<Kit>("kit");
        for (const auto& [name, bytes] : archive)
            if (name.startsWith(pictureFolder) && !bytes.isEmpty())
                kit.pictures[name.section('/', 1)] = bytes;
            else if (!bytes.isEmpty() && name != mapEntry && name != packEntry && name != thumbnailEntry)
                m_unknown.insert(name);
        return kit;
    }

    void readLastId(Map& map) {
        map.setLastId(read<int>(json::valueOf(take("lastId")), "lastId"));
        if (map.lastId() > limits::largestId)
            throw FileError(Text::tr("A map cannot use more than %L1 ids.").arg(limits::largestId));
    }

    /// Puts the things of each list in the map. `inspect` sees each first.
    template <class Inspect>
    void readThings(Map& map, Inspect inspect) {
        const auto readList = [&]<class T>(const char* name, const T&) {
            int index = 0;
            json::forEachItem(has(name) ? take(name) : "[]", [&](QByteArrayView item) {
                const QJsonValue value = json::valueOf(item);
                T thing = read<T>(m_format == 1 ? m_migration.migrated(name, value) : value,
                                  QString("%1/%2").arg(name).arg(index++));
                if (const int id = static_cast<int>(thing.id); id < 1 || id > map.lastId())
                    throw FileError(Text::tr("the id %1 is out of range.").arg(id));
                inspect(thing);
                map.put(std::move(thing));
            });
        };
        readList("runs", Run());
        for (const Run& run : map.all<Run>())
            m_migration.noteRun(run.id, run.generator, run.options);
        eachStore(readList);
    }

    void report(UnknownFields* unknown) {
        for (const auto& [name, text] : m_members)
            m_unknown.insert(name);
        if (unknown)
            *unknown = {m_unknown.begin(), m_unknown.end()};
    }

private:
    static QByteArrayView textOf(const Archive& archive, const QString& entry) {
        if (!archive.contains(entry)) {
            if (archive.contains(packEntry))
                throw FileError(Text::tr("it is a pack of tables and pieces, not a map."));
            if (archive.contains(mapEntry))
                throw FileError(Text::tr("it is a map, not a pack."));
            throw FileError(
                Text::tr("it is a zip archive, but not a Pipdelve file: it has no %1.").arg(entry));
        }
        const QByteArrayView text = archive.at(entry);
        return text.startsWith("\xEF\xBB\xBF") ? text.sliced(3) : text;
    }

    QByteArrayView take(const QString& name) {
        const auto member = m_members.extract(name);
        return member ? member.mapped() : QByteArrayView();
    }

    template <class T>
    T read(const QJsonValue& value, const QString& path) {
        try {
            T part{};
            json::readAt(value, part, path, m_unknown);
            return part;
        } catch (const json::Fault& fault) {
            throw FileError(Text::tr("it is damaged at %1: %2").arg(excerpt(fault.path), fault.what));
        }
    }

    std::map<QString, QByteArrayView> m_members;
    int m_format;
    Format1Migration m_migration;
    json::Unknown m_unknown;
};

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

Map mapIn(const Archive& archive, UnknownFields* unknown) {
    Reader reader(archive, mapEntry);
    Map map;
    map.setSettings(reader.part<Settings>("settings"));
    map.setKit(reader.kit(archive));
    map.updateGame([&](Game& game) { game = reader.part<Game>("game"); });
    reader.readLastId(map);
    // Any other list may be left out when it is empty.
    for (const char* name : {"levels", "spaces"})
        if (!reader.has(name))
            throw FileError(Text::tr("its list of %1 is missing.").arg(name));
    std::vector<bool> used(std::max(map.lastId(), 0) + 1);
    reader.readThings(map, [&]<class T>(const T& thing) {
        // What play has left on a thing, or is known of it, shares that thing's id.
        const auto id = static_cast<int>(thing.id);
        if (std::is_same_v<T, Visit> || std::is_same_v<T, Latch> || std::is_same_v<T, Landmark>
                ? map.find<T>(thing.id) != nullptr
                : used[id])
            throw FileError(Text::tr("the id %1 is used twice.").arg(id));
        used[id] = true;
    });
    checkMap(map);
    reader.report(unknown);
    return map;
}

Kit packIn(const Archive& archive, UnknownFields* unknown) {
    Reader reader(archive, packEntry);
    Kit kit = reader.kit(archive);
    checkKit(kit);
    reader.report(unknown);
    return kit;
}

int formatOf(const Archive& archive) {
    return Reader(archive, archive.contains(packEntry) ? packEntry : mapEntry).format();
}

QByteArray differenceBetween(const Map& before, const Map& after) {
    ObjectText text;
    text.add("lastId", after.lastId());
    if (before.settings() != after.settings())
        text.add("settings", json::write(after.settings()));
    if (before.game() != after.game()) {
        // The game's journal only grows, so the lines that it had are given by their number.
        Game game = after.game();
        const auto kept = std::ranges::mismatch(before.game().journal, after.game().journal).in1 -
                          before.game().journal.begin();
        game.journal = game.journal.mid(kept);
        text.add("game", json::write(game));
        text.add("journalKept", static_cast<int>(kept));
    }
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

void applyDifference(Map& map, QByteArrayView difference, int format) {
    Reader reader(difference, format);
    reader.readLastId(map);
    if (reader.has("settings"))
        map.setSettings(reader.part<Settings>("settings"));
    if (reader.has("game"))
        map.updateGame([&](Game& game) {
            const QStringList kept = game.journal.mid(0, std::max(0, reader.part<int>("journalKept")));
            game = reader.part<Game>("game");
            game.journal = kept + game.journal;
        });
    if (reader.has("kit")) {
        auto kit = reader.part<Kit>("kit");
        for (const auto& [name, bytes] : reader.part<std::map<QString, QString>>("pictures"))
            kit.pictures[name] = map.kit().pictures.contains(name) ? map.kit().pictures.at(name)
                                                                   : QByteArray::fromBase64(bytes.toLatin1());
        map.setKit(kit);
    }
    eachStore([&]<class T>(const char* name, const T&) {
        for (const Id id : reader.part<std::vector<Id>>(QString(name).prepend('-')))
            map.erase<T>(id);
    });
    reader.readThings(map, [](const auto&) {});
}

} // namespace pipdelve
