#include "core/map/feature.h"

#include "core/base/cases.h"
#include "core/geometry/clipping.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

/// A rectangle of this size at the symbol's natural size, as it lies on the map.
Ring lying(const Symbol& symbol, Point size) {
    const Point half = Point{size.x * symbol.length, size.y * symbol.breadth} * (symbol.size / 2);
    return transformed(rectangle({-half, half}), Transform::placing(symbol.at, symbol.way));
}

Box boundsOf(const Label& label) {
    const QStringList lines = label.text.split('\n');
    const auto longest = std::ranges::max(lines, {}, &QString::size).size();
    const Point half =
        Point{0.55 * static_cast<double>(longest) + 0.3, 0.7 * static_cast<double>(lines.size())} *
        label.size;
    return {label.at - half, label.at + half};
}

} // namespace

Box bounds(const Form& form) {
    return byKind(
        form,
        [](const Symbol& symbol) {
            const SymbolEntry* entry = findSymbol(symbol.name);
            return bounds(lying(symbol, entry ? entry->size : Point{1, 1}));
        },
        [](const Patch& patch) { return bounds(patch.outline); },
        [](const Barrier& barrier) {
            return bounds(barrier.line).grown(barrier.isWindow() ? 0.2 : std::max(1.0, barrier.width * 0.7));
        },
        [](const Label& label) { return boundsOf(label); },
        [](const Flight& flight) { return bounds(flight.outline()); });
}

Region groundOf(const Form& form) {
    return byKind(
        form,
        [](const Symbol& symbol) {
            const SymbolEntry* entry = findSymbol(symbol.name);
            return Region{lying(symbol, entry ? entry->footprint : symbol.proportions)};
        },
        [](const Patch& patch) { return patch.outline; },
        [](const Barrier& barrier) {
            return stroked(barrier.line,
                           barrier.hasWidth() ? barrier.width
                                              : (barrier.kind == BarrierKind::Steps ? 1 : 0.3),
                           Corners::Round);
        },
        [](const Label& label) {
            const Box box = boundsOf(label);
            return Region{rectangle(box.grown(-0.15 * std::min(box.width(), box.height())))};
        },
        [](const Flight& flight) { return Region{flight.outline()}; });
}

Point centreOf(const Form& form) {
    return byKind(
        form, [](const Symbol& symbol) { return tidy(symbol.at); },
        [](const Patch& patch) { return heartOf(patch.outline); },
        [](const Barrier& barrier) { return spotAlong(barrier.line, length(barrier.line) / 2).at; },
        [](const Label& label) { return tidy(label.at); }, [](const Flight& flight) { return flight.at; });
}

Form transformed(Form form, const Transform& transform) {
    byKind(
        form,
        [&](Symbol& symbol) {
            symbol.at = tidy(transform(symbol.at));
            // Symbols are not mirrored themselves, but keep their backs to the same wall.
            if (transform != Transform::moving(transform.origin))
                symbol.way = tidy(-rightOf(unit(transform.way(rightOf(symbol.way)))));
        },
        [&](Patch& patch) { patch.outline = transformed(patch.outline, transform); },
        [&](Barrier& barrier) {
            // What has a low side keeps it. Steps and water keep their direction.
            const bool sided = barrier.kind <= BarrierKind::Shelf;
            barrier.line =
                transformed(transform.mirrors() && sided ? reversed(barrier.line) : barrier.line, transform);
        },
        [&](Label& label) { label.at = tidy(transform(label.at)); },
        [&](Flight& flight) {
            flight.at = tidy(transform(flight.at));
            if (transform != Transform::moving(transform.origin))
                flight.way = tidy(unit(transform.way(flight.way)));
            flight.left = flight.left != transform.mirrors();
        });
    return form;
}

bool isTerrain(const Form& form) {
    const auto* barrier = std::get_if<Barrier>(&form);
    return barrier ? !barrier->isScreen() && !barrier->isWindow() && !barrier->isRoute()
                   : std::holds_alternative<Patch>(form);
}

bool isWater(const Form& form) {
    const auto* barrier = std::get_if<Barrier>(&form);
    const auto* patch = std::get_if<Patch>(&form);
    return (barrier && barrier->kind == BarrierKind::Stream) || (patch && patch->kind == PatchKind::Water);
}

bool isCover(const Form& form) {
    const auto* barrier = std::get_if<Barrier>(&form);
    const auto* patch = std::get_if<Patch>(&form);
    return (barrier && barrier->kind == BarrierKind::Path) || (patch && patch->isCover());
}

QString nameOfDrawn(const Form& form) {
    return byKind(
        form, [](const Symbol& symbol) { return findSymbol(symbol.name) ? symbol.name : QString(); },
        [](const Patch& patch) { return nameOf(patch.kind); },
        [](const Barrier& barrier) {
            return barrier.isWindow()
                       ? QString()
                       : nameOf(barrier.kind == BarrierKind::Shelf ? BarrierKind::Ledge : barrier.kind);
        },
        [](const Label&) { return QString(); },
        [](const Flight& flight) { return QString(flight.up ? "stairs-up" : "stairs-down"); });
}

int levelsDown(const Feature& feature) {
    if (const auto* flight = std::get_if<Flight>(&feature.form))
        return flight->up ? -1 : 1;
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    return entry ? entry->levelsDown : 0;
}

bool startsHidden(const QString& symbol) {
    const SymbolEntry* entry = findSymbol(symbol);
    return entry && entry->startsHidden;
}

} // namespace pipdelve
