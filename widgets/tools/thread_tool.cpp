#include "widgets/tools/thread_tool.h"

#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

#include <QMenu>

namespace pipdelve {
namespace {

// In pixels.
constexpr double gripReach = 8;
constexpr double tagReach = 14;

/// In the order of ThreadKind. Each has its tag too, so colour alone tells nothing.
constexpr std::array<QRgb, 5> threadColours{0xFFB8860B, 0xFF1F6FD0, 0xFF2E8B57, 0xFF8E44AD, 0xFFC0392B};

/// It starts a little way from the middle of each area, where the number is, and bows to one side.
Polyline arcBetween(Point from, Point to, int twins) {
    constexpr int pieces = 20;
    constexpr double clearOfNumbers = 0.9; // squares
    const double span = distance(from, to);
    const Point bow =
        between(from, to, 0.5) + rightOf(unit(to - from)) * (std::min(span * 0.18, 4.0) + 1.6 * twins);
    const double trim = std::min(0.25, clearOfNumbers / std::max(span, 0.1));
    Polyline line;
    for (int i = 0; i <= pieces; ++i) {
        const double t = trim + (1 - 2 * trim) * i / pieces;
        line.push_back(between(between(from, bow, t), between(bow, to, t), t));
    }
    return line;
}

Id areaUnder(const Map& map, Id level, const Pointer& pointer) {
    const Id space = spaceAt(map, level, pointer.at, pointer.reach);
    return space == Id::None ? space : areaFor(map, space);
}

} // namespace

QString ThreadTool::hint() const {
    return m_role == Role::Tool
               ? Text::tr(
                     "Drag from one area to another for a thread, or to a door for its key. Drag an end to move it, and click a tag to follow it.")
               : Text::tr("Drag a thread's end to move it, and click its tag to follow it.");
}

std::vector<ThreadTool::Arc> ThreadTool::arcs() const {
    const Map& shown = document().shown();
    const Id selected = document().selectedSpace();
    std::vector<Arc> all;
    std::map<std::pair<Id, Id>, int> twins;
    for (const Thread& thread : threadsOn(shown, level())) {
        if (!keyOf(shown, thread.from) || !keyOf(shown, thread.to) || thread.from == thread.to ||
            !(showsAll() || thread.from == selected || thread.to == selected))
            continue;
        all.push_back(
            {thread, arcBetween(heartOf(shown.space(thread.from).shape),
                                heartOf(shown.space(thread.to).shape), twins[{thread.from, thread.to}]++)});
    }
    return all;
}

std::optional<ThreadTool::Hold> ThreadTool::holdAt(Point point) const {
    std::optional<Hold> nearest;
    double least = 1;
    for (const auto& [thread, line] : showsAll() ? arcs() : std::vector<Arc>())
        for (const auto& [end, at, anchor] :
             {std::tuple<ThreadEnd, Point, Point>(&Thread::from, line.front(), line.back()),
              {&Thread::to, line.back(), line.front()},
              {nullptr, line[line.size() / 2], point}})
            if (const double away = distance(at, point) * m_zoom / (end ? gripReach : tagReach);
                away < least) {
                least = away;
                nearest = Hold{thread.id, end, Id::None, anchor, point};
            }
    return nearest;
}

bool ThreadTool::covers(Point point) const {
    return holdAt(point).has_value();
}

void ThreadTool::press(const Pointer& pointer) {
    m_held = holdAt(pointer.at);
    if (const Id area = areaUnder(map(), level(), pointer); !m_held && area != Id::None)
        m_held = Hold{.area = area, .from = pointer.at, .at = pointer.at};
}

void ThreadTool::drag(const Pointer& pointer) {
    if (m_held)
        m_held->at = pointer.at;
}

void ThreadTool::release(const Pointer& pointer) {
    const std::optional<Hold> held = std::exchange(m_held, std::nullopt);
    if (!held)
        return;
    const Id area = areaUnder(map(), level(), pointer);
    const Id thing = thingAt(map(), level(), pointer.at, pointer.reach);
    if (const Thread* thread = findThread(map(), level(), held->thread); thread && !held->end)
        document().reveal(document().selectedSpace() == thread->to ? thread->from : thread->to);
    else if (thread && area != Id::None)
        document().apply(Text::tr("Move a thread"),
                         [&](Map& draft) { moveThread(draft, level(), held->thread, held->end, area); });
    else if (!thread && doorOf(map(), thing) && distance(held->from, pointer.at) > pointer.reach) {
        if (document().apply(Text::tr("Change a door's opener"),
                             [&](Map& draft) { setOpener(draft, thing, held->area); }))
            document().select({thing});
    } else if (!thread) {
        if (area != Id::None && area != held->area)
            document().apply(Text::tr("Add a thread"),
                             [&](Map& draft) { tieThread(draft, ThreadKind::Clue, held->area, area); });
        document().select({held->area});
    }
}

bool ThreadTool::cancel() {
    return std::exchange(m_held, std::nullopt).has_value();
}

void ThreadTool::draw(Overlay& overlay, const Box& seen) {
    m_zoom = overlay.zoom();
    std::vector<Arc> all = arcs();
    std::erase_if(all, [&](const Arc& arc) { return !bounds(arc.line).touches(seen); });
    for (const auto& [thread, line] : all) {
        const QRgb colour = threadColours.at(static_cast<std::size_t>(thread.kind));
        const Point back = unit(line[line.size() - 2] - line.back()) * (13 / m_zoom);
        overlay.line(line, colour);
        overlay.line({line.back() + back + rightOf(back) * 0.45, line.back(),
                      line.back() + back - rightOf(back) * 0.45},
                     colour);
    }
    for (const auto& [thread, line] : all) {
        overlay.tag(line[line.size() / 2], titleOf(thread.kind));
        for (const Point end : showsAll() ? Polyline{line.front(), line.back()} : Polyline())
            overlay.grip(end, Overlay::Grip::Round);
    }
    if (m_held && (m_held->end || m_held->area != Id::None))
        overlay.line({m_held->from, m_held->at}, Overlay::accent, true);
}

void ThreadTool::fillMenu(QMenu& menu, const Pointer& pointer) {
    if (const auto held = holdAt(pointer.at))
        menu.addAction(Text::tr("Cut this thread"), [this, id = held->thread] {
            document().apply(Text::tr("Cut a thread"), [&](Map& draft) { cutThread(draft, level(), id); });
        });
}

} // namespace pipdelve
