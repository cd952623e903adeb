#include "core/adventure/handwork.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"
#include "widgets/controls.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/text_box.h"

#include <QFormLayout>
#include <QMenu>
#include <QToolButton>

namespace pipdelve {
namespace {

/// Lists the level's areas when it is opened.
void offerAreas(QMenu& menu, Document& document, const std::function<void(Id)>& picked) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, &document, picked] {
        menu.clear();
        for (const Space* area : areasByNumber(document.map(), document.level()))
            menu.addAction(excerpt(headingOf(document.map(), *area)).replace('&', "&&"),
                           [picked, id = area->id] { picked(id); });
    });
}

QToolButton* smallButton(const QString& name, const QString& text, const QString& tip) {
    auto* made = new QToolButton;
    made->setObjectName(name);
    made->setText(text);
    made->setAccessibleName(tip);
    made->setToolTip(plainTip(tip));
    return made;
}

QToolButton* areaButton(const QString& name, const QString& text, const QString& tip, Document& document,
                        const std::function<void(Id)>& picked) {
    QToolButton* made = smallButton(name, text, tip);
    made->setMenu(new QMenu(made));
    made->setPopupMode(QToolButton::InstantPopup);
    offerAreas(*made->menu(), document, picked);
    return made;
}

QWidget* rowForThread(Document& document, Id area, const Thread& thread) {
    const Id id = thread.id;
    const Id level = document.level();
    const ThreadEnd end = thread.from == area ? &Thread::from : &Thread::to;
    const Id other = thread.from == area ? thread.to : thread.from;
    QStringList kinds;
    for (const ThreadKind kind : everyValue<ThreadKind>())
        kinds << titleOf(kind);
    QComboBox* kind = comboBox(kinds, static_cast<int>(thread.kind), [=, &document](int picked) {
        document.apply(Text::tr("Change a thread"), [&](Map& map) {
            changeThread(map, level, id, [&](Thread& own) { own.kind = static_cast<ThreadKind>(picked); });
        });
    });
    kind->setObjectName("thread-kind");
    kind->setAccessibleName(Text::tr("Kind of thread"));
    const QString there = shownText(document.map(), referenceTo(other));
    QToolButton* follow = smallButton(
        "thread-follow", (thread.from == area ? Text::tr("to %1") : Text::tr("from %1")).arg(there),
        Text::tr("Go to its other end"));
    follow->setEnabled(keyOf(document.map(), other) != nullptr);
    QObject::connect(follow, &QToolButton::clicked, follow, [other, &document] { document.reveal(other); });
    QToolButton* move = areaButton("thread-move", Text::tr("Move"), Text::tr("Move this end to another area"),
                                   document, [=, &document](Id to) {
                                       document.apply(Text::tr("Move a thread"),
                                                      [&](Map& map) { moveThread(map, level, id, end, to); });
                                   });
    QToolButton* cut = smallButton("thread-cut", "×", Text::tr("Cut this thread"));
    QObject::connect(cut, &QToolButton::clicked, cut, [=, &document] {
        document.apply(Text::tr("Cut a thread"), [&](Map& map) { cutThread(map, level, id); });
    });
    auto* words = new TextBox(
        "thread-text", titleOf(thread.kind),
        [=, &document] {
            const Thread* now = findThread(document.map(), level, id);
            return now && keyOf(document.map(), area)
                       ? shownText(document.map(), lineOf(document.map(), *now, area))
                       : QString();
        },
        [=, &document](const QString& typed) {
            return document.apply(
                Text::tr("Write in the key"), [&](Map& map) { rewordThread(map, level, id, end, typed); },
                QString("thread %1 %2").arg(static_cast<int>(id)).arg(static_cast<int>(area)));
        });
    auto* row = new QWidget;
    auto* cells = new QGridLayout(row);
    cells->setContentsMargins(0, 0, 0, 0);
    cells->setSpacing(2);
    cells->addWidget(kind, 0, 0);
    cells->addWidget(follow, 0, 1);
    cells->addWidget(move, 0, 3);
    cells->addWidget(cut, 0, 4);
    cells->addWidget(words, 1, 0, 1, 5);
    cells->setColumnStretch(2, 1);
    return row;
}

void addDoorText(const DetailsForm& form, Id way, QString Door::* text, const QString& name,
                 const QString& title) {
    Document& document = form.document;
    auto* box = new TextBox(
        name, title,
        [=, &document] {
            const Map& map = document.map();
            return shownText(map, inStory(map, document.level(), doorOf(map, way).value_or(Door()).*text));
        },
        [=, &document](const QString& typed) {
            return document.apply(
                Text::tr("Write in the key"),
                [&](Map& map) {
                    Door door = doorOf(map, way).value_or(Door());
                    door.*text = storedText(map, document.level(), typed, door.*text);
                    door.trapped = door.trapped || (text == &Door::trap && !typed.isEmpty());
                    setDoor(map, way, door);
                },
                name + QString::number(static_cast<int>(way)));
        });
    form.refreshers.emplace_back([box] { box->refresh(); });
    form.rows.addRow(noteLabel(title));
    form.rows.addRow(box);
}

} // namespace

void addThreadFields(const DetailsForm& form, Id area) {
    Document& document = form.document;
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(0, 0, 0, 0);
    QLabel* doors = plainLabel();
    doors->setObjectName("door-lines");
    using Row = std::tuple<Id, ThreadKind, Id, QString>;
    form.refreshers.emplace_back([=, &document, shown = std::vector<Row>()]() mutable {
        const Map& map = document.map();
        std::vector<Thread> own = threadsOn(map, document.level());
        std::erase_if(own, [&](const Thread& each) { return each.from != area && each.to != area; });
        std::vector<Row> rows;
        for (const Thread& each : own)
            rows.emplace_back(each.id, each.kind, each.from,
                              shownText(map, referenceTo(each.from) + referenceTo(each.to)));
        if (std::exchange(shown, rows) != rows) {
            clearLayout(*column);
            for (const Thread& each : own)
                column->addWidget(rowForThread(document, area, each));
        }
        for (int i = 0; i < column->count(); ++i)
            static_cast<TextBox*>(column->itemAt(i)->widget()->findChild<QTextEdit*>())->refresh();
        list->setVisible(!own.empty());
        doors->setText(keyOf(map, area)
                           ? shownText(map, textsOf(doorLinesOf(map, map.space(area))).join('\n'))
                           : QString());
        doors->setVisible(!doors->text().isEmpty());
    });
    form.wide.addWidget(list);
    form.wide.addWidget(doors);
    form.wide.addWidget(areaButton("add-thread", Text::tr("Add a thread to"),
                                   Text::tr("Add a thread to another area"), document,
                                   [=, &document](Id to) {
                                       document.apply(Text::tr("Add a thread"), [&](Map& map) {
                                           tieThread(map, ThreadKind::Clue, area, to);
                                       });
                                   }),
                        0, Qt::AlignLeft);
}

void addDoorFields(const DetailsForm& form, Id way) {
    Document& document = form.document;
    addDoorText(form, way, &Door::note, "door-note", Text::tr("Note, or how a secret door is found"));
    addDoorText(form, way, &Door::trap, "door-trap", Text::tr("Its trap"));
    const auto keyNow = [way, &document] {
        return findThread(document.map(), document.level(),
                          doorOf(document.map(), way).value_or(Door()).opener);
    };
    const auto put = [way, &document](Id area) {
        document.apply(Text::tr("Change a door's opener"), [&](Map& map) { setOpener(map, way, area); });
    };
    QToolButton* where =
        areaButton("opener-area", {}, Text::tr("Where its key, lever or word is"), document, put);
    QToolButton* follow = smallButton("opener-follow", Text::tr("Go there"), Text::tr("Go to its other end"));
    QObject::connect(follow, &QToolButton::clicked, follow,
                     [keyNow, &document] { document.reveal(keyNow()->from); });
    QToolButton* none = smallButton("opener-cut", "×", Text::tr("Cut this thread"));
    QObject::connect(none, &QToolButton::clicked, none, [put] { put(Id::None); });
    auto* what = new TextBox(
        "opener-what", Text::tr("Opened by"), [keyNow] { return keyNow() ? keyNow()->what : QString(); },
        [keyNow, &document](const QString& typed) {
            const Id id = keyNow()->id;
            return document.apply(
                Text::tr("Change a door's opener"),
                [&](Map& map) {
                    changeThread(map, document.level(), id, [&](Thread& key) { key.what = typed; });
                },
                QString("opener %1").arg(static_cast<int>(id)));
        });
    what->setPlaceholderText(Text::tr("a key"));
    form.refreshers.emplace_back([=, &document] {
        const Thread* key = keyNow();
        where->setText(
            key && keyOf(document.map(), key->from)
                ? Text::tr("in %1").arg(excerpt(headingOf(document.map(), key->from)).replace('&', "&&"))
                : Text::tr("Choose an area"));
        for (QWidget* part : std::array<QWidget*, 3>{what, follow, none})
            part->setVisible(key != nullptr);
        what->refresh();
    });
    auto* row = new QHBoxLayout;
    for (QWidget* part : {where, follow, none})
        row->addWidget(part);
    row->addStretch();
    form.rows.addRow(noteLabel(Text::tr("Opened by")));
    form.rows.addRow(what);
    form.rows.addRow(row);
}

} // namespace pipdelve
