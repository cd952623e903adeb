#include "core/rolling/delving.h"

#include "core/adventure/routes.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/levels.h"
#include "core/map/slots.h"
#include "core/realm/sites.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/rolling.h"

namespace pipdelve {
namespace {

/// A cave is rolled from its mouth.
const Generator& generatorOfLook(Look look, Random& random) {
    std::vector<const Generator*> fit = generators();
    std::erase_if(fit, [&](const Generator* each) {
        return each->info().overland || optionsFor(*each, {}).at("look") != nameOf(look) ||
               (look == Look::Rough && !each->info().growsAtExits);
    });
    return *random.pick(fit);
}

void standAtTheMouth(Map& map, Id wayOut) {
    const Id level = map.get<Feature>(wayOut).level;
    const std::vector<const Exit*> mouths = map.mouthsOn(level);
    const Id space = mouths.empty() ? map.on<Space>(level).front()->id : mouths.front()->side.space;
    const Portal mouth = mouths.empty() ? Portal{heartOf(map.space(space).shape)} : mouths.front()->portal;
    map.update<Feature>(wayOut, [&](Feature& each) {
        each.space = space;
        each.form =
            Symbol{each.symbol()->name, tidy(mouth.at - mouth.out * 0.3), tidy(rightOf(mouth.out)), 0.8};
    });
}

/// In the deepest rooms that need no secret, but for the boss's, which has enough to say.
void hideInside(Map& map, Id level, const QStringList& wanted) {
    std::vector<const Space*> areas = areasByNumber(map, level);
    const Routes routes(map, level);
    const Id boss = adventureOn(map, level)->boss();
    std::ranges::stable_sort(areas, std::greater(), [&](const Space* area) {
        return std::tuple(area->id != boss && area->room(), routes.isOpen(area->id),
                          routes.depthOf(area->id));
    });
    std::vector<Id> deepest;
    std::ranges::transform(areas, std::back_inserter(deepest), &Space::id);
    for (qsizetype i = 0; i < wanted.size(); ++i)
        map.update<Space>(deepest[i % std::ssize(deepest)], [&](Space& area) {
            area.key->notes = joined({area.key->notes, labelled(Text::tr("Wanted"), wanted[i])}, "\n");
            area.written = true;
        });
}

} // namespace

bool awaitsOpening(const Map& map, Id place) {
    return map.find<Landmark>(place) && map.get<Landmark>(place).premise &&
           map.get<Feature>(place).leadsTo == Id::None;
}

Id goThroughTo(Map& map, Id stairs) {
    if (!awaitsOpening(map, stairs))
        return followStairs(map, stairs);
    const Feature place = map.get<Feature>(stairs);
    const Landmark site = map.get<Landmark>(stairs);
    const bool cave = siteKindOf(place) == SiteKind::Lair;
    Id foot = Id::None;
    if (cave) {
        foot = map.put(Feature{
            .level = addLevel(map, map.all<Level>().size()), .form = Symbol{"way-out"}, .byHand = true});
        joinStairs(map, stairs, foot);
    } else {
        foot = followStairs(map, stairs);
    }
    const Id level = map.get<Feature>(foot).level;
    Adventure story = site.premise.value();
    story.past.place = callingName(place);
    // It is not to rename the map.
    story.titleGiven = filled(story.scheme.title, story);
    map.update<Level>(level, [&](Level& each) {
        each.name = capitalised(story.past.place);
        each.dungeon().adventure = story;
    });
    Settings settings = map.settings();
    settings.tags = false;
    map.setSettings(settings);

    Random random(streamFor(map, stairs));
    const Generator& generator = generatorOfLook(cave ? Look::Rough : Look::Dressed, random);
    Options options = optionsOf(story.brief);
    options.merge(startingOptions(generator, true));
    EnteredDice none;
    rollOn(map, {generator.info().name, options, level}, none);
    if (hasExitsToClose(map, level) || !adventureOn(map, level)->tied)
        closeAllExits(map, level);
    if (cave)
        standAtTheMouth(map, foot);
    hideInside(map, level, site.wanted);
    return foot;
}

} // namespace pipdelve
