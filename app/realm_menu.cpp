#include "app/menus.h"
#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/places.h"
#include "core/realm/settling.h"
#include "core/realm/tracts.h"
#include "core/rolling/delving.h"
#include "widgets/dialogs/background.h"
#include "widgets/writing/writing_view.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace pipdelve {
namespace {

Brief partyOf(const Editor& e) {
    return briefIn(e.roller->optionsOf(firstGenerator(true).info().name));
}

void askRegionsName(const Editor& e, Id hex) {
    const Tract* tract = e.map().find<Tract>(e.map().get<Hex>(hex).tract);
    bool accepted = false;
    const QString name = QInputDialog::getText(e.window, Text::tr("Name the region"), Text::tr("Its name:"),
                                               QLineEdit::Normal, tract ? tract->name : QString(), &accepted);
    if (accepted)
        e.document->apply(Text::tr("Name the region"),
                          [&](Map& map) { nameTract(map, hex, withoutMarks(name).simplified()); });
}

void addForPlace(QMenu& menu, const Editor& e, const Feature& place) {
    const Id id = place.id;
    if (levelsDown(place) != 0)
        menu.addAction(awaitsOpening(e.map(), id) ? Text::tr("Roll its adventure") : Text::tr("Go inside"),
                       [=] { e.document->goAlong(id); });
    const QString showing =
        place.gmOnly ? Text::tr("Show it on the players' map") : Text::tr("Leave it off the players' map");
    menu.addAction(showing, [=] {
        e.document->apply(showing, [&](Map& map) {
            map.update<Feature>(id, [](Feature& each) { each.gmOnly = !each.gmOnly; });
        });
    });
}

} // namespace

void stockRealmInView(const Editor& e) {
    int written = 0;
    const QString label = Text::tr("Stock the realm");
    const bool done =
        e.document->applyRoll(label, [&, level = e.document->level(), party = partyOf(e)](Map& map) {
            Map draft = map;
            if (runInBackground(e.window, label,
                                [&](const Progress&) { written = stockRealm(draft, level, party); }))
                map = draft;
        });
    if (done)
        e.tell(written == 0 ? Text::tr("There is nothing left to stock.")
                            : Text::tr("Wrote %n place(s) and region(s).", nullptr, written));
}

void addHexCommands(QMenu& menu, const Editor& e, const Hex& hex) {
    const Id id = hex.id;
    if (const Feature* place = placeIn(e.map(), hex.level, hex.at)) {
        addForPlace(menu, e, *place);
    } else {
        QMenu* places = menu.addMenu(Text::tr("Roll a place here"));
        for (const SiteKind kind : everyValue<SiteKind>())
            places->addAction(titleOf(kind), [=] {
                e.document->applyRoll(Text::tr("Roll a place"),
                                      [&](Map& map) { addSite(map, id, kind, partyOf(e)); });
            });
    }
    menu.addAction(Text::tr("Name the region…"), [=] { askRegionsName(e, id); });
    const std::vector<Aside> asides = asidesOf(e.map(), hex.level);
    if (const auto own = std::ranges::find(asides, hex.tract, tractOf);
        hex.tract != Id::None && own != asides.end())
        menu.addAction(Text::tr("Read about the region"),
                       [e, leaf = Leaf{Id::None, hex.level, static_cast<std::size_t>(own - asides.begin())}] {
                           e.workspace->write().outline().choose(leaf);
                       });
    menu.addAction(Text::tr("Put the party here"),
                   [e, here = Position{hex.level, id, gridOf(e.map(), hex.level).centre(hex.at)}] {
                       e.roller->explore(Text::tr("Move the party"),
                                         [&](Map&, Exploring& party) { party.place(here); });
                   });
    menu.addSeparator();
}

} // namespace pipdelve
