#include "widgets/tools/token_board.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/play/rays.h"
#include "core/play/tokens.h"
#include "widgets/canvas/game_marks.h"
#include "widgets/roller.h"
#include "widgets/tools/gestures.h"

#include <QMenu>
#include <QPainter>

namespace pipdelve {

Id TokenBoard::tokenAt(Point point) const {
    Id found = Id::None;
    for (const Token& token : map().all<Token>())
        if (token.position && token.position->level == level() &&
            distance(token.position->at, point) < std::max(token.squares / 2.0, 7 / m_zoom) &&
            (found == Id::None || !token.isDown()))
            found = token.id;
    return found;
}

QString TokenBoard::hint() const {
    const Token* token = map().find<Token>(m_hot);
    return token ? Text::tr("%1: %2 of %3 hit points. Drag to move it. Right-click for more.")
                       .arg(titleOf(*token), QString::number(token->hitPoints),
                            QString::number(token->fullHitPoints))
                 : Text::tr("Drag a token to move it.");
}

void TokenBoard::press(const Pointer& pointer) {
    hover(pointer);
    document().pickToken(m_hot);
    m_trail = {pointer.at};
}

void TokenBoard::drag(const Pointer& pointer) {
    if (!m_trail.empty())
        extendTrail(m_trail, pointer.at);
}

void TokenBoard::release(const Pointer& pointer) {
    drag(pointer);
    Polyline trail = std::exchange(m_trail, {});
    const Token* held = map().find<Token>(m_hot);
    if (trail.empty() || !held)
        return;
    const Token token = *held;
    const bool dragged = length(trail) > pointer.reach;
    const Point half = Point{0.5, 0.5} * token.squares;
    const Point square = snapped(pointer.at - half, 1) + half;
    m_roller.explore(Text::tr("Move %1").arg(excerpt(token.name)), [&](Map& draft, Exploring& party) {
        if (token.isCharacter())
            party.lead(token.id);
        if (!dragged)
            return;
        Rays rays(draft, Rays::Kind::Walking);
        const std::optional<Position> under =
            rays.onFloor({level(), token.position.value().space, pointer.at});
        const std::optional<Position> middle =
            under && !pointer.alt ? rays.onFloor({level(), under->space, square}) : std::nullopt;
        const std::optional<Position> end = middle && middle->space == under->space ? middle : under;
        trail.back() = end ? end->at : pointer.at;
        if (token.isCharacter())
            return party.follow(level(), trail);
        if (!end)
            throw RequestError(Text::tr("A token needs floor to stand on."));
        draft.update<Token>(token.id, [&](Token& each) { each.position = end; });
        party.look();
    });
}

void TokenBoard::fillMenu(QMenu& menu, const Pointer& pointer) {
    const Token token = map().get<Token>(tokenAt(pointer.at));
    const Id id = token.id;
    document().pickToken(id);
    const auto offer = [&](const QString& text, const Edit& edit) {
        menu.addAction(text, [this, text, edit] {
            m_roller.explore(text, [&](Map& draft, Exploring& party) {
                edit(draft);
                party.look();
            });
        });
    };
    if (token.isCharacter())
        return offer(Text::tr("Rejoin the party"), [id](Map& draft) { rejoin(draft, id); });
    if (!token.isDown())
        offer(Text::tr("It is beaten"), [id](Map& draft) { setHitPoints(draft, id, 0); });
    offer(token.hidden ? Text::tr("Reveal to the players") : Text::tr("Hide from the players"),
          [id](Map& draft) { draft.update<Token>(id, [](Token& each) { each.hidden = !each.hidden; }); });
    offer(Text::tr("Remove"), [id](Map& draft) { removeToken(draft, id); });
}

void TokenBoard::draw(Overlay& overlay, const Box& seen) {
    m_zoom = overlay.zoom();
    const Map& shown = document().shown();
    if (const auto& party = shown.game().party; party && party->level == level())
        drawParty(overlay, partyMarkerOf(shown, *party), partyRadius(shown, level(), m_zoom));
    if (m_trail.size() > 1)
        overlay.line(m_trail, Overlay::rolling, true);
    for (const bool down : {true, false})
        for (const Token& token : shown.all<Token>()) {
            if (token.isDown() != down || !token.position || token.position->level != level() ||
                !seen.grown(token.squares).contains(token.position->at))
                continue;
            Figure figure = figureOf(token);
            figure.at = token.id == m_hot && !m_trail.empty() ? m_trail.back() : figure.at;
            if (token.id == document().token() || token.id == leadOf(shown))
                overlay.shade({circle(figure.at, token.squares / 2.0 + 3 / m_zoom)},
                              token.id == leadOf(shown) ? Overlay::rolling : Overlay::accent, 3);
            overlay.painter().setOpacity(token.hidden ? 0.45 : 1);
            drawFigure(overlay, figure);
            overlay.painter().setOpacity(1);
        }
}

} // namespace pipdelve
