#include "tests/support/exit_lines.h"

#include "core/map/key.h"
#include "core/map/outdoors.h"

#include <QRegularExpression>
#include <set>

namespace pipdelve::test {
namespace {

/// One for each way, with "2 × door" spelt out.
QStringList waysInLine(const QString& line) {
    static const QRegularExpression counted("^(\\d+) × (.*)");
    QStringList ways;
    for (const QString& part : line.split("; ").mid(1)) {
        const auto match = counted.match(part);
        ways +=
            match.hasMatch() ? QStringList(match.captured(1).toInt(), match.captured(2)) : QStringList(part);
    }
    return ways;
}

void addAreasBehind(const Map& map, Id space, std::set<Id>& seen, QStringList& marks) {
    if (!seen.insert(space).second)
        return;
    if (map.space(space).key)
        marks << markOf(map.space(space));
    else
        for (const Link& link : map.of<Link>(space))
            addAreasBehind(map, link.far(space).space, seen, marks);
}

/// What must be said of one way.
struct Claim {
    QStringList sides; ///< any one of these
    QStringList words; ///< all of these
};

/// In a straight wall of a built room, only that wall's side will do. Elsewhere it is a matter of judgement.
Claim claimFor(const Space& area, const Portal& leaving, bool overlap, const std::optional<Door>& door) {
    Claim claim;
    if (door)
        claim.words << titleOf(*door);
    const Region outline = outlineOf(area);
    const Point aside = rightOf(leaving.out) * 0.3;
    const auto isInWall = [&](Point at) {
        return contains(outline, at - leaving.out * 0.02) && !contains(outline, at + leaving.out * 0.02);
    };
    const bool plain = !overlap && area.room() && area.look == Look::Dressed &&
                       leaving.out == squared(leaving.out) && isInWall(leaving.at + aside) &&
                       isInWall(leaving.at - aside);
    for (const Compass side : everyValue<Compass>())
        if (!plain || wayOf(side) == leaving.out)
            claim.sides << nameOf(side);
    return claim;
}

bool bearsOut(const QString& way, const Claim& claim) {
    const auto says = [&](const QString& words) {
        return (' ' + QString(way).remove(',') + ' ').contains(' ' + words + ' ');
    };
    return std::ranges::any_of(claim.sides, says) && std::ranges::all_of(claim.words, says);
}

QString faultInLineOf(const Map& map, const Space& area) {
    std::vector<Claim> claims;
    for (const Link& link : map.of<Link>(area.id)) {
        Claim& claim = claims.emplace_back(claimFor(area, link.from(area.id), link.overlap, link.door));
        std::set<Id> seen{area.id};
        addAreasBehind(map, link.far(area.id).space, seen, claim.words);
    }
    for (const Exit& exit : map.of<Exit>(area.id))
        claims.push_back(
            claimFor(area, exit.portal, false, exit.kind == ExitKind::Crack ? std::nullopt : exit.door));
    for (const Exit& exit : map.all<Exit>())
        if (std::set<Id> seen{area.id}; yardBefore(map, exit) == area.id)
            addAreasBehind(map, exit.side.space, seen,
                           claims.emplace_back(claimFor(area, exit.portal, true, exit.door)).words);
    const QString line = summaryOf(map, area);
    QStringList ways = waysInLine(line);
    ways.removeIf([](const QString& way) { return way.startsWith("stairs"); });
    const bool holds =
        std::ssize(claims) == ways.size() && std::ranges::all_of(claims, [&](const Claim& claim) {
            return std::ranges::any_of(ways, [&](const QString& way) { return bearsOut(way, claim); });
        });
    return holds ? QString()
                 : QString("area %1 has %2 ways: %3").arg(markOf(area)).arg(claims.size()).arg(line);
}

} // namespace

QString exitLineFault(const Map& map) {
    for (const Space& space : map.all<Space>())
        if (QString fault = space.key ? faultInLineOf(map, space) : QString(); !fault.isEmpty())
            return fault;
    return {};
}

} // namespace pipdelve::test
