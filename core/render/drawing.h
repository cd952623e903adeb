#pragma once

#include "core/base/names.h"
#include "core/geometry/lines.h"
#include "core/render/paint.h"

#include <QImage>

#include <memory>
#include <variant>

namespace pipdelve {

/// From the bottom up.
enum class Layer {
    Rock,
    Hatching,
    Floor,
    Material,
    Cover,
    Tracing,
    Shadow,
    Water,
    Grid,
    Wear,
    Depths,
    Terrain,
    Cast,
    Symbols,
    Light,
    Partitions,
    Walls,
    Doors,
    Labels,
    Numbers
};
constexpr auto spellings(Layer) {
    return std::array{"rock",  "hatching",   "floor", "material", "cover",   "tracing", "shadow",
                      "water", "grid",       "wear",  "depths",   "terrain", "cast",    "symbols",
                      "light", "partitions", "walls", "doors",    "labels",  "numbers"};
}

/// Nothing of a mark shows outside its clip, if it has one. Many marks may share one.
using Clip = std::shared_ptr<const Region>;

/// By the even-odd rule.
struct Fill {
    Region region;
    Paint paint;
    Clip clip;
};

enum class Nib { Round, Square, Flat };

/// A line that ends where it began is closed.
struct Stroke {
    std::vector<Polyline> lines;
    double width = 0;
    Paint paint;
    Nib nib = Nib::Round;
    Clip clip;
};

enum class Face { Regular, Bold, Italic, BoldItalic };
inline bool isBold(Face face) {
    return face == Face::Bold || face == Face::BoldItalic;
}
inline bool isItalic(Face face) {
    return face == Face::Italic || face == Face::BoldItalic;
}
enum class Align { Left, Centre, Right };

/// One line of plain text.
struct Lettering {
    QString text;
    Point at; ///< on the baseline
    double size = 1;
    QRgb colour = 0;
    Face face = Face::Regular;
    Align align = Align::Left;
    std::optional<QRgb> halo;
    QString link;    ///< the anchor that it leads to, in a document that has one of that name
    Point way{1, 0}; ///< of the baseline
};

struct Picture {
    QImage image;
    Transform placing; ///< of the unit square
    double opacity = 1;
};

class Drawing;

/// A small drawing in plain colours that is used many times, and that a file holds once.
struct Stamp {
    std::shared_ptr<const Drawing> drawing;
    Transform placing;
};

using Mark = std::variant<Fill, Stroke, Lettering, Picture, Stamp>;

Box bounds(const Mark& mark);
/// Lines keep an even width, and text its shape: both are scaled as the south axis is.
Mark transformed(Mark mark, const Transform& transform);

/// What every output paints: the screen, a printer, PDF, PNG and SVG. Copies share their marks.
class Drawing {
public:
    struct Item {
        Mark mark;
        Box box;
    };
    using Items = std::vector<std::shared_ptr<const Item>>;

    void add(Layer layer, Mark mark);
    void add(const Drawing& other);
    /// Each mark in its own layer.
    void add(const Drawing& other, Point offset);
    void add(const Drawing& other, const Transform& transform, Layer onto);
    /// As marks of a few squares each, so that a window on a large floor can skip most of them.
    void addScattered(Layer layer, const Stroke& stroke);
    /// Marks that run off the edge of a picture, and do not make it larger.
    void addBleeding(const Drawing& other);
    /// Makes a picture show this too.
    void include(const Box& box) { m_box.add(box); }
    /// Filled, with a line round it.
    void addOutlined(Layer layer, const Region& region, QRgb fill, double width, QRgb line);

    const Items& layer(Layer layer) const { return m_layers.at(static_cast<std::size_t>(layer)); }
    /// What a picture must show.
    const Box& box() const { return m_box; }
    /// The same with what bleeds.
    Box reach() const { return Box(m_box).add(m_bleed); }

private:
    std::array<Items, spellings(Layer{}).size()> m_layers;
    Box m_box;
    Box m_bleed;
};

} // namespace pipdelve
