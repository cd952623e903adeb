#pragma once

#include "widgets/canvas/overlay.h"
#include "widgets/document.h"

class QMenu;

namespace pipdelve {

struct Pointer {
    Point at;
    double reach = 0.3; ///< how far off, in squares, still counts as a hit
    double zoom = 20;
    bool shift = false;
    bool alt = false; ///< no snapping
};

/// What the bar above the canvas sets.
struct ToolSettings {
    enum class Mode { NewRoom, Add, Carve };
    enum class Course { Points, Freehand, Square };
    enum class Ground { Water, Stream, Chasm, Rubble, Dais, Gallery, Grass, Paving, Earth, Path, Trees };
    enum class Painting { Outline, Brush, Erase };
    enum class Placing { One, Rows, Scatter };

    /// Whatever is drawn is drawn again on the other side of the lines through `centre`.
    struct Symmetry {
        bool leftRight = false;
        bool topBottom = false;
        Point centre;

        std::vector<Transform> mirrors() const {
            std::vector<Transform> all;
            for (const Point way : {Point{-1, 1}, Point{1, -1}, Point{-1, -1}})
                if ((way.x > 0 || leftRight) && (way.y > 0 || topBottom))
                    all.push_back(Transform::stretching(centre, way.x, way.y));
            return all;
        }
    };

    Look look = Look::Dressed;
    double snap = 1; ///< squares; 0 for none
    Mode mode = Mode::NewRoom;
    bool yard = false;
    int sides = 6;
    double brush = 3;
    Course course = Course::Points;
    double width = 1;
    bool junctions = true;
    Door door;
    bool doubleDoor = false;
    bool slits = false;
    double windowWidth = 1;
    Winding winding = Winding::Straight;
    bool stairsDown = false;
    BarrierKind barrier = BarrierKind::Wall;
    Ground ground = Ground::Water;
    Painting painting = Painting::Outline;
    double breadth = 1; ///< of a stream, a bridge, or the brush for terrain
    QString symbol = "statue";
    std::shared_ptr<const Map> stamp; ///< is placed instead, if there is one
    Placing placing = Placing::One;
    std::size_t facing = 0; ///< as suits it, or north, east, south or west
    double apart = 0;       ///< in a row; 0 for as suits it
    Symmetry symmetry;
    bool measuresForAll = false;
    std::size_t land = 0;  ///< among `landPaints()`
    int hexesAcross = 1;   ///< of the brush, or 0 to fill
    std::size_t route = 0; ///< road, trail, river or border
    bool threads = false;  ///< all are shown, and not only the selected area's

    Point snapped(const Pointer& pointer) const {
        return snap == 0 || pointer.alt ? pointer.at : pipdelve::snapped(pointer.at, snap);
    }
    /// Where the middle of something this large lies when its edges are snapped.
    Point centred(const Pointer& pointer, Point size) const {
        const Point half = Point{std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))} * 0.5;
        return snap == 0 || pointer.alt ? pointer.at : pipdelve::snapped(pointer.at - half, snap) + half;
    }
};

enum class Setting {
    Look,
    Snap,
    Mode,
    Sides,
    Brush,
    Course,
    Width,
    Junctions,
    Yard,
    Door,
    Window,
    Stairs,
    Placing,
    Audience,
    Barrier,
    Ground,
    Breadth,
    Terrain,
    Route
};

/// A small state machine, fed events in map coordinates. It shows a gesture by Document::preview(), and ends
/// it with one Document::apply().
class Tool {
public:
    Tool(Document& document, const ToolSettings& settings) : m_document(document), m_settings(settings) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    virtual std::vector<Setting> settings() const { return {}; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    virtual void hover(const Pointer& /*pointer*/) {}
    virtual void leave() {}
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// False to have it treated as one more press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    /// Enter.
    virtual void finish() {}
    /// Whether this character would be part of a size that is being typed. Backspace is "\b".
    virtual bool takes(const QString& /*typed*/) const { return false; }
    virtual void type(const QString& /*typed*/) {}
    /// Esc. Returns whether a gesture was under way.
    virtual bool cancel() { return false; }
    /// An arrow key. False to let it pan.
    virtual bool nudge(Point /*way*/) { return false; }
    virtual void draw(Overlay& /*overlay*/, const Box& /*seen*/) {}

    /// For a board of cards or dice: where it takes the pointer, what it wants in view, and its own menu.
    virtual bool covers(Point /*point*/) const { return false; }
    virtual Box extent() const { return {}; }
    virtual void fillMenu(QMenu& /*menu*/, const Pointer& /*pointer*/) {}
    virtual bool yieldsToBoards() const { return false; }
    /// A board that is in play shows under every tool, and takes the pointer from a tool that is.
    virtual bool isInPlay() const { return false; }

protected:
    Document& document() const { return m_document; }
    const Map& map() const { return m_document.map(); }
    Id level() const { return m_document.level(); }
    const ToolSettings& chosen() const { return m_settings; }

private:
    Document& m_document;
    const ToolSettings& m_settings;
};

} // namespace pipdelve
