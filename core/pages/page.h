#pragma once

#include "core/geometry/units.h"
#include "core/render/drawing.h"

class QPainter;

/// Page layout is data, worked out before any painting. Points on a page are in millimetres.
namespace pipdelve {

struct Paper {
    Millimetres width;
    Millimetres height;

    Paper turned() const { return {height, width}; }
    Box box() const { return {{0, 0}, {width.value, height.value}}; }
    bool operator==(const Paper&) const = default;
};

/// a4, a3, a5, letter, half-letter, legal, tabloid, or a size such as 24x36in. Throws RequestError.
Paper paperNamed(const QString& name);
/// Letter in the countries that use it, A4 in the rest.
QString localPaperName();

/// Part of a drawing, shown on a page.
struct Panel {
    std::shared_ptr<const Drawing> drawing;
    Box window;                ///< in the drawing's units; nothing outside it shows
    Point corner;              ///< where the window's top left lies
    double scale = 1;          ///< millimetres to a unit
    std::vector<Paint> ground; ///< coats that fill the window, under the drawing

    bool isCut() const { return !window.grown(1e-6).contains(drawing->reach()); }
    Transform transform() const { return Transform::placing(corner - window.low * scale, {1, 0}, scale); }
};

/// A place that links lead to. One with a title is a bookmark too.
struct Anchor {
    QString name;
    Point at;
    QString title;
    int depth = 0;
};

struct Page {
    Paper paper;
    QRgb colour = 0;
    std::vector<Panel> panels;
    std::vector<Anchor> anchors; ///< in the order in which they are read

    /// Adds marks that are already in millimetres, moved by `offset`.
    void add(Drawing marks, Point offset = {});
};

Page scaled(Page page, double factor);
/// By how much the page must shrink to go on this paper, either way round. 1 if it fits.
double shrinkageOnto(const Page& page, Paper paper);
/// In the middle of this paper, turned to suit it. It keeps its scale if it fits.
Page laidOn(Page page, Paper paper);

/// Paints the part of a page within `area`, on a painter that has been scaled to millimetres.
void paint(QPainter& painter, const Page& page, const Box& area);

} // namespace pipdelve
