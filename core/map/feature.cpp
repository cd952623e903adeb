#include "core/map/feature.h"

#include "core/geometry/clipping.h"
#include "core/map/symbols.h"

namespace pipdelve {

Box bounds(const Form& form) {
    if (const auto* symbol = std::get_if<Symbol>(&form))
        return Box::around(symbol->at, 1.42 * symbol->size);
    if (const auto* patch = std::get_if<Patch>(&form))
        return bounds(patch->outline);
    if (const auto* barrier = std::get_if<Barrier>(&form))
        return bounds(barrier->line).grown(1);
    const auto& label = std::get<Label>(form);
    const QStringList lines = label.text.split('\n');
    const auto longest = std::ranges::max(lines, {}, &QString::size).size();
    const Point half =
        Point{0.55 * static_cast<double>(longest) + 0.3, 0.7 * static_cast<double>(lines.size())} *
        label.size;
    return {label.at - half, label.at + half};
}

Region groundOf(const Form& form) {
    if (const auto* patch = std::get_if<Patch>(&form))
        return patch->outline;
    if (const auto* barrier = std::get_if<Barrier>(&form))
        return stroked(barrier->line, 0.3, Corners::Round);
    const Box box = bounds(form);
    const auto* symbol = std::get_if<Symbol>(&form);
    if (!symbol)
        return {rectangle(box.grown(-0.15 * std::min(box.width(), box.height())))};
    const SymbolEntry* entry = findSymbol(symbol->name);
    const Point half = (entry ? entry->size * 0.44 : symbol->proportions * 0.5) * symbol->size;
    return {transformed(rectangle({-half, half}), Transform::placing(symbol->at, symbol->way))};
}

Point centreOf(const Form& form) {
    if (const auto* patch = std::get_if<Patch>(&form))
        return heartOf(patch->outline);
    if (const auto* barrier = std::get_if<Barrier>(&form))
        return spotAlong(barrier->line, length(barrier->line) / 2).at;
    return tidy(bounds(form).centre());
}

Form transformed(Form form, const Transform& transform) {
    if (auto* symbol = std::get_if<Symbol>(&form)) {
        symbol->at = tidy(transform(symbol->at));
        // Symbols are not mirrored themselves, but keep their backs to the same wall.
        if (transform != Transform::moving(transform.origin))
            symbol->way = tidy(-rightOf(unit(transform.way(rightOf(symbol->way)))));
    } else if (auto* patch = std::get_if<Patch>(&form)) {
        patch->outline = transformed(patch->outline, transform);
    } else if (auto* barrier = std::get_if<Barrier>(&form)) {
        barrier->line = transformed(transform.mirrors() ? reversed(barrier->line) : barrier->line, transform);
    } else {
        auto& label = std::get<Label>(form);
        label.at = tidy(transform(label.at));
    }
    return form;
}

int levelsDown(const Feature& feature) {
    static const QStringList up{"stairs-up", "short-stairs-up", "ladder", "ceiling-hole"};
    static const QStringList down{"stairs-down", "short-stairs-down", "spiral-stairs", "trapdoor", "shaft",
                                  "lair"};
    if (!feature.symbol())
        return 0;
    if (up.contains(feature.symbol()->name))
        return -1;
    return down.contains(feature.symbol()->name) ? 1 : 0;
}

bool startsHidden(const QString& symbol) {
    return symbol == "trap" || symbol == "covered-pit" || symbol == "lair";
}

} // namespace pipdelve
