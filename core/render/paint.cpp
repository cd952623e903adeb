#include "core/render/paint.h"

#include "core/base/cases.h"

namespace pipdelve {

Paint transformed(Paint paint, const Transform& transform) {
    byKind(
        paint, [](QRgb) {}, [&](Pattern& pattern) { pattern.placing = pattern.placing.then(transform); },
        [&](Gradient& gradient) {
            gradient.from = transform(gradient.from);
            gradient.to = transform(gradient.to);
        });
    return paint;
}

QRgb faded(QRgb colour, double share) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour),
                 static_cast<int>(std::lround(qAlpha(colour) * share)));
}

QRgb mixed(QRgb from, QRgb to, double share) {
    const auto part = [&](int (*channel)(QRgb)) {
        return static_cast<int>(std::lround(channel(from) + (channel(to) - channel(from)) * share));
    };
    return qRgba(part(qRed), part(qGreen), part(qBlue), part(qAlpha));
}

QRgb Pattern::colourOf(const Motif& motif) const {
    return faded(motif.strength < 0 ? light : colour, std::abs(motif.strength));
}

void Pattern::eachMotif(const Box& box, const std::function<void(const Motif&, Point)>& visit) const {
    const auto first = [&](double low, double high) { return std::lround(std::ceil((low - high) / tile)); };
    for (const Motif& motif : *motifs) {
        if (qAlpha(colourOf(motif)) == 0)
            continue;
        for (long row = first(box.low.y, motif.box.high.y);
             static_cast<double>(row) * tile + motif.box.low.y <= box.high.y; ++row)
            for (long column = first(box.low.x, motif.box.high.x);
                 static_cast<double>(column) * tile + motif.box.low.x <= box.high.x; ++column)
                visit(motif, Point{static_cast<double>(column), static_cast<double>(row)} * tile);
    }
}

} // namespace pipdelve
