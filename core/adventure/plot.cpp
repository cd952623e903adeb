#include "core/adventure/plot.h"

#include "core/adventure/filling.h"
#include "core/adventure/placing.h"
#include "core/adventure/rooms.h"
#include "core/adventure/routes.h"
#include "core/adventure/telling.h"

namespace pipdelve {
namespace {

Id whereIs(const Author& author, const Remark& remark) {
    for (const Id area : author.filledAreas())
        if (std::ranges::count(author.contentsOf(area)->remarks, remark) > 0)
            return area;
    return Id::None;
}

void takeOut(Author& author, const Remark& remark) {
    if (const Id area = whereIs(author, remark); area != Id::None && author.isFree(area))
        author.change(area, [&](Contents& contents) { std::erase(contents.remarks, remark); });
}

void place(Author& author, const Remark& remark, const std::function<double(Id)>& merit) {
    if (whereIs(author, remark) != Id::None)
        return;
    const Id area = placeFor(author, [&](Id each) {
        const Contents& contents = *author.contentsOf(each);
        const bool full = contents.has(remark.kind) || each == author.story.vault ||
                          !contents.special.isEmpty() || !plotTagIn(contents.tags).isEmpty();
        return full ? std::nullopt : std::optional(merit(each));
    });
    if (area != Id::None)
        author.change(area, [&](Contents& contents) { contents.remarks.push_back(remark); });
}

} // namespace

bool isOfAnotherPlot(const Adventure& story, const QStringList& tags) {
    const QString plot = plotTagIn(tags);
    return !plot.isEmpty() && plot != story.scheme.tag;
}

void followPlot(Author& author) {
    for (const Id area : author.filledAreas()) {
        const Contents contents = *author.contentsOf(area);
        if (!author.isFree(area))
            continue;
        if (isOfAnotherPlot(author.story, contents.tags))
            fill(author, area);
        else if (contents.meeting && isOfAnotherPlot(author.story, contents.meeting->needs))
            addMeeting(author, area, contents.meeting->faction, contents.meeting->threat);
    }
}

void placePrize(Author& author) {
    const Remark prize{Remark::Kind::Prize};
    const Id home = author.story.vault == Id::None ? author.story.boss() : author.story.vault;
    if (home == Id::None || whereIs(author, prize) == home || author.isSealed(home))
        return;
    takeOut(author, prize);
    if (whereIs(author, prize) == Id::None)
        author.change(home, [&](Contents& contents) { contents.remarks.push_back(prize); });
}

void chooseWorkings(Author& author) {
    constexpr std::size_t fewestAreas = 6;
    Adventure& story = author.story;
    if (author.contentsOf(story.workings) && !leaderIn(story, story.workings))
        return;
    story.workings = Id::None;
    if (story.scheme.tag.isEmpty() || author.filledAreas().size() < fewestAreas)
        return;
    const Routes routes(author.map, author.level, story.boss());
    const auto merit = [&](Id area) -> std::optional<double> {
        const Space& space = author.map.space(area);
        const Calling calling = author.callingOf(area);
        const auto& meeting = space.contents->meeting;
        if (!author.isFree(area) || leaderIn(story, area) || area == story.vault ||
            !space.contents->special.isEmpty() || calling.rank > Calling::Rank::Lair || calling.isQuiet() ||
            routes.leastDepthOf(area) == 0 || (meeting && meeting->faction > 0))
            return std::nullopt;
        const bool plain = calling.rooms.isEmpty() || calling.rooms.contains("open") ||
                           calling.rooms.contains("littered") || calling.rooms.contains("workshop");
        return (routes.isBeforeBoss(area) ? 14 : 0) + std::min(routes.leastDepthOf(area), 2) -
               3 * std::abs(routes.shareOf(area) - 0.65) - (space.passage() || calling.passage ? 6 : 0) +
               std::min(2.5, pipdelve::area(outlineOf(space)) / 8) - (calling.creatures == false ? 5 : 0) +
               (meeting ? 1 : 0) - (plain ? 0 : 2) - (space.written ? 3 : 0);
    };
    story.workings = placeFor(author, merit, Load::Ignored);
    if (story.workings != Id::None)
        fill(author, story.workings);
}

void placeStory(Author& author) {
    constexpr std::size_t areasToARelic = 9;
    const Adventure& story = author.story;
    const Routes routes(author.map, author.level, story.boss());
    const auto beats = static_cast<int>(story.scheme.beats.size());
    const bool worked =
        author.contentsOf(story.workings) && author.contentsOf(story.workings)->tags.contains("work");
    for (int beat = 0; beat < beats; ++beat) {
        // The workings stand for the last.
        if (worked && beat == beats - 1) {
            takeOut(author, {Remark::Kind::Beat, {}, beat});
            continue;
        }
        place(author, {Remark::Kind::Beat, {}, beat}, [&](Id area) {
            const Contents& contents = *author.contentsOf(area);
            // A beat may have a witness in it.
            const bool unfit = author.callingOf(area).isQuiet() || contents.tags.contains("alone") ||
                               (contents.meeting && contents.meeting->faction != 0);
            return (routes.isBeforeBoss(area) ? 5 : 0) -
                   4 * std::abs(routes.shareOf(area) - (beat + 0.5) / beats * 0.9) - (unfit ? 2.5 : 0);
        });
    }
    const auto relics = std::min(story.past.relics.size(),
                                 static_cast<qsizetype>(author.filledAreas().size() / areasToARelic));
    for (int relic = 0; relic < relics; ++relic)
        place(author, {Remark::Kind::Relic, {}, relic},
              [&](Id area) { return routes.isOpen(area) ? 0 : 0.8; });
}

} // namespace pipdelve
