#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/levels.h"
#include "core/edit/passages.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/play/memory.h"
#include "core/render/feature_art.h"
#include "core/rolling/delving.h"
#include "widgets/controls.h"
#include "widgets/panels/building_properties.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/property_group.h"

#include <QPlainTextEdit>

#include <QFormLayout>
#include <numbers>

namespace pipdelve {
namespace {

void addSpaceProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const PropertyGroup spaces(form, things, [&](Id id) { return now.find<Space>(id) != nullptr; });
    spaces.choice(
        "look", Text::tr("Look"), lookTitles(),
        [](const Map& map, Id id) { return static_cast<int>(map.space(id).look); },
        [](Map& map, Id id, int look) {
            map.update<Space>(id, [&](Space& space) { space.look = static_cast<Look>(look); });
            mend(map, id);
        });
    spaces.choice(
        "material", Text::tr("Floor"), materialTitles(),
        [](const Map& map, Id id) { return static_cast<int>(materialOf(map.space(id))); },
        [](Map& map, Id id, int material) {
            map.update<Space>(id, [&](Space& space) { space.material = static_cast<Material>(material); });
        });
    PropertyGroup(form, things, [&](Id id) { return now.find<Space>(id) && now.space(id).passage(); })
        .number(
            "width", Text::tr("Width in squares"), 0.2, 20, 0.5,
            [](const Map& map, Id id) { return map.space(id).passage()->width; }, setWidth);
    addRoomProperties(form, things);
    spaces.memberFlag("locked", Text::tr("Locked against rerolls"), &Space::locked);
    spaces.memberFlag("secret", Text::tr("Secret: left off the players' map"), &Space::secret);
    spaces.flag("explored", Text::tr("The party has seen all of it"), isRevealed, setRevealed);
}

void addDoorProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const PropertyGroup doors(form, things, [&](Id id) { return doorOf(now, id).has_value(); });
    const auto changing = [](auto change) {
        return [change](Map& map, Id id, auto value) {
            Door door = doorOf(map, id).value_or(Door());
            change(door, value);
            setDoor(map, id, door);
        };
    };
    const auto doorAt = [](const Map& map, Id id) { return doorOf(map, id).value_or(Door()); };
    doors.choice(
        "door-type", Text::tr("Door"), doorTitles(),
        [=](const Map& map, Id id) { return static_cast<int>(doorAt(map, id).type); },
        changing([](Door& door, int type) { door.type = static_cast<DoorType>(type); }));
    addDoorSizes(form, things);
    doors.flag(
        "door-secret", Text::tr("Secret door"), [=](const Map& map, Id id) { return doorAt(map, id).secret; },
        changing([](Door& door, bool on) { door.secret = on; }));
    doors.flag(
        "door-trapped", Text::tr("Trapped"), [=](const Map& map, Id id) { return doorAt(map, id).trapped; },
        changing([](Door& door, bool on) { door.trapped = on; }));
    if (things.size() == 1 && !doors.empty())
        addDoorFields(form, *things.begin());
    PropertyGroup(form, things, [&](Id id) { return now.find<Exit>(id) != nullptr; })
        .choice(
            "exit-kind", Text::tr("Exit"),
            {Text::tr("Open, to roll on from"), Text::tr("An entrance from outside"), Text::tr("A crack")},
            [](const Map& map, Id id) { return static_cast<int>(map.get<Exit>(id).kind); },
            [](Map& map, Id id, int kind) {
                map.update<Exit>(id, [&](Exit& exit) { exit.kind = static_cast<ExitKind>(kind); });
            });
}

void addLabelText(const DetailsForm& form, Id id) {
    auto* box = new QPlainTextEdit;
    box->setObjectName("label-text");
    box->setTabChangesFocus(true);
    box->setMaximumHeight(70);
    box->setObjectName("label");
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [box, id, &document = form.document] {
        document.apply(
            Text::tr("Change a label"),
            [&](Map& map) {
                changeForm<Label>(map, id, [&](Label& label) { label.text = box->toPlainText(); });
            },
            QString("label %1").arg(static_cast<int>(id)));
    });
    form.refreshers.emplace_back([box, id, &document = form.document] {
        const QSignalBlocker quiet(box);
        if (const QString text = std::get<Label>(document.map().get<Feature>(id).form).text;
            text != box->toPlainText())
            box->setPlainText(text);
    });
    form.rows.addRow(Text::tr("Text"), box);
}

/// Where one flight of stairs leads: nowhere, outside, or to any flight on another level.
void addDestination(const DetailsForm& form, Id stairs) {
    const Map& now = form.document.map();
    std::vector<Id> others;
    QStringList titles{Text::tr("Nowhere yet (double-click to follow)"), Text::tr("The outside")};
    for (const Feature& other : now.all<Feature>())
        if (levelsDown(other) != 0 && other.level != now.get<Feature>(stairs).level) {
            const Id area = other.space == Id::None ? other.space : areaFor(now, other.space);
            others.push_back(other.id);
            titles << joined({now.get<Level>(other.level).name,
                              area == Id::None
                                  ? QString()
                                  : Text::tr("area %1").arg(excerpt(headingOf(now, now.space(area)))),
                              titleOf(other.form)},
                             ", ");
        }
    PropertyGroup(form, {stairs}, [](Id) { return true; })
        .choice(
            "leads-to", Text::tr("Leads to"), titles,
            [others](const Map& map, Id id) {
                const Feature& feature = map.get<Feature>(id);
                return feature.leadsTo == Id::None
                           ? (feature.entrance ? 1 : 0)
                           : 2 + static_cast<int>(std::ranges::find(others, feature.leadsTo) -
                                                  others.begin());
            },
            [others](Map& map, Id id, int index) {
                index < 2 ? leadStairsOut(map, id, index == 1) : joinStairs(map, id, others.at(index - 2));
            });
}

void addBarrierProperties(const DetailsForm& form, const Things& things) {
    const auto those = [&](const std::function<bool(const Barrier&)>& belongs) {
        return PropertyGroup(form, things, [&](Id id) {
            const Feature* feature = form.document.map().find<Feature>(id);
            const Barrier* barrier = feature ? std::get_if<Barrier>(&feature->form) : nullptr;
            return barrier && belongs(*barrier);
        });
    };
    const auto barrierOf = [](const Map& map, Id id) { return std::get<Barrier>(map.get<Feature>(id).form); };
    those(&Barrier::hasWidth)
        .number(
            "breadth", Text::tr("Width in squares"), 0.3, 12, 0.1,
            [=](const Map& map, Id id) { return barrierOf(map, id).width; },
            [](Map& map, Id id, double width) {
                changeForm<Barrier>(map, id, [&](Barrier& each) { each.width = width; });
            });
    const bool metric = form.document.map().settings().metric;
    const double perFoot = metric ? metresPerFoot : 1;
    those([](const Barrier& each) { return each.kind == BarrierKind::Ledge; })
        .number(
            "height", metric ? Text::tr("Height in metres") : Text::tr("Height in feet"), 0, 999,
            metric ? 0.5 : 5, [=](const Map& map, Id id) { return barrierOf(map, id).height * perFoot; },
            [=](Map& map, Id id, double height) {
                changeForm<Barrier>(map, id, [&](Barrier& each) { each.height = height / perFoot; });
            });
    those([](const Barrier& each) {
        return isTerrain(each) && each.kind != BarrierKind::Bridge && each.kind != BarrierKind::Path;
    }).action("turn-round", Text::tr("Swap high and low"), [](Map& map, Id id) {
        changeForm<Barrier>(map, id, [](Barrier& each) { each.line = reversed(each.line); });
    });
}

void addFeatureProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const auto ofKind = [&]<class Kind>(const Kind&) {
        return PropertyGroup(form, things, [&](Id id) {
            return now.find<Feature>(id) && std::holds_alternative<Kind>(now.get<Feature>(id).form);
        });
    };
    if (const Feature* only = things.size() == 1 ? now.find<Feature>(*things.begin()) : nullptr) {
        form.rows.addRow(plainLabel(titleOf(only->form)));
        if (std::holds_alternative<Label>(only->form))
            addLabelText(form, only->id);
        if (levelsDown(*only) != 0 && !awaitsOpening(now, only->id))
            addDestination(form, only->id);
    }
    const PropertyGroup symbols = ofKind(Symbol());
    symbols.number(
        "size", Text::tr("Size"), 0.1, 700, 0.25,
        [](const Map& map, Id id) { return map.get<Feature>(id).symbol()->size; },
        [](Map& map, Id id, double size) {
            changeForm<Symbol>(map, id, [&](Symbol& symbol) { symbol.size = size; });
        });
    addStretchProperties(form, things);
    symbols.number(
        "turn", Text::tr("Turn in degrees"), -360, 360, 15,
        [](const Map& map, Id id) {
            return std::round(
                std::atan2(map.get<Feature>(id).symbol()->way.y, map.get<Feature>(id).symbol()->way.x) * 180 /
                std::numbers::pi);
        },
        [](Map& map, Id id, double degrees) {
            changeForm<Symbol>(map, id, [&](Symbol& symbol) { symbol.way = tidy(heading(degrees)); });
        });
    ofKind(Label()).number(
        "text-size", Text::tr("Text size"), 0.2, 20, 0.25,
        [](const Map& map, Id id) { return std::get<Label>(map.get<Feature>(id).form).size; },
        [](Map& map, Id id, double size) {
            changeForm<Label>(map, id, [&](Label& label) { label.size = size; });
        });
    addBarrierProperties(form, things);
    addWindowProperties(form, things);
    addFlightProperties(form, things);
    ofKind(Patch()).choice(
        "patch", Text::tr("Kind"), patchTitles(),
        [](const Map& map, Id id) {
            return static_cast<int>(std::get<Patch>(map.get<Feature>(id).form).kind);
        },
        [](Map& map, Id id, int kind) {
            changeForm<Patch>(map, id, [&](Patch& patch) { patch.kind = static_cast<PatchKind>(kind); });
        });
    PropertyGroup(form, things, [&](Id id) {
        return now.find<Feature>(id) && !now.get<Feature>(id).tracing;
    }).memberFlag("gm-only", Text::tr("For the GM only"), &Feature::gmOnly);
}

} // namespace

void addProperties(const DetailsForm& form, const Things& things) {
    addSpaceProperties(form, things);
    addLandProperties(form, things);
    addDoorProperties(form, things);
    addFeatureProperties(form, things);
}

} // namespace pipdelve
