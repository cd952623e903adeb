#include "core/scenes/furnishing.h"

#include "core/base/cases.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/floorplan/floor.h"
#include "core/floorplan/hollows.h"
#include "core/geometry/clipping.h"
#include "core/scenes/directing.h"
#include "core/scenes/landforms.h"
#include "core/scenes/rough_walls.h"
#include "core/scenes/spans.h"

namespace pipdelve {
namespace {

/// It follows from the map's first run, so all its caves are cold ones or all are hot.
Need climateOf(const Map& map) {
    const Stream stream =
        map.all<Run>().empty() ? firstRunStream(map.settings().seed) : map.all<Run>().begin()->stream;
    return stream.branch("climate").share() < 0.5 ? Need::Cold : Need::Hot;
}

bool isRolled(const Feature& feature) {
    return !feature.byHand && !feature.entrance && feature.leadsTo == Id::None && feature.beyond.empty();
}

/// The word for it in a scene, or nothing.
QString wordFor(const Feature& feature) {
    const QString name = byKind(
        feature.form, [](const Symbol& symbol) { return symbol.name; },
        [](const Patch& patch) {
            return patch.kind == PatchKind::Water ? QString("pool") : nameOf(patch.kind);
        },
        [](const Barrier& barrier) {
            return barrier.kind == BarrierKind::Ledge ? QString("drop") : nameOf(barrier.kind);
        },
        [](const Label&) { return QString(); }, [](const Flight&) { return QString(); });
    return name + (feature.gmOnly ? "!*1" : "*1");
}

QString titleOfScene(const QString& words) {
    const auto scene = std::ranges::find(namedScenes(), words, &NamedScene::word);
    return scene == namedScenes().end() ? QString() : scene->title;
}

/// The best of a few tries.
Furnishing bestFurnishing(const Map& map, Id space, const QString& words, Random& random) {
    Furnishing best(map, space, words, random);
    for (int tries = 1; tries < 3 && best.faults() > 0; ++tries)
        if (Furnishing next(map, space, words, random); next.faults() < best.faults())
            best = std::move(next);
    return best;
}

/// Between the same ends, over a floor that has changed.
Barrier rerouted(Barrier stream, const Region& floor, Stream noise) {
    const Region inner = offset(floor, -0.55);
    if (inner.empty())
        return stream;
    const auto within = [&](Point end) { return contains(inner, end) ? end : nearestOnWall(inner, end).at; };
    Polyline line = watercourse(floor, within(stream.line.front()), within(stream.line.back()), noise);
    line.insert(line.begin(), stream.line.front());
    line.push_back(stream.line.back());
    stream.line = transformed(simplified(line, 0.05), {});
    return stream;
}

/// They have been taken out.
void setOutAgain(Map& map, Id space, const std::vector<Feature>& features, Random& random) {
    for (const Feature& feature : features) {
        if (const auto* stream = std::get_if<Barrier>(&feature.form); stream && isWater(feature.form)) {
            Feature again = feature;
            again.form = rerouted(*stream, bareFloor(map.space(space)), random.fork());
            map.put(again);
            continue;
        }
        for (const Id id : Furnishing(map, space, wordFor(feature), random, Furnishing::Ground::AsItIs,
                                      bounds(map.space(space).shape).grown(1))
                               .setOut(map))
            map.update<Feature>(id, [&](Feature& each) { each.fixture = feature.fixture; });
    }
}

/// False if the space has no scene, or the GM has made some of it their own.
bool setOutSceneAgain(Map& map, Id space, Random& random) {
    const QString words = map.space(space).scene;
    if (words.isEmpty() || std::ranges::any_of(map.of<Feature>(space), [](const Feature& feature) {
            return feature.byHand || (feature.leadsTo != Id::None && feature.beyond.empty());
        }))
        return false;
    unfurnish(map, space);
    bestFurnishing(map, space, words, random).setOut(map);
    return true;
}

/// It stays the same feature, and stays where it is if there is no other place.
void moveAside(Map& map, Feature feature, Random& random) {
    Map draft = map;
    draft.erase<Feature>(feature.id);
    for (const Id id : furnish(draft, feature.space, {feature.symbol()->name}, random))
        feature.form = draft.get<Feature>(id).form;
    map.put(feature);
}

struct TakenOut {
    std::vector<Feature> fixtures;
    std::vector<Feature> furniture;
};

TakenOut takeOutRolled(Map& map, Id space) {
    TakenOut taken;
    for (const Feature& feature : map.of<Feature>(space))
        if (isRolled(feature) && levelsDown(feature) == 0) {
            (feature.fixture ? taken.fixtures : taken.furniture).push_back(feature);
            eraseFeature(map, feature.id);
        }
    return taken;
}

} // namespace

Furnishing::Furnishing(const Map& map, Id space, const QString& words, Random& random, Ground ground,
                       const std::optional<Box>& within)
    : m_space(space), m_words(within ? QString() : words.simplified()) {
    const Scene scene = readScene(words);
    if (scene.parts.empty() && scene.needs.empty() &&
        (ground == Ground::AsItIs || map.space(space).look != Look::Rough))
        return;
    const Stage bare(map, space, random, within);
    if (bare.box().empty())
        return;
    for (const Need need : scene.needs)
        m_faults += (need == Need::Dry ? bare.holds(isWater) : need != climateOf(map)) ? 100 : 0;
    const Staging staging = direct(bare, scene, ground == Ground::Relief && bare.rough());
    m_made = staging.made;
    m_faults += staging.missing;
}

std::vector<Id> Furnishing::setOut(Map& map) const {
    std::vector<Id> ids;
    ids.reserve(m_made.size());
    for (const Stage::Made& thing : m_made)
        ids.push_back(map.put(Feature{.level = map.space(m_space).level,
                                      .space = m_space,
                                      .form = thing.form,
                                      .gmOnly = thing.hidden,
                                      .fixture = thing.fixture}));
    map.update<Space>(m_space, [&](Space& space) { space.scene = joined({space.scene, m_words}, " "); });
    stretchToRoughWalls(map, m_space);
    return ids;
}

QStringList furnishFromTable(Map& map, Id space, Dealer& dealer, const QString& table, int part,
                             Random& random, Furnishing::Ground ground, const std::optional<Box>& within) {
    std::optional<Furnishing> best;
    QStringList entry = dealer.drawFitting(table, [&](const QStringList& parts) {
        const QString words = parts.value(part);
        Furnishing next(map, space, isProse(words) ? QString() : words, random, ground, within);
        const int faults = next.faults();
        if (!best || faults < best->faults())
            best = std::move(next);
        return faults;
    });
    if (best)
        best->setOut(map);
    return entry;
}

QString furnishForText(Map& map, Id space, Dealer& dealer, const QString& table, Random& random,
                       const QString& otherwise) {
    QStringList entry = dealer.draw(table);
    const QString words = takeScene(entry);
    if (words.isEmpty() || bestFurnishing(map, space, words, random).setOut(map).empty())
        Furnishing(map, space, otherwise, random).setOut(map);
    return entry.join(" | ");
}

std::vector<Id> furnish(Map& map, Id space, const QStringList& names, Random& random) {
    return Furnishing(map, space, names.join("*1 ") + "*1", random, Furnishing::Ground::AsItIs,
                      bounds(map.space(space).shape).grown(1))
        .setOut(map);
}

bool furnishAs(Map& map, Id space, const QString& words, Random& random) {
    if (const QStringList unknown = readScene(words).unknown; !unknown.isEmpty())
        throw RequestError(
            Text::tr("“%1” is no scene, symbol or terrain, or is not set out in a way that is known.")
                .arg(excerpt(unknown.front())));
    const QString oldTitle = titleOfScene(map.space(space).scene);
    unfurnish(map, space);
    const Furnishing best = bestFurnishing(map, space, words, random);
    if (best.setOut(map).empty())
        throw RequestError(Text::tr("There is no room for that here."));
    map.update<Space>(space, [&](Space& each) {
        each.edited = true;
        if (each.key && (each.key->name.isEmpty() || each.key->name == oldTitle))
            each.key->name = titleOfScene(words);
    });
    return best.faults() % 100 == 0;
}

void refurnish(Map& map, Id space, Random& random) {
    const auto [fixtures, furniture] = takeOutRolled(map, space);
    setOutAgain(map, space, fixtures, random);
    if (!setOutSceneAgain(map, space, random))
        setOutAgain(map, space, furniture, random);
}

void refit(Map& map, Id space, const std::vector<Form>& fixtures, Random& random) {
    const std::vector<Feature> furniture = takeOutRolled(map, space).furniture;
    for (const Form& form : fixtures)
        map.put(Feature{.level = map.space(space).level, .space = space, .form = form, .fixture = true});
    if (!setOutSceneAgain(map, space, random))
        setOutAgain(map, space, furniture, random);
}

void makeWay(Map& map, Id link, Random& random) {
    const Link way = map.get<Link>(link);
    for (const Id space : {way.a.space, way.b.space}) {
        std::vector<Feature> inTheWay = map.of<Feature>(space);
        if (inTheWay.empty())
            continue;
        const Footprint doorway(Room{{doorwayOf(bareFloor(map.space(space)), way.from(space))}});
        for (const Feature& feature : inTheWay)
            if (feature.entrance && !feature.byHand && feature.symbol() &&
                comeWithin(Footprint(Room{groundOf(feature.form)}), doorway, 0.005))
                moveAside(map, feature, random);
        bool chasm = false;
        std::erase_if(inTheWay, [&](const Feature& feature) {
            chasm = chasm || (isHollow(feature.form) && !isWater(feature.form) && !feature.byHand);
            const bool losesItsWall = map.space(space).look == Look::Rough && spans(feature);
            return !isRolled(feature) || isWater(feature.form) || (feature.fixture && !feature.symbol()) ||
                   !comeWithin(Footprint(Room{groundOf(feature.form)}), doorway, losesItsWall ? 1.5 : 0.005);
        });
        for (const Feature& feature : inTheWay)
            eraseFeature(map, feature.id);
        if (!inTheWay.empty() &&
            (std::ranges::any_of(inTheWay, &Feature::fixture) || !setOutSceneAgain(map, space, random)))
            setOutAgain(map, space, inTheWay, random);
        stretchToRoughWalls(map, space);
        if (!chasm)
            continue;
        if (Stage stage(map, space, random); partsTheWays(stage, stage.hollows()) && bridgeHollow(stage))
            for (const Stage::Made& bridge : stage.made())
                map.put(Feature{.level = map.space(space).level, .space = space, .form = bridge.form});
    }
}

void unfurnish(Map& map, Id space, Fixtures fixtures) {
    for (const Feature& feature : map.of<Feature>(space))
        if (isRolled(feature) && (!feature.fixture || fixtures == Fixtures::Go))
            eraseFeature(map, feature.id);
    map.update<Space>(space, [](Space& each) { each.scene.clear(); });
}

} // namespace pipdelve
