#include "core/realm/tracts.h"

#include "core/adventure/encounters.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/markup.h"
#include "core/map/slots.h"

namespace pipdelve {
namespace {

constexpr int facesOfATable = 6;
constexpr std::size_t fewestInATract = 4;

/// The hex and those joined to it that are of its kind and in no region, and the oldest region that they
/// touch.
std::pair<std::vector<Hex>, Id> looseAround(const Map& map, const Hex& first) {
    std::vector<Hex> loose{first};
    std::set<Axial> found{first.at};
    Id touched = Id::None;
    for (std::size_t i = 0; i < loose.size(); ++i)
        for (const Axial beside : ringAround(loose[i].at, 1)) {
            const Hex* hex = hexAt(map, first.level, beside);
            if (!hex || kindOf(hex->terrain) != kindOf(first.terrain) || !found.insert(beside).second)
                continue;
            if (hex->tract == Id::None)
                loose.push_back(*hex);
            else if (touched == Id::None || hex->tract < touched)
                touched = hex->tract;
        }
    return {loose, touched};
}

void addToTract(Map& map, Id id, const std::vector<Hex>& hexes) {
    for (const Hex& hex : hexes)
        map.update<Hex>(hex.id, [&](Hex& each) { each.tract = id; });
    const auto roomAt = [&](Axial at) {
        int room = 0;
        for (const Axial near : hexesAround(at, 3))
            if (const Hex* hex = hexAt(map, hexes.front().level, near); hex && hex->tract == id)
                room += 4 - near.stepsTo(at);
        return room;
    };
    std::vector<Axial> hearts{map.get<Tract>(id).heart};
    std::ranges::transform(hexes, std::back_inserter(hearts), &Hex::at);
    for (const Axial beside : ringAround(hearts.front(), 1))
        if (const Hex* hex = hexAt(map, hexes.front().level, beside); hex && hex->tract == id)
            hearts.push_back(beside);
    std::vector<int> rooms;
    std::ranges::transform(hearts, std::back_inserter(rooms), roomAt);
    map.update<Tract>(
        id, [&](Tract& tract) { tract.heart = hearts[std::ranges::max_element(rooms) - rooms.begin()]; });
}

Id foundTract(Map& map, const std::vector<Hex>& hexes) {
    const Hex& first = hexes.front();
    const Id id = map.put(Tract{.level = first.level, .kind = kindOf(first.terrain), .heart = first.at});
    addToTract(map, id, hexes);
    return id;
}

/// A rolled coast has one sea, though the land may hide where its parts join.
Id seaOf(const Map& map, const Hex& hex) {
    if (hex.terrain.water == Water::Sea && !hex.drawn)
        for (const Tract& tract : map.all<Tract>())
            if (tract.level == hex.level && tract.kind == LandKind::Sea)
                return tract.id;
    return Id::None;
}

QStringList encountersFor(Chronicler& chronicler, Tract& tract, QStringList told, Random& random) {
    constexpr double commonest = 8;
    const Brief brief = chronicler.briefAt(tract.heart);
    for (int tries = 0; told.size() < facesOfATable && tries < 4 * facesOfATable; ++tries) {
        // The last are those with creatures.
        const bool withCreatures = told.size() >= facesOfATable / 2;
        std::optional<Company> company;
        const auto liking = [&](const Lore& lore) {
            const bool fits = lore[0].contains("{who}") == withCreatures;
            return fits ? (lore.is(tract.residents) ? commonest : 1) : (tries < 2 * facesOfATable ? 0 : 1);
        };
        const auto take = [&](const Lore& lore) {
            company.reset();
            if (!lore[0].contains("{who}"))
                return !told.contains(filled(lore[0], brief, {}));
            const Adventure theirs{.brief = brief, .factions = {{.kind = lore.tags.value(0)}}};
            const Threat threat = told.size() + 1 == facesOfATable ? Threat::Moderate : Threat::Low;
            company = weigh(chronicler.map.kit(), theirs, {0, threat, lore.tags.mid(1), random.fork()});
            return company &&
                   (tries >= 2 * facesOfATable || std::ranges::none_of(tract.creatures, [&](const auto& met) {
                        return met.creature.name == company->creatures.front().creature.name;
                    }));
        };
        const auto drawn =
            chronicler.draw("realm-" + nameOf(tract.kind) + "-encounters", random, {liking, take});
        if (!drawn)
            continue;
        QString line = filled(drawn->lore[0], brief, {{"who", company ? company->who : QString()}});
        if (company) {
            Phrases words{{line}};
            restyle(words, line.indexOf(company->who, 0, Qt::CaseInsensitive), company->who.size(),
                    [&](Phrase& phrase) {
                        std::tie(phrase.bold, phrase.creature) =
                            std::pair(true, company->creatures.front().creature.name);
                    });
            line = markedUp({{.cells = {words}}});
            tract.creatures.push_back(company->creatures.front());
        }
        told << line;
    }
    return told;
}

QStringList findsFor(Chronicler& chronicler, const Tract& tract, QStringList told, Random& random) {
    const auto wordsOf = [&](const Lore& lore) {
        return filled(lore[0], chronicler.briefAt(tract.heart), {});
    };
    const Wish fresh{.take = [&](const Lore& lore) { return !told.contains(wordsOf(lore)); }};
    for (int tries = 0; told.size() < facesOfATable && tries < 2 * facesOfATable; ++tries)
        if (const auto drawn = chronicler.draw("realm-" + nameOf(tract.kind) + "-finds", random, fresh))
            told << wordsOf(drawn->lore);
    return told;
}

void addFaces(Tract& tract, const QString& title, const QStringList& faces) {
    if (!faces.isEmpty())
        tract.lines << markup::bold + Text::tr("%1 (d%2)").arg(title, QString::number(faces.size())) +
                           markup::bold;
    for (const QString& face : faces)
        tract.lines << markup::numbered + face;
}

/// A small lake has only its sentence.
void addTables(Chronicler& chronicler, Tract& tract, const Lore& lore, Random& random) {
    const auto own = [&](const QStringList& parts) {
        QStringList told;
        for (const QString& part : parts)
            if (!part.isEmpty())
                told << filled(part, chronicler.briefAt(tract.heart), {{"name", tract.name}});
        return told;
    };
    addFaces(tract, Text::tr("Encounters"),
             encountersFor(chronicler, tract, own({lore[2], lore[3]}), random));
    addFaces(tract, Text::tr("Finds"), findsFor(chronicler, tract, own({lore[4]}), random));
}

std::size_t sizeNearHeart(const Map& map, const Tract& tract) {
    return std::ranges::count_if(hexesAround(tract.heart, 3), [&](Axial at) {
        const Hex* hex = hexAt(map, tract.level, at);
        return hex && hex->tract == tract.id;
    });
}

} // namespace

void joinTract(Map& map, Id hex) {
    if (const Hex own = map.get<Hex>(hex); own.tract == Id::None && !map.all<Tract>().empty())
        if (const auto [loose, touched] = looseAround(map, own); touched != Id::None)
            addToTract(map, touched, loose);
}

void settleTract(Chronicler& chronicler, Id hex) {
    Map& map = chronicler.map;
    const Hex own = map.get<Hex>(hex);
    if (own.tract != Id::None)
        return;
    const auto [loose, touched] = looseAround(map, own);
    const Id old = touched == Id::None ? seaOf(map, own) : touched;
    if (old == Id::None) {
        if (loose.size() >= fewestInATract || own.terrain.isWater())
            writeTract(chronicler, foundTract(map, loose));
        return;
    }
    Tract tract = map.get<Tract>(old);
    const bool small =
        tract.kind == LandKind::Lake && tract.lines.size() == 1 && sizeNearHeart(map, tract) < fewestInATract;
    addToTract(map, old, loose);
    if (tract = map.get<Tract>(old); small && sizeNearHeart(map, tract) >= fewestInATract) {
        Random random(chronicler.streamAt(own.at, "region"));
        addTables(chronicler, tract, {}, random);
        map.put(tract);
    }
}

void nameTract(Map& map, Id hex, const QString& name) {
    joinTract(map, hex);
    const Hex own = map.get<Hex>(hex);
    map.update<Tract>(own.tract == Id::None ? foundTract(map, looseAround(map, own).first) : own.tract,
                      [&](Tract& tract) { tract.name = name; });
}

void writeTract(Chronicler& chronicler, Id id) {
    Tract tract = chronicler.map.get<Tract>(id);
    Random random(chronicler.streamAt(tract.heart, "region"));
    const auto drawn = chronicler.draw("realm-" + nameOf(tract.kind) + "-regions", random);
    if (!drawn)
        return;
    // A lake that opens on the sea is drawn as one water with it.
    const bool bay = tract.kind == LandKind::Lake && chronicler.tagsOf(tract.heart).contains("coast");
    if (tract.name.isEmpty())
        tract.name =
            chronicler.nameFor({drawn->lore, drawn->again || bay}, bay ? "bay" : nameOf(tract.kind), random);
    tract.residents = drawn->lore.tags.value(0);
    tract.creatures.clear();
    tract.lines = {filled(drawn->lore[1], chronicler.briefAt(tract.heart), {{"name", tract.name}})};
    if (tract.kind != LandKind::Lake || sizeNearHeart(chronicler.map, tract) >= fewestInATract)
        addTables(chronicler, tract, drawn->lore, random);
    chronicler.map.put(tract);
    chronicler.news << Text::tr("This is %1.").arg(tract.name);
}

void nameRiversNear(Chronicler& chronicler, Axial at) {
    constexpr double longEnough = 3.4 * HexGrid::across;
    std::vector<Id> nameless;
    for (const Feature* feature : chronicler.map.near<Feature>(
             chronicler.level, Box::around(chronicler.grid.centre(at), HexGrid::across)))
        if (isRiver(*feature) && feature->name.isEmpty() && length(routeOf(*feature)->line) > longEnough)
            nameless.push_back(feature->id);
    Random random(chronicler.streamAt(at, "river"));
    for (const Id river : nameless)
        if (const auto drawn = chronicler.draw("realm-rivers", random))
            chronicler.map.update<Feature>(
                river, [&](Feature& each) { each.name = chronicler.nameFor(*drawn, "river", random); });
}

} // namespace pipdelve
