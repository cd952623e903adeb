#pragma once

#include "core/play/sight.h"
#include "core/views/figures.h"
#include "widgets/canvas/overlay.h"

#include <QVariantAnimation>

class QWidget;

namespace pipdelve {

/// What both the GM's canvas and the players' window draw over the map.

void drawParty(Overlay& overlay, Point at, double radius);
void drawLight(Overlay& overlay, Point at, bool shines);
/// Of the party's marker, in squares: never too small to see or to take hold of.
double partyRadius(const Map& map, Id level, double zoom);

/// Where it is drawn: in a hex, beside any town or lair.
Point partyMarkerOf(const Map& map, const Position& party);
void drawFigure(Overlay& overlay, const Figure& figure);
void drawMeasure(Overlay& overlay, const Polyline& line, const QString& reading);

/// Rings that close in on a place for a few seconds.
class Ping {
public:
    explicit Ping(QWidget& shownIn);
    void start(Point at);
    void draw(Overlay& overlay) const;

private:
    QVariantAnimation m_time;
    Point m_at;
};

/// The party's sight, worked out again only when something that bears on it has changed.
class SightCache {
public:
    const Sight& of(const Map& map);

private:
    Map m_map;
    Sight m_sight;
};

} // namespace pipdelve
