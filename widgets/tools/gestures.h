#pragma once

#include "widgets/tools/tool.h"

/// The ways in which the drawing tools gather points. Each tool says only what it makes of them.
namespace pipdelve {

/// Adds where the pointer now is to a walk that is being dragged, which keeps about a point to the square.
void extendTrail(Polyline& trail, Point at);
/// Whether the last of several corners was clicked on the first.
bool comesFullCircle(const Polyline& corners, const Pointer& pointer);

class DrawingTool : public Tool {
public:
    using Tool::Tool;

    bool cancel() override;
    void leave() override;
    void draw(Overlay& overlay, const Box& seen) override;
    /// A size can be typed during a gesture, or straight after one, which is then made again.
    bool takes(const QString& typed) const override;
    void type(const QString& typed) override;
    void finish() override;

protected:
    virtual QString label() const = 0;
    virtual Point placeOf(const Pointer& pointer) const { return chosen().snapped(pointer); }
    /// Makes the edit that these points call for, and returns what to select, if anything.
    virtual Id make(Map& draft, const Polyline& points) const = 0;
    /// The same on the other side of a line of symmetry.
    virtual void makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const;
    virtual void drawGuide(Overlay& overlay, const Polyline& points) const;

    /// What a typed size means for the last two points: nothing, their distance, or the sides of their box.
    enum class Span { None, Line, Box };
    virtual Span span() const { return Span::None; }
    /// In the GM's units, or nothing if it has no size.
    virtual QString sizeOf(const Polyline& points) const;
    /// With the last point moved to give this size, in squares. One number has no `y`.
    virtual Polyline resized(Polyline points, Point size) const;
    /// Adds the form's mirror image, unless that would lie on what this gesture has laid.
    void addImage(Map& draft, const Form& form, const Transform& mirror) const;
    bool isTyping() const { return !m_typed.isEmpty(); }

    void show(const Polyline& points);
    /// Ends the gesture with these points.
    void commit(Polyline points);

    Polyline& points() { return m_points; }
    const Polyline& points() const { return m_points; }
    void setCursorAt(Point at) { m_cursor = at; }

private:
    Id makeAll(Map& draft, const Polyline& points) const;
    Polyline asTyped(const Polyline& points) const;
    bool canRemake() const {
        return m_made.size() > 1 && m_points.empty() && level() == m_madeOn && map() == m_after;
    }

    QString m_typed;
    Polyline m_made; ///< the last gesture, and the map that it left
    Id m_madeOn = Id::None;
    Map m_after;
    Polyline m_points;
    Polyline m_shown;
    std::optional<Point> m_cursor;
};

/// One click, shown beforehand under the pointer.
class ClickTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override { points() = {pointer.at}; }
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;

protected:
    void drawGuide(Overlay& /*overlay*/, const Polyline& /*points*/) const override {}
};

/// From where the button goes down to where it comes up.
class SpanTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;
    void hover(const Pointer& pointer) override { setCursorAt(placeOf(pointer)); }
    void press(const Pointer& pointer) override { points() = {placeOf(pointer)}; }
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
};

/// A click, which is shown beforehand under the pointer, or a drag. A click has one point and a drag two, or
/// all of them if it is freehand.
class StrokeTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

protected:
    virtual Point clickedAt(const Pointer& pointer) const { return placeOf(pointer); }
    virtual bool isFreehand() const { return false; }
    /// Alt is held.
    bool isFree() const { return m_start.alt; }

private:
    Pointer m_start;
};

/// A line: traced in one drag, or clicked point by point and ended by a double click or Enter.
class PathTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;
    void hover(const Pointer& pointer) override;
    void leave() override {}
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    void finish() override;

protected:
    virtual bool isFreehand() const { return false; }
    /// Whether a click that adds this last point also ends the line.
    virtual bool endsAt(const Polyline& /*points*/, const Pointer& /*pointer*/) const { return false; }
    /// Whether one straight drag is a whole line.
    virtual bool takesTwoPoints() const { return true; }
    /// Whether a first drag that is not straight keeps its curve.
    virtual bool followsCurves() const { return false; }

private:
    Polyline with(const Pointer& pointer) const;
    std::optional<Polyline> curve() const;

    Polyline m_dragged;
};

} // namespace pipdelve
