#include "core/edit/terrain.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "core/realm/tracts.h"
#include "core/rolling/delving.h"
#include "widgets/panels/property_group.h"

#include <QBoxLayout>

namespace pipdelve {
namespace {

void addHexProperties(const DetailsForm& form, const Things& things) {
    const PropertyGroup hexes(form, things,
                              [&](Id id) { return form.document.map().find<Hex>(id) != nullptr; });
    const auto paint = [](Map& map, Id id, const std::function<void(Terrain&)>& edit) {
        paintHex(map, map.get<Hex>(id).level, map.get<Hex>(id).at, edit);
    };
    const auto choice = [&]<class E>(const QString& name, const QString& title, const QStringList& titles,
                                     E Terrain::* member) {
        hexes.choice(
            name, title, titles,
            [=](const Map& map, Id id) { return static_cast<int>(map.get<Hex>(id).terrain.*member); },
            [=](Map& map, Id id, int value) {
                paint(map, id, [&](Terrain& terrain) { terrain.*member = static_cast<E>(value); });
            });
    };
    hexes.text(
        "region", Text::tr("Its region's name"),
        [](const Map& map, Id id) {
            const Tract* tract = map.find<Tract>(map.get<Hex>(id).tract);
            return tract ? tract->name : QString();
        },
        nameTract);
    choice("elevation", Text::tr("Elevation"), elevationTitles(), &Terrain::elevation);
    choice("vegetation", Text::tr("Vegetation"), vegetationTitles(), &Terrain::vegetation);
    choice("water", Text::tr("Water"), waterTitles(), &Terrain::water);
    choice("cover", Text::tr("Cover", "desert, snow or farmland"), coverTitles(), &Terrain::cover);
    hexes.memberFlag("locked", Text::tr("Locked against rerolls"), &Hex::locked);
    for (const Special special : everyValue<Special>())
        hexes.flag(
            nameOf(special), specialTitles()[static_cast<int>(special)],
            [=](const Map& map, Id id) { return map.get<Hex>(id).terrain.has(special); },
            [=](Map& map, Id id, bool on) {
                paint(map, id, [&](Terrain& terrain) {
                    std::erase(terrain.specials, special);
                    if (on)
                        terrain.specials.push_back(special);
                });
            });
}

} // namespace

void addLandProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    if (!isWilderness(now, form.document.level()))
        return;
    // A place that gives its name to its hex has it at the head of the key.
    const Key* key = keyOf(now, form.document.selectedPlace());
    PropertyGroup(form, things,
                  [&](Id id) {
                      const Feature* feature = now.find<Feature>(id);
                      return feature &&
                             (routeOf(*feature) || (siteKindOf(*feature) && !(key && key->name.isEmpty())));
                  })
        .text(
            "map-name", Text::tr("Name on the map"),
            [](const Map& map, Id id) { return map.get<Feature>(id).name; },
            [](Map& map, Id id, const QString& name) {
                map.update<Feature>(id, [&](Feature& each) { each.name = name; });
            });
    addHexProperties(form, things);
    const Hex* hex = now.find<Hex>(form.document.selectedPlace());
    const Feature* place = hex ? placeIn(now, hex->level, hex->at) : nullptr;
    if (!place || levelsDown(*place) == 0)
        return;
    QPushButton* open =
        button(awaitsOpening(now, place->id) ? Text::tr("Roll its adventure") : Text::tr("Go inside"),
               [id = place->id, &document = form.document] { document.goAlong(id); });
    open->setObjectName("open-site");
    // Under the name and the summary.
    form.wide.insertWidget(2, open, 0, Qt::AlignLeft);
}

} // namespace pipdelve
