#include "core/base/text.h"
#include "core/edit/keying.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "widgets/controls.h"
#include "widgets/panels/details_panel.h"

#include "core/base/limits.h"
#include "core/map/places.h"
#include "widgets/dialogs/bestiary_dialog.h"
#include "widgets/writing/rich_box.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace pipdelve {
namespace {

using KeyText = QString Key::*;

/// A hex with no name of its own goes by that of its place.
const Feature* namesakeOf(const Map& map, Id space, KeyText text) {
    const Hex* hex = text == &Key::name ? map.find<Hex>(space) : nullptr;
    return hex && hex->key->name.isEmpty() ? placeIn(map, hex->level, hex->at) : nullptr;
}

QString shownIn(const Map& map, Id space, KeyText text) {
    if (const Feature* place = namesakeOf(map, space, text))
        return place->name;
    const Key* key = keyOf(map, space);
    return key ? shownMarkup(map, *key.*text) : QString();
}

bool write(Document& document, Id space, KeyText text, const QString& name, const QString& typed) {
    return document.apply(
        Text::tr("Write in the key"),
        [&](Map& map) {
            if (const Feature* place = namesakeOf(map, space, text))
                return map.update<Feature>(place->id, [&](Feature& each) { each.name = typed; });
            const Key* old = keyOf(map, space);
            const QString stored = storedText(map, levelOf(map, space), typed, old ? old->*text : QString());
            writeKey(map, space, [&](Key& key) { key.*text = stored; });
        },
        name + QString::number(static_cast<int>(space)));
}

void addText(const DetailsForm& form, Id space, KeyText text, const QString& name, const QString& title) {
    Document& document = form.document;
    auto* box = new RichBox(
        document, RichBox::Pictures::No, name, title,
        [=, &document] { return shownIn(document.map(), space, text); },
        [=, &document](const QString& typed) { return write(document, space, text, name, typed); });
    form.refreshers.emplace_back([box] { box->refresh(); });
    form.wide.addWidget(noteLabel(title));
    form.wide.addWidget(box);
}

QWidget* rowForCreature(Document& document, Id place, std::size_t index) {
    const Presence& some = keyOf(document.map(), place)->creatures.at(index);
    const auto edit = [&document, place](const std::function<void(std::vector<Presence>&)>& change,
                                         const QString& typing) {
        document.apply(
            Text::tr("Change creatures"),
            [&](Map& map) { writeKey(map, place, [&](Key& key) { change(key.creatures); }); }, typing);
    };
    auto* count = new QSpinBox;
    count->setObjectName("creature-count");
    count->setAccessibleName(Text::tr("How many"));
    count->setRange(1, limits::creaturesOfAKind);
    count->setValue(some.count);
    QObject::connect(count, &QSpinBox::valueChanged, count, [=](int many) {
        edit([&](auto& all) { all.at(index).count = many; },
             QString("count %1 %2").arg(static_cast<int>(place)).arg(index));
    });
    auto* remove = new QToolButton;
    remove->setObjectName("creature-remove");
    remove->setText("×");
    remove->setAccessibleName(Text::tr("Take out %1").arg(some.creature.name));
    remove->setToolTip(plainTip(remove->accessibleName()));
    QObject::connect(remove, &QToolButton::clicked, remove, [=] {
        edit([&](auto& all) { all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); }, {});
    });
    auto* row = new QWidget;
    auto* cells = new QGridLayout(row);
    cells->setContentsMargins(0, 0, 0, 0);
    cells->setVerticalSpacing(0);
    cells->addWidget(count, 0, 0);
    cells->addWidget(plainLabel(headingOf(Presence{some.creature})), 0, 1);
    cells->addWidget(remove, 0, 2);
    cells->addWidget(noteLabel(detailsOf(some.creature)), 1, 0, 1, 3);
    cells->setColumnStretch(1, 1);
    return row;
}

void addCreatureRows(const DetailsForm& form, Id place) {
    Document& document = form.document;
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(0, 0, 0, 0);
    form.refreshers.emplace_back([=, &document, shown = std::vector<Presence>()]() mutable {
        const Key* key = keyOf(document.map(), place);
        const std::vector<Presence> all = key ? key->creatures : std::vector<Presence>();
        if (!std::ranges::equal(all, std::exchange(shown, all), {}, &Presence::creature,
                                &Presence::creature)) {
            clearLayout(*column);
            for (std::size_t i = 0; i < all.size(); ++i)
                column->addWidget(rowForCreature(document, place, i));
        }
        for (int i = 0; i < column->count(); ++i) {
            auto* count = column->itemAt(i)->widget()->findChild<QSpinBox*>();
            const QSignalBlocker quiet(count);
            count->setValue(all.at(i).count);
        }
    });
    QPushButton* add = button(Text::tr("Add a creature…"),
                              [=, &document] { BestiaryDialog::openFor(document, place, list->window()); });
    add->setObjectName("add-creature");
    form.wide.addWidget(list);
    form.wide.addWidget(add);
}

} // namespace

void addKeyFields(const DetailsForm& form, Id space) {
    Document& document = form.document;
    auto* number = new QSpinBox;
    number->setObjectName("number");
    number->setAccessibleName(Text::tr("Number"));
    number->setRange(0, 999'999);
    number->setSpecialValueText("–");
    number->setKeyboardTracking(false);
    number->setMaximumWidth(64);
    QObject::connect(number, &QSpinBox::valueChanged, number, [&document, space](int typed) {
        document.apply(Text::tr("Renumber"), [&](Map& map) {
            if (!map.space(space).key)
                writeKey(map, space, [](Key&) {});
            else
                setNumber(map, space, std::max(typed, 1));
        });
    });
    auto* name = new QLineEdit;
    name->setObjectName("name");
    name->setAccessibleName(Text::tr("Name"));
    name->setPlaceholderText(Text::tr("Name"));
    QObject::connect(name, &QLineEdit::textEdited, name, [&document, space](const QString& typed) {
        write(document, space, &Key::name, "name", withoutMarks(typed));
    });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(number);
    if (document.map().find<Hex>(space)) {
        number->hide();
        heading->addWidget(new QLabel(numberOf(document.map().get<Hex>(space).at)));
    }
    heading->addWidget(name, 1);
    form.wide.addLayout(heading);
    QLabel* summary = noteLabel();
    summary->setObjectName("summary");
    form.wide.addWidget(summary);

    addText(form, space, &Key::readAloud, "read-aloud", Text::tr("Read aloud"));
    addText(form, space, &Key::notes, "notes",
            document.map().find<Hex>(space)
                ? Text::tr("For the GM")
                : Text::tr("For the GM (#7 refers to area 7, and follows renumbering)"));
    if (document.map().find<Space>(space))
        addThreadFields(form, space);
    addText(form, space, &Key::monsters, "monsters", Text::tr("Monsters"));
    addCreatureRows(form, space);
    addText(form, space, &Key::treasure, "treasure", Text::tr("Treasure"));
    QLabel* origin = noteLabel();
    origin->setObjectName("origin");
    form.wide.addWidget(origin);

    form.refreshers.emplace_back([=, &document] {
        const Map& map = document.map();
        const Hex* hex = map.find<Hex>(space);
        const QSignalBlocker quiet(number);
        number->setValue(keyOf(map, space) ? keyOf(map, space)->number : 0);
        if (const QString stored = shownIn(map, space, &Key::name); name->text() != stored)
            name->setText(stored);
        summary->setText(summaryOf(map, space));
        const Roll* roll = map.find<Roll>((hex ? hex->origin : map.space(space).origin).roll);
        origin->setText(roll ? Text::tr("Rolled: %1").arg(logLine(map, *roll))
                             : Text::tr("Drawn by hand, or imported."));
    });
}

} // namespace pipdelve
