#include "widgets/procedures/tarot/card_board.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/tarot/editing.h"
#include "widgets/procedures/tarot/card_art.h"
#include "widgets/roller.h"

#include <QMenu>
#include <QPainter>

namespace pipdelve {
namespace {

using tarot::Edge;
using tarot::Spread;

/// In squares: as high as the smallest room.
constexpr double cardOnTheMap = 3;

Box cardOnTable(const Spread& spread, int place) {
    const Point centre = spread.seat(place).centre() - Point{0.5, 0.5};
    const Point half = Point{cardProportion, 1} * (spread.pitch * 0.4);
    return {centre - half, centre + half};
}

Box tableOf(const Spread& spread) {
    Box table;
    for (int place = 0; place < spread.size(); ++place)
        table.add(spread.seat(place).moved({-0.5, -0.5})).add(spread.cell(place));
    return table.grown(1.7);
}

Point middleOf(const Spread& spread, Edge edge) {
    return between(cardOnTable(spread, edge.first).centre(), cardOnTable(spread, edge.second).centre(), 0.5);
}

} // namespace

const Run* CardBoard::run() const {
    const Run* current = m_roller.currentRun();
    return current && current->generator == "tarot" ? current : nullptr;
}

std::optional<Spread> CardBoard::spread() const {
    try {
        if (const Run* current = run(); current && (m_roller.showsBoard() || !isFinished(map(), *current)))
            return tarot::spreadOf(*current);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a damaged spread is reported when it is rolled
    }
    return std::nullopt;
}

Box CardBoard::cardAt(const Spread& spread, int place) const {
    if (m_roller.showsBoard())
        return cardOnTable(spread, place);
    const Point half = Point{cardProportion, 1} * (cardOnTheMap / 2);
    return {spread.cell(place).centre() - half, spread.cell(place).centre() + half};
}

std::optional<int> CardBoard::placeAt(const Spread& spread, Point point) const {
    for (int place = 0; place < spread.size(); ++place)
        if (cardAt(spread, place).contains(point))
            return place;
    return std::nullopt;
}

QString CardBoard::hint() const {
    return m_roller.showsBoard()
               ? Text::tr(
                     "Click a card to turn it up, double-click to turn it round, or drag it onto another to swap. Click a gap to move a secret door there.")
               : Text::tr("Click a card to turn it up.");
}

bool CardBoard::covers(Point point) const {
    const auto laid = spread();
    if (!laid || m_roller.showsBoard())
        return laid && tableOf(*laid).contains(point);
    const auto place = placeAt(*laid, point);
    return place && !laid->faceUp(*place);
}

Box CardBoard::extent() const {
    const auto laid = spread();
    return laid ? tableOf(*laid) : Box();
}

void CardBoard::press(const Pointer& pointer) {
    m_pressedAt = m_draggedTo = pointer.at;
}

void CardBoard::release(const Pointer& pointer) {
    const std::optional<Point> start = std::exchange(m_pressedAt, std::nullopt);
    const auto laid = spread();
    if (!start || !laid)
        return;
    const auto from = placeAt(*laid, *start);
    const auto to = placeAt(*laid, pointer.at);
    if (from && to && from != to) {
        m_roller.act(Text::tr("Swap two cards"), run()->id,
                     [&](Step& step) { tarot::swapCards(step, *from, *to); });
    } else if (from && to) {
        if (laid->faceUp(*to))
            document().select({laid->areas[*to]});
        else
            m_roller.rollPicked(run()->id, tarot::CardPick{*to});
    } else if (!from) {
        const Edge edge = std::ranges::min(
            laid->edges(), {}, [&](const Edge& each) { return distance(middleOf(*laid, each), pointer.at); });
        m_roller.act(Text::tr("Move a secret door"), run()->id,
                     [&](Step& step) { tarot::moveDoor(step, edge); });
    }
}

void CardBoard::turnRound(int place) {
    m_roller.act(Text::tr("Turn a card round"), run()->id,
                 [&](Step& step) { tarot::turnRound(step, place); });
}

bool CardBoard::doubleClick(const Pointer& pointer) {
    const auto laid = spread();
    const auto place = laid ? placeAt(*laid, pointer.at) : std::nullopt;
    if (place && laid->faceUp(*place))
        turnRound(*place);
    return true;
}

bool CardBoard::cancel() {
    return std::exchange(m_pressedAt, std::nullopt).has_value();
}

void CardBoard::fillMenu(QMenu& menu, const Pointer& pointer) {
    const auto laid = spread();
    const auto place = laid ? placeAt(*laid, pointer.at) : std::nullopt;
    if (place && laid->faceUp(*place) && *place != laid->start)
        menu.addAction(Text::tr("Turn the card round"), [this, place] { turnRound(*place); });
    if (laid && !laid->read)
        menu.addAction(Text::tr("Turn up all the cards"), [this] { m_roller.rollToEnd(); });
    menu.addAction(m_roller.showsBoard() ? Text::tr("Show the map") : Text::tr("Show the cards"),
                   [this] { m_roller.setShowsBoard(!m_roller.showsBoard()); });
}

void CardBoard::draw(Overlay& overlay, const Box& seen) {
    const auto laid = spread();
    if (!laid || !tableOf(*laid).touches(seen))
        return;
    QPainter& painter = overlay.painter();
    const bool all = m_roller.showsBoard();
    if (all) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x2F, 0x4F, 0x44));
        painter.drawRoundedRect(overlay.onScreen(tableOf(*laid)), 10, 10);
        for (const Edge& edge : laid->edges()) {
            const bool door = laid->doors.contains(edge);
            if (!laid->faceUp(edge.first) || !laid->faceUp(edge.second) || !(door || laid->linked(edge)))
                continue;
            painter.setPen(QPen(door ? QColor(0xF0, 0xA0, 0x50) : QColor(0xF2, 0xE8, 0xCF),
                                overlay.zoom() * (door ? 0.25 : 0.7), door ? Qt::DotLine : Qt::SolidLine,
                                Qt::FlatCap));
            painter.drawLine(overlay.onScreen(cardAt(*laid, edge.first).centre()),
                             overlay.onScreen(cardAt(*laid, edge.second).centre()));
            if (!door)
                continue;
            const QRectF mark = overlay.onScreen(Box::around(middleOf(*laid, edge), 0.85));
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xF0, 0xA0, 0x50));
            painter.drawEllipse(mark);
            painter.setPen(Qt::black);
            painter.drawText(mark.adjusted(-9, -9, 9, 9), Qt::AlignCenter, Text::tr("S", "secret door"));
        }
    }
    const int lifted = m_pressedAt ? placeAt(*laid, *m_pressedAt).value_or(-1) : -1;
    const auto paintAt = [&](int place, Point shift) {
        const QRectF where = overlay.onScreen(cardAt(*laid, place).moved(shift));
        if (!laid->faceUp(place)) {
            paintCardBack(painter, where);
        } else if (all && place != laid->start) {
            paintCard(painter, where, laid->cards[place], m_roller.options().at("deck") == "playing");
        } else if (all) {
            painter.setPen(QPen(QColor(0xF2, 0xE8, 0xCF), 1.5, Qt::DashLine));
            painter.setBrush(QColor(0x2F, 0x4F, 0x44));
            painter.drawRoundedRect(where, 5, 5);
            painter.drawText(where, Qt::AlignCenter | Qt::TextDontClip, Text::tr("Start"));
        }
    };
    for (int place = 0; place < laid->size(); ++place)
        if (place != lifted && cardAt(*laid, place).touches(seen))
            paintAt(place, {});
    if (lifted >= 0)
        paintAt(lifted, m_draggedTo - *m_pressedAt);
}

} // namespace pipdelve
