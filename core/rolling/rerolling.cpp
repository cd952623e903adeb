#include "core/rolling/rerolling.h"

#include "core/adventure/stocking.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/clearance.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/realm/sites.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/chambers.h"
#include "core/rolling/recarving.h"
#include "core/scenes/furnishing.h"

namespace pipdelve {
namespace {

bool holdsHandiwork(const Map& map, const Space& space) {
    return space.written || space.drawn || space.edited ||
           std::ranges::any_of(map.of<Feature>(space.id), [](const Feature& feature) {
               return feature.byHand || feature.leadsTo != Id::None;
           });
}

/// What the last step came to: the dice that counted, or with none the card or the kind of area.
auto outcomeOf(const Map& map) {
    const Roll& roll = *map.all<Roll>().last();
    std::vector<Die> counted = roll.dice;
    std::erase_if(counted, [](const Die& die) { return die.setAside; });
    const Space* area = map.find<Space>(roll.area);
    return std::tuple(counted, roll.card, area ? area->kind : QString());
}

std::optional<Shape> otherShape(const Map& map, const Space& space, Random& random) {
    std::vector<Id> ignored{space.id};
    for (const Link& link : map.of<Link>(space.id))
        ignored.push_back(link.far(space.id).space);
    const Box box = bounds(space.shape);
    for (int tries = 0; tries < 40; ++tries) {
        Shape shape = space.shape;
        if (auto* passage = std::get_if<Passage>(&shape)) {
            if (space.look == Look::Dressed)
                return std::nullopt;
            if (passage->line.size() == 2)
                passage->line = resampled(passage->line, length(passage->line) / 2);
            for (std::size_t i = 1; i + 1 < passage->line.size(); ++i)
                passage->line[i] = tidy(passage->line[i] + heading(random.between(0, 360)) * 0.9);
        } else if (!space.junction && space.look == Look::Rough) {
            if (const std::optional<Region> floor = recarved(map, space, random))
                return Room{*floor};
        } else if (!space.junction) {
            shape = Room{transformed(hall(box.high - box.low, random), Transform::moving(box.centre()))};
        }
        if (shape != space.shape &&
            Rock(map, space.level).spaceNear(Footprint(shape), 0.6, ignored) == Id::None)
            return shape;
    }
    return std::nullopt;
}

} // namespace

Map rerollStep(const Map& before, const Map& last, RollRequest& request, const EnteredDice& dice) {
    constexpr int patience = 12;
    for (int tries = 1;; ++tries) {
        Map map = before;
        EnteredDice entered = dice;
        ++request.attempt;
        rollStep(map, request, entered);
        if (dice.wait || !dice.empty() || outcomeOf(map) != outcomeOf(last) || tries == patience)
            return map;
    }
}

std::vector<Id> atStake(const Map& map, Id area, Reroll what) {
    if (const Hex* hex = map.find<Hex>(area))
        return hex->locked || hex->drawn ? std::vector{area} : std::vector<Id>();
    std::vector<Id> precious;
    for (const Id id : what == Reroll::Branch ? branchOf(map, area) : Things{area}) {
        const Space& space = map.space(id);
        const bool lost = what == Reroll::Branch ? holdsHandiwork(map, space)
                                                 : (what == Reroll::Shape ? space.drawn : space.written);
        if (space.locked || lost)
            precious.push_back(id);
    }
    return precious;
}

std::vector<Id> atStakeInRun(const Map& map, Id run) {
    std::vector<Id> precious;
    for (const Space& space : map.all<Space>())
        if (space.origin.run == run && (space.locked || holdsHandiwork(map, space)))
            precious.push_back(space.id);
    for (const Hex& hex : map.all<Hex>())
        if (hex.origin.run == run && (hex.locked || hex.drawn || hasOwnWords(map, hex)))
            precious.push_back(hex.id);
    return precious;
}

void rerollHex(Map& map, Id hex, const EnteredDice& dice) {
    const Id level = map.get<Hex>(hex).level;
    const auto run = std::ranges::find(map.all<Run>(), level, &Run::level);
    if (run == map.all<Run>().end())
        throw RequestError(Text::tr("This was drawn by hand, so there is no roll to take again."));
    actOnRun(
        map, run->id, [&](Step& step, const Generator& generator) { generator.restock(step, hex); }, dice);
}

void rerollShape(Map& map, Id area, const EnteredDice& dice) {
    bool done = false;
    if (const Id run = map.space(area).origin.run; run != Id::None && map.space(area).key)
        actOnRun(
            map, run, [&](Step& step, const Generator& generator) { done = generator.reshape(step, area); },
            dice);
    if (done)
        return;
    Random random(streamFor(map, map.newId()));
    Space space = map.space(area);
    const std::optional<Shape> shape = otherShape(map, space, random);
    if (!shape && space.look == Look::Dressed)
        throw RequestError(Text::tr("No other shape fits there."));
    space.shape = shape.value_or(space.shape);
    space.grain = random.fork();
    space.drawn = space.drawn && space.origin.run == Id::None;
    map.put(space);
    mend(map, area);
    settle(map, area);
    refurnish(map, area, random);
}

void rerollContents(Map& map, Id area) {
    if (!map.space(area).key)
        throw RequestError(Text::tr("This passage has no entry in the key."));
    const Id level = map.space(area).level;
    const bool told = adventureOn(map, level) != nullptr;
    if (!told)
        unfurnish(map, area);
    map.update<Space>(area, [](Space& space) {
        const bool ownName =
            space.origin.run == Id::None && !(space.contents && space.contents->told.name == space.key->name);
        if (space.contents)
            space.contents->told = {};
        space.key = Key{.number = space.key->number,
                        .name = ownName ? space.key->name : QString(),
                        .numberAt = space.key->numberAt};
        space.written = false;
    });
    if (told)
        refill(map, area);
    else if (map.space(area).origin.run == Id::None)
        stock(map, {area}, Danger::Medium);
    else
        actOnRun(map, map.space(area).origin.run, [&](Step& step, const Generator& generator) {
            step.roll.area = area;
            step.say(Text::tr("The contents of %1 are drawn again.").arg(referenceTo(area)));
            generator.restock(step, area);
        });
}

} // namespace pipdelve
