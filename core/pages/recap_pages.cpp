#include "core/pages/recap_pages.h"

#include "core/base/text.h"
#include "core/pages/articles.h"
#include "core/pages/columns.h"
#include "core/pages/single_page.h"
#include "core/pages/surround.h"

namespace pipdelve {

std::vector<Page> recapPages(const Articles& articles, const std::vector<LevelView>& explored, Paper paper) {
    constexpr double gutter = 7;
    const LevelView& first = explored.front();
    const Box area = paper.box().grown(-pageMargin);
    const int count = std::max(1, static_cast<int>(area.width() / 78));
    const Slugs slugs = setSpaciously(
        articles, {&first, {.colour = first.style.ink}, columnsIn(area, count, gutter).front().width()});
    std::vector<Page> pages{{paper, first.style.paper}};
    const Plate head = headpieceOf(first, first.title, Text::tr("What has happened so far"), area.width());
    pages.back().add(head.marks, {area.centre().x - head.size.x / 2, area.low.y});
    Box room{area.low + Point{0, head.size.y + 3}, area.high};
    for (std::size_t next = 0;; room = area) {
        const Poured poured = pour(pages.back(), slugs, next,
                                   balanced(slugs, next, columnsIn(room, count, gutter)), area.height() / 2);
        next = poured.next;
        room.low.y = poured.bottom + gutter;
        if (next >= slugs.size())
            break;
        pages.push_back({paper, first.style.paper});
    }
    for (const LevelView& shown : explored) {
        if (room.height() < area.height() * 0.45) {
            pages.push_back({paper, first.style.paper});
            room = area;
        }
        LevelView untitled = shown;
        untitled.title = std::exchange(untitled.subtitle, {});
        addFitted(pages.back(), untitled, room, false);
        room.low = room.high;
    }
    return pages;
}

} // namespace pipdelve
