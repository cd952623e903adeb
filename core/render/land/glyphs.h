#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

#include <mutex>

namespace pipdelve {

/// What a style makes of the land.
struct LandColours {
    explicit LandColours(const Style& style);

    QRgb ground;
    QRgb high;
    QRgb wet;
    QRgb sand;
    QRgb snow;
    QRgb crops;
    QRgb leaves;
    QRgb needles;
    QRgb water;
    QRgb shallows;
    QRgb road;
    QRgb halo;
};

/// How many times their size trees and names are drawn, so that they show where a square is small.
inline double coarsenessOf(const Style& style) {
    return std::clamp(style.weight / 1.4, 1.0, 2.4);
}

/// Then there are no numbers and no small things, and only towns and large regions are named.
inline bool isFromFarOff(const Style& style) {
    return coarsenessOf(style) > 1.6;
}

/// The pictures of the land and its places in one style, each made once. Safe on any thread.
class Glyphs {
public:
    explicit Glyphs(const Style& style) : m_style(style), m_colours(style) {}

    /// One of resources/terrain, standing on `foot` and so wide.
    Stamp terrain(const QString& kind, Stream variant, Point foot, double width);
    Stamp symbol(const Symbol& symbol, Stream variant);
    /// A ploughed field.
    Stamp field(Stream variant, Point at, Point way, double width);

private:
    std::shared_ptr<const Drawing> kept(const QString& name, double scale,
                                        const std::function<Drawing(double weight)>& make);

    const Style m_style;
    const LandColours m_colours;
    std::mutex m_lock;
    std::map<std::pair<QString, long>, std::shared_ptr<const Drawing>> m_kept;
};

} // namespace pipdelve
