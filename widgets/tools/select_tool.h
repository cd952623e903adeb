#pragma once

#include "core/map/land.h"
#include "widgets/tools/handles.h"

namespace pipdelve {

class Roller;

/// Selects, moves, drags handles, and rolls at a clicked exit. What each handle does is in handles.cpp.
class SelectTool final : public Tool {
public:
    SelectTool(Document& document, const ToolSettings& settings, Roller& roller,
               std::function<Inker&()> inker)
        : Tool(document, settings), m_roller(roller), m_inker(std::move(inker)) {}

    QString hint() const override;
    std::vector<Setting> settings() const override {
        return isWilderness(map(), level()) ? std::vector<Setting>() : std::vector{Setting::Snap};
    }
    Qt::CursorShape cursor() const override;
    bool yieldsToBoards() const override { return true; }

    void hover(const Pointer& pointer) override;
    void leave() override { m_hotExit = Id::None; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool cancel() override;
    bool nudge(Point way) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    struct Gesture {
        Pointer start;
        Point now;
        Id thing = Id::None;
        Id exit = Id::None;
        std::optional<Handle> handle; ///< none for a band
        bool moved = false;
    };

    std::optional<Handle> handleAt(const Pointer& pointer) const;
    Handle moving(const Pointer& start) const;

    Roller& m_roller;
    std::function<Inker&()> m_inker;
    std::optional<Gesture> m_gesture;
    std::optional<Handle> m_hotHandle;
    Id m_hotExit = Id::None;
};

} // namespace pipdelve
