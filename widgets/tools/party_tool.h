#pragma once

#include "core/play/doorways.h"
#include "widgets/canvas/game_marks.h"
#include "widgets/tools/tool.h"

namespace pipdelve {

class Roller;

/// Moves the party and its lights, and works doors. As a board it takes only the party's own marker, so that
/// the select tool can drag that too.
class PartyTool final : public Tool {
public:
    enum class Role { Tool, Board };

    PartyTool(Document& document, const ToolSettings& settings, Roller& roller, Role role)
        : Tool(document, settings), m_roller(roller), m_role(role) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    bool covers(Point point) const override;
    bool isInPlay() const override { return m_role == Role::Tool; }
    void hover(const Pointer& pointer) override;
    void leave() override { m_hotDoor = Id::None; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override;
    bool cancel() override;
    bool nudge(Point way) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    /// Of whoever has the lead.
    std::optional<Point> partyHere() const;
    bool isOnMarker(Point point) const;
    Point placeOf(const Pointer& pointer) const;
    Id doorUnder(const Pointer& pointer) const;
    void work(Id door, DoorAct act);
    /// Those that they have just come by are the last, so that they go on up a tower.
    std::vector<Id> stairsAtParty() const;
    void take(Id stairs);

    Roller& m_roller;
    Role m_role;
    SightCache m_sight;
    double m_zoom = 20;
    Id m_hotDoor = Id::None;
    Id m_cameBy = Id::None;
    std::optional<Pointer> m_pressed;
    Polyline m_trail;
    std::optional<std::size_t> m_light; ///< the one being dragged
};

} // namespace pipdelve
