#include "core/pages/legend.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/render/dungeon/door_art.h"
#include "core/render/feature_art.h"
#include "core/render/land/land_sheet.h"

namespace pipdelve {
namespace {

/// In the order in which they are listed, and kept.
enum class Rank { Secret, Danger, Door, Way, Terrain, Sign, Land };

class Legend {
public:
    explicit Legend(const Style& style) : m_style(style) {}

    template <class Draw>
    void add(Rank rank, const QString& title, Draw draw) {
        if (const auto [item, fresh] = m_items.try_emplace({rank, title}); fresh)
            item->second = draw();
    }

    void addDoor(const std::optional<Door>& door) {
        if (!door)
            return;
        const Door plain = door->secret ? Door{DoorType::Closed, true} : Door{door->type};
        add(door->secret ? Rank::Secret : Rank::Door, capitalised(titleOf(plain)),
            [&] { return doorArt(plain, {-0.55, 0}, {0.55, 0}, m_style); });
        if (const Door trapped{DoorType::Closed, false, true}; door->trapped)
            add(Rank::Danger, capitalised(titleOf(trapped)),
                [&] { return doorArt(trapped, {-0.55, 0.2}, {0.55, 0.2}, m_style); });
    }

    void addArena(Arena arena) {
        add(Rank::Sign, Text::tr("Arena: %1").arg(titleOf(arena)), [&] {
            Drawing art;
            art.add(Layer::Labels, Lettering{nameOf(arena).left(1).toUpper(),
                                             {0, 0.25},
                                             0.8,
                                             m_style.ink,
                                             Face::Italic,
                                             Align::Centre});
            return art;
        });
    }

    void addFeature(const Feature& feature) {
        const auto addSample = [&](Rank rank, const Form& sample) {
            add(rank, titleOf(sample), [&] { return featureArt(sample, {}, m_style); });
        };
        if (const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
            entry &&
            (entry->convention || (entry->site && entry->site != SiteKind::Wonder) || entry->name == "sink"))
            addSample(entry->startsHidden ? Rank::Danger : (entry->levelsDown != 0 ? Rank::Way : Rank::Sign),
                      Symbol{entry->name, {}, {1, 0}, 1 / std::max(entry->size.x, entry->size.y)});
        if (const auto* patch = std::get_if<Patch>(&feature.form);
            patch && patch->kind != PatchKind::Rubble && !patch->isCover())
            addSample(Rank::Terrain,
                      Patch{patch->kind,
                            {patch->kind == PatchKind::Gallery ? rectangle({{-0.6, -0.4}, {0.6, 0.4}})
                                                               : ellipse({}, 0.6, 0.45, 20)}});
        const auto* barrier = std::get_if<Barrier>(&feature.form);
        if (!barrier || barrier->kind == BarrierKind::Wall || barrier->kind == BarrierKind::Bridge ||
            barrier->kind == BarrierKind::River || barrier->kind == BarrierKind::Path)
            return;
        if (barrier->kind == BarrierKind::Stream)
            return addSample(Rank::Terrain, Patch{PatchKind::Water, {ellipse({}, 0.6, 0.45, 20)}});
        const double y =
            barrier->kind == BarrierKind::Steps || barrier->isScreen() || barrier->isWindow() ? 0 : -0.15;
        addSample(Rank::Terrain, Barrier{barrier->kind, {{-0.55, y}, {0.55, y}}});
    }

    std::vector<Convention> first(std::size_t most) const {
        std::vector<Convention> conventions;
        for (const auto& [key, art] : m_items)
            if (conventions.size() < most)
                conventions.push_back({key.second, art});
        return conventions;
    }

private:
    const Style& m_style;
    std::map<std::pair<Rank, QString>, Drawing> m_items;
};

} // namespace

std::vector<Convention> legendOf(const LevelView& shown) {
    Legend legend(shown.style);
    for (const auto& item : landLegend(shown.map, shown.level, shown.style))
        legend.add(Rank::Land, item.first, [&] { return item.second; });
    for (const Space* space : shown.map.on<Space>(shown.level)) {
        if (space->key && space->origin.blocks.lettered)
            for (const Arena arena : space->origin.blocks.arenas)
                legend.addArena(arena);
        if (space->secret)
            legend.addDoor(Door{.secret = true});
        for (const Link& link : shown.map.of<Link>(space->id))
            legend.addDoor(link.door);
        for (const Exit& exit : shown.map.of<Exit>(space->id))
            legend.addDoor(exit.door);
    }
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        legend.addFeature(*feature);
    return legend.first(isWilderness(shown.map, shown.level) ? 2 * mostConventions : mostConventions);
}

} // namespace pipdelve
