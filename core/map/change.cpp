#include "core/map/change.h"

namespace pipdelve {

std::vector<Id> addedSpaces(const Map& before, const Map& after) {
    std::vector<Id> ids;
    before.all<Space>().compare(after.all<Space>(), [&](const Space* was, const Space* is) {
        if (!was)
            ids.push_back(is->id);
    });
    return ids;
}

std::set<Id> changedLevels(const Map& before, const Map& after) {
    std::set<Id> levels;
    const auto each = [&]<class T>(std::type_identity<T>, auto levelIn) {
        before.all<T>().compare(after.all<T>(), [&](const T* was, const T* is) {
            if (was)
                levels.insert(levelIn(before, *was));
            if (is)
                levels.insert(levelIn(after, *is));
        });
    };
    const auto own = [](const Map&, const auto& thing) { return thing.level; };
    each(std::type_identity<Space>(), own);
    each(std::type_identity<Feature>(), own);
    each(std::type_identity<Hex>(), own);
    each(std::type_identity<Tract>(), own);
    each(std::type_identity<Link>(),
         [](const Map& map, const Link& link) { return map.space(link.a.space).level; });
    each(std::type_identity<Exit>(),
         [](const Map& map, const Exit& exit) { return map.space(exit.side.space).level; });
    return levels;
}

} // namespace pipdelve
