#include "tests/support/referee.h"

#include "tests/support/programs.h"

#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>

#include <map>
#include <set>

namespace pipdelve::test {
namespace {

using Objects = std::vector<QJsonObject>;

Objects objectsIn(const QJsonValue& list) {
    Objects all;
    for (const auto& each : list.toArray())
        all.push_back(each.toObject());
    return all;
}

std::map<int, QJsonObject> areasById(const QJsonObject& level) {
    std::map<int, QJsonObject> areas;
    for (const QJsonObject& area : objectsIn(level["areas"]))
        areas[area["id"].toInt()] = area;
    return areas;
}

QString labelOf(const QJsonObject& area) {
    return QString("#%1 %2").arg(area["number"].toInt()).arg(area["name"].toString());
}

class Walker {
public:
    explicit Walker(const QJsonObject& level)
        : m_areas(areasById(level)), m_links(objectsIn(level["links"])), m_doors(objectsIn(level["doors"])) {}

    /// The depth of each area that can be reached. With `keys`, a locked door stays shut until its opener's
    /// area has been.
    std::map<int, int> from(const std::vector<int>& starts, bool secrets, bool keys) const {
        std::map<int, int> depths;
        for (const int start : starts)
            depths[start] = 0;
        for (bool grew = true; grew;) {
            grew = false;
            for (const QJsonObject& link : m_links)
                for (const auto& [here, there] : {std::pair(link["from"].toInt(), link["to"].toInt()),
                                                  std::pair(link["to"].toInt(), link["from"].toInt())})
                    if (depths.contains(here) && m_areas.contains(there) &&
                        (secrets || !link["secret"].toBool()) &&
                        (!depths.contains(there) || depths[there] > depths[here] + 1) &&
                        !(keys && link["via"] == "door" && isShut(here, there, depths))) {
                        depths[there] = depths[here] + 1;
                        grew = true;
                    }
        }
        return depths;
    }

    static bool isHeld(const QJsonObject& door) {
        return door["type"] == "locked" || door["type"] == "barred" || door["type"] == "portcullis";
    }

private:
    /// Of two doors side by side, either will do.
    bool isShut(int here, int there, const std::map<int, int>& reached) const {
        bool any = false;
        for (const QJsonObject& door : m_doors) {
            if (const QJsonArray sides = door["between"].toArray();
                !sides.contains(here) || !sides.contains(there))
                continue;
            if (!isHeld(door) || reached.contains(door["opener"]["area"].toInt()))
                return false;
            any = true;
        }
        return any;
    }

    std::map<int, QJsonObject> m_areas;
    Objects m_links;
    Objects m_doors;
};

struct Promise {
    QStringList drawn;
    QRegularExpression words;
};

const std::vector<Promise>& promises() {
    static const std::vector<Promise> all = [] {
        QFile file(sourcePath("tests/files/drawn-words.txt"));
        std::vector<Promise> read;
        for (const QString& line :
             QString(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
            const QStringList parts = line.split(QRegularExpression(R"((?<= )\|(?= |$))"));
            if (!line.startsWith('#') && !parts.value(1).trimmed().isEmpty())
                read.push_back({parts[0].trimmed().split(' '),
                                QRegularExpression("\\b(" + parts[1].trimmed().replace(',', '|') + ")\\b",
                                                   QRegularExpression::CaseInsensitiveOption)});
        }
        return read;
    }();
    return all;
}

/// Without the lines of its creatures' numbers, but with their tactics.
QStringList proseOf(const QJsonObject& area) {
    QStringList lines = area["note"].toString().split('\n').mid(area["name"].toString().isEmpty() ? 0 : 1);
    lines.removeIf([](const QString& line) { return line.endsWith(" XP") || line.startsWith("Attacks"); });
    return lines;
}

} // namespace

QStringList faultsOfTheWalk(const QJsonObject& level) {
    const std::map<int, QJsonObject> areas = areasById(level);
    std::vector<int> entrances;
    for (const auto& each : level["entrances"].toArray())
        entrances.push_back(each.toInt());
    const int boss = level["adventure"]["boss"].toInt();
    if (entrances.empty() || !areas.contains(boss))
        return {entrances.empty() ? "no entrance" : "no boss"};
    QStringList faults;
    const Walker walker(level);
    if (!walker.from({entrances.front()}, false, true).contains(boss))
        faults << "the boss cannot be reached openly";
    const std::map<int, int> open = walker.from({entrances.front()}, false, false);
    const auto deeper = std::ranges::count_if(
        open, [&](const auto& each) { return open.contains(boss) && each.second > open.at(boss); });
    if (deeper * 2 > std::ssize(open))
        faults << "the boss is in the shallower half";

    const std::map<int, int> joined = walker.from({entrances.front()}, true, false);
    const std::map<int, int> first = walker.from({entrances.front()}, true, true);
    const std::map<int, int> all = walker.from(entrances, true, true);
    for (const QJsonObject& door : objectsIn(level["doors"])) {
        const int side = door["between"][0].toInt();
        if (!walker.from(entrances, true, false).contains(side))
            continue;
        if (Walker::isHeld(door) &&
            !(joined.contains(side) ? first : all).contains(door["opener"]["area"].toInt()))
            faults << "no opener can be reached for a door of " + labelOf(areas.at(side));
        if (door["secret"].toBool() && door["note"].toString().isEmpty())
            faults << "no tell for a secret door of " + labelOf(areas.at(side));
    }
    return faults;
}

QStringList faultsOfTheBudget(const QJsonObject& level, Party party) {
    const int low =
        std::array{50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600}.at(party.level - 1) * party.size;
    const int moderate =
        std::array{75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300}.at(party.level - 1) * party.size;
    const int high =
        std::array{100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100}.at(party.level - 1) * party.size;
    QStringList factions;
    for (const QJsonObject& faction : objectsIn(level["adventure"]["factions"]))
        factions << faction["name"].toString();
    QStringList faults;
    int easy = 0;
    for (const auto& [id, area] : areasById(level)) {
        int points = 0;
        for (const QJsonObject& some : objectsIn(area["creatures"])) {
            points += some["count"].toInt() * some["xp"].toInt();
            if (!some["faction"].isNull() && !factions.contains(some["faction"].toString()))
                faults << "creatures of no faction in " + labelOf(area);
        }
        easy += points <= low ? 1 : -1;
        if (points > high || (id == level["adventure"]["boss"].toInt() && points < moderate))
            faults << QString("%1 points in %2").arg(points).arg(labelOf(area));
    }
    return easy < 0 && areasById(level).size() > 3 ? faults << "most areas are over low" : faults;
}

QStringList faultsOfTheThreads(const QJsonObject& level) {
    const std::map<int, QJsonObject> areas = areasById(level);
    const Objects threads = objectsIn(level["adventure"]["threads"]);
    QStringList faults;
    if (threads.size() < areas.size() / 4)
        faults << QString("only %1 threads").arg(threads.size());
    for (const QJsonObject& thread : threads)
        for (const auto& [here, there] : {std::pair("from", "to"), std::pair("to", "from")}) {
            const QJsonObject& area = areas.at(thread[here].toInt());
            if (!area["note"].toString().contains(QRegularExpression(
                    QString("#%1\\b").arg(areas.at(thread[there].toInt())["number"].toInt()))))
                faults << "a " + thread["kind"].toString() + " is not named in " + labelOf(area);
        }
    return faults;
}

QStringList faultsOfThePicture(const QJsonObject& level) {
    QStringList faults = promises().empty() ? QStringList("no words to go by") : QStringList();
    for (const auto& [id, area] : areasById(level)) {
        // The words of a ready-made room are held to its picture by eye.
        if (area["facts"]["special"].toBool())
            continue;
        const QJsonArray drawn = area["drawn"].toArray();
        // What a door has on it, and how a creature fights, is not on the floor.
        QStringList lines = area["note"].toString().split('\n');
        static const QRegularExpression elsewhere(
            "^[\\w ]*([Dd]oor|[Ww]ay|ortcullis)[\\w ]* (between|of) #| XP$|^Attacks");
        for (qsizetype i = lines.size() - 1; i >= 0; --i)
            if (lines[i].contains(elsewhere) ||
                (i > 0 && !lines[i].startsWith("Treasure:") &&
                 (lines[i - 1].endsWith(" XP") || lines[i - 1].startsWith("Attacks"))))
                lines.removeAt(i);
        for (const Promise& promise : promises())
            if (const auto match = promise.words.match(lines.join('\n'));
                match.hasMatch() && std::ranges::none_of(promise.drawn, [&](const QString& name) {
                    return drawn.contains(name);
                }))
                faults << QString("“%1” is not drawn in %2")
                              .arg(
                                  lines.join(' ').mid(std::max<qsizetype>(0, match.capturedStart() - 25), 50),
                                  labelOf(area));
    }
    return faults;
}

QStringList sentencesOf(const QJsonObject& level) {
    QStringList texts{level["adventure"]["summary"].toString(), level["adventure"]["hook"].toString()};
    for (const QJsonObject& each : objectsIn(level["adventure"]["rumours"]))
        texts << each["text"].toString();
    for (const QJsonObject& each : objectsIn(level["asides"]))
        texts << each["text"].toString();
    for (const auto& [id, area] : areasById(level))
        texts << proseOf(area);
    static const QRegularExpression gap(R"((?<=[.!?]|[.!?]”)\s+|\n)");
    QStringList sentences = texts.join('\n').split(gap, Qt::SkipEmptyParts);
    // "It is locked." is no one's idea.
    sentences.removeIf([](const QString& sentence) { return sentence.count(' ') < 3; });
    return sentences;
}

QStringList faultsOfTheWords(const QJsonObject& level) {
    QStringList faults;
    std::set<QString> seen;
    static const QRegularExpression unfinished(R"([{}|`⟦]|#\?)");
    for (const QString& sentence : sentencesOf(level)) {
        if (!seen.insert(sentence).second)
            faults << "twice: " + sentence;
        if (sentence.contains(unfinished))
            faults << "unfinished: " + sentence;
    }
    static const QRegularExpression end(R"([.!?]”?(\s|$))");
    for (const auto& [id, area] : areasById(level))
        if (const auto count = area["readAloud"].toString().count(end);
            (count < 1 || count > 3) && !area["facts"]["special"].toBool())
            faults << QString("%1 sentences to read aloud in %2").arg(count).arg(labelOf(area));
    const QJsonValue story = level["adventure"];
    if (const auto words = story["summary"].toString().count(' ') + 1; words < 60 || words > 100)
        faults << QString("a summary of %1 words").arg(words);
    const Objects rumours = objectsIn(story["rumours"]);
    if (const auto truths =
            std::ranges::count(rumours, true, [](const QJsonObject& each) { return each["true"].toBool(); });
        rumours.size() != 6 || truths == 0 || truths == 6)
        faults << "not six rumours, true and false";
    return faults;
}

QString faultsOfAdventure(const QJsonObject& level, Party party) {
    if (!level["adventure"].isObject())
        return "no adventure";
    return (faultsOfTheWalk(level) + faultsOfTheBudget(level, party) + faultsOfTheThreads(level) +
            faultsOfThePicture(level) + faultsOfTheWords(level))
        .join(", ");
}

} // namespace pipdelve::test
