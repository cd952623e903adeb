#include "tests/support/surveyor.h"

#include "tests/support/maps.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <numbers>

namespace pipdelve::test {
namespace {

/// Flat tops, and a hex width apart.
QPointF middleOfHex(const QJsonObject& hex) {
    return {hex["q"].toInt() * std::numbers::sqrt3 / 2, hex["r"].toInt() + hex["q"].toInt() / 2.0};
}

double gapBetween(QPointF a, QPointF b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

int stepsBetween(const QJsonObject& a, const QJsonObject& b) {
    const int q = a["q"].toInt() - b["q"].toInt();
    const int r = a["r"].toInt() - b["r"].toInt();
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

std::map<QString, QJsonObject> hexesByNumber(const QJsonObject& level) {
    std::map<QString, QJsonObject> hexes;
    for (const auto& hex : level["hexes"].toArray())
        hexes[hex.toObject()["number"].toString()] = hex.toObject();
    return hexes;
}

class Joined {
public:
    /// False if they were joined already.
    bool join(const QString& a, const QString& b) {
        const QString mine = rootOf(a);
        const QString theirs = rootOf(b);
        if (mine != theirs)
            m_parents[mine] = theirs;
        return mine != theirs;
    }
    QString rootOf(QString one) const {
        while (m_parents.contains(one))
            one = m_parents.at(one);
        return one;
    }

private:
    std::map<QString, QString> m_parents;
};

QPointF pointIn(const QJsonValue& pair) {
    return {pair[0].toDouble(), pair[1].toDouble()};
}

/// Rivers run on a lattice of twelfths of a column and quarters of a row.
QString nodeOf(QPointF point) {
    return QString("%1 %2")
        .arg(std::lround(point.x() / std::numbers::sqrt3 * 12))
        .arg(std::lround(point.y() * 4));
}

QString landOf(const QJsonObject& hex) {
    QString water = hex["water"].toString();
    const QJsonArray marks = hex["marks"].toArray();
    if (water == "sea" || water == "lake")
        return water;
    if (hex["elevation"] == "mountainous")
        return "mountains";
    for (const char* cover : {"desert", "snow", "farmland"})
        if (marks.contains(cover))
            return cover;
    if (hex["vegetation"] == "forest")
        return "forest";
    return water == "wetland" ? "marsh" : (hex["elevation"] == "hilly" ? "hills" : "plain");
}

Joined likeHexesIn(const std::map<QString, QJsonObject>& hexes) {
    std::map<std::pair<int, int>, QString> numbers;
    for (const auto& [number, hex] : hexes)
        numbers[{hex["q"].toInt(), hex["r"].toInt()}] = number;
    Joined like;
    for (const auto& [at, number] : numbers)
        for (const auto& next :
             {std::pair(at.first + 1, at.second), {at.first, at.second + 1}, {at.first - 1, at.second + 1}})
            if (numbers.contains(next) && landOf(hexes.at(number)) == landOf(hexes.at(numbers.at(next))))
                like.join(number, numbers.at(next));
    return like;
}

} // namespace

Map rolledRealm(const QString& seed, Options options, std::optional<int> steps) {
    const Generator& generator = firstGenerator(true);
    options.merge(Options(std::ranges::find(generator.info().presets, "realm", &Preset::name)->values));
    return rolled(generator.info().name, seed, options, {}, steps);
}

std::vector<QJsonObject> hexesWithSites(const QJsonObject& level, const QStringList& kinds) {
    std::vector<QJsonObject> found;
    for (const auto& hex : level["hexes"].toArray())
        if (const QJsonValue site = hex.toObject()["site"];
            site.isObject() && (kinds.isEmpty() || kinds.contains(site["kind"].toString())))
            found.push_back(hex.toObject());
    return found;
}

QString faultOfTheRivers(const QJsonObject& level) {
    const QJsonArray rivers = level["rivers"].toArray();
    const auto hexes = hexesByNumber(level);
    Joined water;
    Joined draining;
    for (int index = 0; index < rivers.size(); ++index) {
        const QJsonArray points = rivers[index]["points"].toArray();
        for (qsizetype i = 1; i < points.size(); ++i)
            if (!water.join(nodeOf(pointIn(points[i - 1])), nodeOf(pointIn(points[i]))))
                return QString("river %1 closes a ring").arg(index);
        const QPointF end = pointIn(points.last());
        const QPointF step = end - pointIn(points[points.size() - 2]);
        const auto isNear = [&](QPointF place, double reach,
                                const std::function<bool(const QJsonObject&)>& test) {
            return std::ranges::any_of(hexes, [&](const auto& hex) {
                return gapBetween(middleOfHex(hex.second), place) < reach && test(hex.second);
            });
        };
        const QJsonValue into = rivers[index]["into"];
        bool there = false;
        if (into.isDouble())
            there =
                draining.join(QString::number(index), QString::number(into.toInt())) &&
                std::ranges::any_of(rivers[into.toInt()]["points"].toArray(), [&](const QJsonValue& point) {
                    return gapBetween(pointIn(point), end) < 0.01;
                });
        else if (into == "sea" || into == "lake")
            there = isNear(end, 0.6, [&](const QJsonObject& hex) { return hex["water"] == into; });
        else if (into == "sink")
            there = isNear(end, 0.6,
                           [](const QJsonObject& hex) { return hex["marks"].toArray().contains("sink"); });
        else if (into == "unknown")
            there = !isNear(end + step, 0.2, [](const QJsonObject&) { return true; });
        if (!there)
            return QString("river %1 does not run into %2").arg(index).arg(into.toVariant().toString());
    }
    return {};
}

QString faultOfTheLeads(const QJsonObject& level) {
    static const QRegularExpression pointer(R"(^(.*) \((\d+\.\d+), (\d+) hex\S* ([a-z-]+)\))",
                                            QRegularExpression::MultilineOption);
    const QStringList winds{"east", "south-east", "south", "south-west",
                            "west", "north-west", "north", "north-east"};
    const auto hexes = hexesByNumber(level);
    for (const QJsonObject& hex : hexesWithSites(level, {"town", "village"})) {
        const QString note = hex["note"].toString();
        int wants = 0;
        int rumours = 0;
        for (const auto& match : pointer.globalMatch(note)) {
            ++(match.captured(1).startsWith("Wanted.") ? wants : rumours);
            const QJsonObject there =
                hexes.contains(match.captured(2)) ? hexes.at(match.captured(2)) : QJsonObject();
            const QPointF way = middleOfHex(there) - middleOfHex(hex);
            const auto wind = std::lround(std::atan2(way.y(), way.x()) / std::numbers::pi * 4 + 8) % 8;
            if (!there["site"].isObject() || !match.captured(1).endsWith(there["site"]["name"].toString()) ||
                match.captured(3).toInt() != stepsBetween(hex, there) || match.captured(4) != winds[wind])
                return "untrue: " + match.captured();
        }
        for (const char* part : {"Ruler.", "Trade.", "Inn."})
            if (!note.contains(part) || wants != 2 || rumours == 0)
                return QString("%1 has %2 wants and %3 rumours, or lacks a part")
                    .arg(hex["number"].toString())
                    .arg(wants)
                    .arg(rumours);
    }
    for (const auto& [number, hex] : hexes)
        if (hex["note"].toString().contains(QRegularExpression("[{}|`]")))
            return "a slot is left in " + hex["note"].toString();
    return {};
}

QString faultOfTheRoads(const QJsonObject& level) {
    const auto hexes = hexesByNumber(level);
    for (const QJsonValue road : level["roads"].toArray()) {
        const QJsonArray along = road["hexes"].toArray();
        for (const char* end : {"from", "to"})
            if (const QJsonValue kind = hexes.at(road[end].toString())["site"]["kind"];
                kind != "town" && kind != "village")
                return "a road ends at no settlement";
        for (qsizetype i = 1; i < along.size(); ++i)
            if (const QJsonObject& hex = hexes.at(along[i].toString());
                hex["water"] == "sea" || stepsBetween(hex, hexes.at(along[i - 1].toString())) != 1)
                return "a road leaps, or goes to sea";
    }
    return {};
}

QString faultOfTheRegions(const QJsonObject& level) {
    const auto hexes = hexesByNumber(level);
    std::set<QString> named;
    for (const QJsonValue region : level["regions"].toArray()) {
        const QJsonArray own = region["hexes"].toArray();
        const QString note = region["note"].toString();
        const bool small = own.size() < 4;
        if (region["name"].toString().isEmpty() ||
            (small && region["kind"] != "lake" && region["kind"] != "sea") || note.contains('{') ||
            (!small && (note.count("\n6. ") != 2 || note.contains("\n7. "))))
            return "a region is too small, or lacks its words: " + note;
        for (const auto& number : own)
            if (!named.insert(number.toString()).second ||
                landOf(hexes.at(number.toString())) != region["kind"].toString())
                return number.toString() + " is in the wrong region";
    }
    const Joined like = likeHexesIn(hexes);
    std::map<QString, int> sizes;
    for (const auto& [number, hex] : hexes)
        ++sizes[like.rootOf(number)];
    for (const auto& [number, hex] : hexes)
        if ((sizes[like.rootOf(number)] >= 4 || landOf(hex) == "lake" || landOf(hex) == "sea") &&
            !named.contains(number))
            return number + " is in no region";
    return {};
}

QString faultOfTheSea(const QJsonObject& level) {
    const auto hexes = hexesByNumber(level);
    const Joined like = likeHexesIn(hexes);
    // A cape may reach the rim, and the sea go round it in the unknown.
    std::map<QString, bool> reachesTheRim;
    for (const auto& [number, hex] : hexes)
        if (hex["water"] == "sea")
            reachesTheRim[like.rootOf(number)] |=
                std::ranges::count_if(hexes, [&hex = hex](const auto& other) {
                    return stepsBetween(hex, other.second) == 1;
                }) < 6;
    const QJsonArray regions = level["regions"].toArray();
    const auto seas = std::count_if(regions.begin(), regions.end(),
                                    [](const QJsonValue& each) { return each["kind"] == "sea"; });
    if (!std::ranges::all_of(reachesTheRim, &std::pair<const QString, bool>::second))
        return "a sea is landlocked";
    return seas == 1 ? QString() : QString("%1 seas").arg(seas);
}

} // namespace pipdelve::test
