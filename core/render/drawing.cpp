#include "core/render/drawing.h"

#include "core/base/cases.h"
#include "core/render/lettering.h"

#include <map>

namespace pipdelve {

Box bounds(const Mark& mark) {
    return byKind(
        mark, [](const Fill& fill) { return bounds(fill.region); },
        [](const Stroke& stroke) { return bounds(stroke.lines).grown(stroke.width); },
        [](const Picture& picture) {
            return bounds(transformed(rectangle({{0, 0}, {1, 1}}), picture.placing));
        },
        [](const Stamp& stamp) {
            return bounds(transformed(rectangle(stamp.drawing->box()), stamp.placing));
        },
        [](const Lettering& text) {
            if (text.text.isEmpty())
                return Box();
            const Box upright =
                Box{{0, -text.size * 0.9}, {widthOf(text.text, text.face) * text.size, text.size * 0.25}}
                    .grown(text.size * 0.15);
            return text.way == Point{1, 0}
                       ? upright.moved(startOf(text))
                       : bounds(transformed(rectangle(upright), Transform::placing(startOf(text), text.way)));
        });
}

Mark transformed(Mark mark, const Transform& transform) {
    const double scale = length(transform.south);
    const auto carry = [&](auto& painted) {
        painted.paint = transformed(std::move(painted.paint), transform);
        if (painted.clip)
            painted.clip = std::make_shared<const Region>(transformed(*painted.clip, transform));
    };
    byKind(
        mark,
        [&](Fill& fill) {
            fill.region = transformed(std::move(fill.region), transform);
            carry(fill);
        },
        [&](Stroke& stroke) {
            stroke.lines = transformed(std::move(stroke.lines), transform);
            stroke.width *= scale;
            carry(stroke);
        },
        [&](Lettering& text) {
            text.at = transform(text.at);
            text.size *= scale;
        },
        [&](Picture& picture) { picture.placing = picture.placing.then(transform); },
        [&](Stamp& stamp) { stamp.placing = stamp.placing.then(transform); });
    return mark;
}

void Drawing::add(Layer layer, Mark mark) {
    const Box box = bounds(mark);
    if (box.empty())
        return;
    m_box.add(box);
    m_layers.at(static_cast<std::size_t>(layer))
        .push_back(std::make_shared<const Item>(Item{std::move(mark), box}));
}

void Drawing::add(const Drawing& other) {
    m_box.add(other.m_box);
    m_bleed.add(other.m_bleed);
    for (std::size_t i = 0; i < m_layers.size(); ++i)
        m_layers[i].insert(m_layers[i].end(), other.m_layers[i].begin(), other.m_layers[i].end());
}

void Drawing::add(const Drawing& other, Point offset) {
    for (std::size_t i = 0; i < m_layers.size(); ++i)
        for (const auto& item : other.m_layers[i]) {
            m_layers[i].push_back(std::make_shared<const Item>(
                Item{transformed(item->mark, Transform::moving(offset)), item->box.moved(offset)}));
            m_box.add(m_layers[i].back()->box);
        }
}

void Drawing::add(const Drawing& other, const Transform& transform, Layer onto) {
    for (const Items& items : other.m_layers)
        for (const auto& item : items)
            add(onto, transformed(item->mark, transform));
}

void Drawing::addOutlined(Layer layer, const Region& region, QRgb fill, double width, QRgb line) {
    add(layer, Fill{region, fill});
    add(layer, Stroke{unrolled(region), width, line});
}

void Drawing::addScattered(Layer layer, const Stroke& stroke) {
    constexpr double block = 8;
    std::map<std::pair<long, long>, std::vector<Polyline>> blocks;
    for (const Polyline& line : stroke.lines)
        blocks[{std::lround(line.front().y / block), std::lround(line.front().x / block)}].push_back(line);
    for (auto& [place, lines] : blocks)
        add(layer, Stroke{std::move(lines), stroke.width, stroke.paint, stroke.nib, stroke.clip});
}

void Drawing::addBleeding(const Drawing& other) {
    const Box shown = m_box;
    add(other);
    m_bleed.add(other.m_box);
    m_box = shown;
}

} // namespace pipdelve
