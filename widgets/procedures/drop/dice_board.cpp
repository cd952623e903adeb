#include "widgets/procedures/drop/dice_board.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/canvas/dice_art.h"
#include "widgets/roller.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>

namespace pipdelve {
namespace {

using drop::Stage;
using drop::State;

Box sheetOf(const State& state) {
    return {state.onMap({}), state.onMap(state.sheet)};
}

std::optional<std::size_t> dieAt(const State& state, Point point) {
    for (std::size_t i = 0; i < state.dice.size(); ++i)
        if (distance(state.dice[i].at, state.onPaper(point)) < drop::dieAcross * 0.6)
            return i;
    return std::nullopt;
}

/// Dice that touch on the table are hard to click far enough apart, so the new one gives way.
Point placeBeside(const drop::Throw& dice, Point wanted) {
    Point at = snapped(wanted, 0.5);
    const auto blocks = [&](const drop::DroppedDie& other) {
        return distance(other.at, at) < drop::dieAcross;
    };
    for (int tries = 1; std::ranges::any_of(dice, blocks); ++tries)
        at = snapped(wanted + heading(tries * 137.5) * std::sqrt(tries), 0.5);
    return at;
}

} // namespace

std::optional<State> DiceBoard::state() const {
    try {
        if (const Run* run = m_roller.currentRun(); run && run->generator == "drop")
            if (State found = drop::stateOf(*run); found.stage >= Stage::Bubbles && found.stage <= Stage::Key)
                return found;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a damaged throw is reported when it is rolled
    }
    return std::nullopt;
}

std::vector<Id> DiceBoard::choices(const State& state) const {
    std::vector<Id> areas;
    if (state.stage == Stage::Tunnels)
        for (const drop::Walk walk = state.walk(); const int room : walk.choices())
            if (map().find<Space>(state.areas[room]))
                areas.push_back(state.areas[room]);
    return areas.size() > 1 ? areas : std::vector<Id>();
}

QString DiceBoard::hint() const {
    const auto now = state();
    return now && now->stage == Stage::Bubbles
               ? Text::tr(
                     "Click the sheet to add a die. Drag one to move it, Shift-drag to spin it, or right-click to turn or remove it.")
               : Text::tr("Click to go on from this room.");
}

bool DiceBoard::covers(Point point) const {
    const auto now = state();
    if (!now)
        return false;
    if (now->stage == Stage::Bubbles)
        return dieAt(*now, point) ||
               (sheetOf(*now).contains(point) && spaceAt(map(), level(), point) == Id::None);
    return std::ranges::count(choices(*now), spaceAt(map(), level(), point)) > 0;
}

Box DiceBoard::extent() const {
    const auto now = state();
    Box box;
    if (!now || now->stage != Stage::Bubbles)
        return box;
    for (const drop::DroppedDie& die : now->dice)
        box.add(now->onMap(die.at));
    return box.add(sheetOf(*now));
}

void DiceBoard::change(const QString& label, const drop::Throw& dice) {
    document().apply(label,
                     [&, run = m_roller.currentRun()->id](Map& draft) { drop::setThrow(draft, run, dice); });
}

void DiceBoard::press(const Pointer& pointer) {
    m_pressedAt = pointer.at;
    if (const auto now = state(); now && now->stage == Stage::Bubbles)
        if (const auto die = dieAt(*now, pointer.at))
            m_hold = Hold{*die, pointer.at, now->dice};
}

void DiceBoard::drag(const Pointer& pointer) {
    const auto now = state();
    if (!m_hold || !now)
        return;
    drop::DroppedDie die = now->dice[m_hold->die];
    const Point moved = (pointer.at - m_hold->start) * drop::millimetresToSquare;
    if (pointer.shift)
        die.degrees = std::fmod(std::round(die.degrees + moved.x * 6), 360);
    else if (length(moved) > 0.5)
        die.at = snapped(die.at + moved, 0.5);
    // A die stops against another, as it would on the table.
    const auto blocks = [&](const drop::DroppedDie& other) {
        return &other != &m_hold->dice[m_hold->die] && distance(other.at, die.at) < drop::dieAcross;
    };
    if (std::ranges::none_of(m_hold->dice, blocks))
        m_hold->dice[m_hold->die] = die;
}

void DiceBoard::release(const Pointer& pointer) {
    drag(pointer);
    const auto now = state();
    if (const auto hold = std::exchange(m_hold, std::nullopt))
        change(Text::tr("Move a die"), hold->dice);
    else if (now && now->stage == Stage::Bubbles && m_pressedAt &&
             distance(*m_pressedAt, pointer.at) < pointer.reach)
        offerDice(pointer);
    else if (const Id room = spaceAt(map(), level(), pointer.at);
             now && std::ranges::count(choices(*now), room) > 0)
        m_roller.rollPicked(m_roller.currentRun()->id, drop::RoomPick{room});
}

void DiceBoard::offerDice(const Pointer& pointer) {
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu, pointer);
    menu->popup(QCursor::pos());
}

bool DiceBoard::doubleClick(const Pointer& pointer) {
    auto now = state();
    const auto die = now && now->stage == Stage::Bubbles ? dieAt(*now, pointer.at) : std::nullopt;
    m_pressedAt.reset();
    if (!die)
        return false;
    now->dice[*die].face = now->dice[*die].face % now->dice[*die].sides + 1;
    change(Text::tr("Turn a die"), now->dice);
    return true;
}

bool DiceBoard::cancel() {
    m_pressedAt.reset();
    return std::exchange(m_hold, std::nullopt).has_value();
}

void DiceBoard::fillMenu(QMenu& menu, const Pointer& pointer) {
    const auto now = state();
    if (!now || now->stage != Stage::Bubbles)
        return;
    const auto offer = [&](QMenu& in, const QString& text, const QString& label,
                           const std::function<void(drop::Throw&)>& edit) {
        drop::Throw dice = now->dice;
        edit(dice);
        in.addAction(text, [this, label, dice] { change(label, dice); });
    };
    if (const auto die = dieAt(*now, pointer.at)) {
        QMenu* faces = menu.addMenu(Text::tr("Turn to face"));
        for (int face = 1; face <= now->dice[*die].sides; ++face)
            offer(*faces, QString::number(face), Text::tr("Turn a die"),
                  [&](drop::Throw& dice) { dice[*die].face = face; });
        offer(menu, Text::tr("Remove this die"), Text::tr("Remove a die"),
              [&](drop::Throw& dice) { dice.erase(dice.begin() + static_cast<std::ptrdiff_t>(*die)); });
        return;
    }
    for (const int sides : {4, 6, 8, 10, 12, 20}) {
        QMenu* faces = menu.addMenu(Text::tr("Add a d%1 here").arg(sides));
        for (int face = 1; face <= sides; ++face)
            offer(*faces, QString::number(face), Text::tr("Add a die"), [&](drop::Throw& dice) {
                dice.push_back({sides, face, placeBeside(dice, now->onPaper(pointer.at))});
            });
    }
}

void DiceBoard::draw(Overlay& overlay, const Box& /*seen*/) {

    const auto now = state();
    if (!now)
        return;
    QPainter& painter = overlay.painter();
    const bool loose = now->stage == Stage::Bubbles;
    if (loose) {
        painter.setPen(QPen(QColor(120, 105, 80), 1.2));
        painter.setBrush(QColor(236, 222, 190, 110));
        painter.drawRect(overlay.onScreen(sheetOf(*now)));
    }
    const double across = overlay.zoom() * drop::dieAcross / drop::millimetresToSquare;
    for (const drop::DroppedDie& die : m_hold ? m_hold->dice : now->dice) {
        const bool off = !onSheet(die, now->sheet);
        if (loose || !off)
            paintDie(painter, overlay.onScreen(now->onMap(die.at) + (loose ? Point() : Point{-1, 1})),
                     across * (loose ? 1 : 0.42), {die.sides, die.face, false, off}, die.degrees);
    }
    for (const Id area : choices(*now)) {
        overlay.shade(outlineOf(map().space(area)), Overlay::rolling);
        overlay.rollMarker(heartOf(map().space(area).shape) + Point{1.4, -1.2}, false);
    }
}

} // namespace pipdelve
