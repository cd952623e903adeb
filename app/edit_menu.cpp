#include "app/menus.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/copying.h"
#include "core/edit/removal.h"
#include "core/file/map_file.h"
#include "core/map/key.h"
#include "widgets/writing/find_bar.h"
#include "widgets/writing/writing_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace pipdelve {
namespace {

constexpr auto clipboardType = "application/x-pipdelve-things";

void copy(const Editor& e) {
    auto* data = new QMimeData;
    data->setData(clipboardType, mapAsBytes(copyOf(e.map(), e.selection())));
    QApplication::clipboard()->setMimeData(data);
}

Map clipboardContents() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(clipboardType))
        throw RequestError(Text::tr("The clipboard holds nothing from a Pipdelve map."));
    try {
        return mapFromBytes(data->data(clipboardType));
    } catch (const Error& error) {
        throw RequestError(Text::tr("What is on the clipboard cannot be pasted: %1").arg(error.message()));
    }
}

/// Under the pointer if that is on the canvas, else in the middle of the view.
void pasteHere(const Editor& e) {
    const Canvas& canvas = e.workspace->canvas();
    const Point pointer = canvas.toMap(canvas.mapFromGlobal(QCursor::pos()));
    const Point target = canvas.visible().contains(pointer) ? pointer : canvas.visible().centre();
    Things added;
    const bool done = e.document->apply(Text::tr("Paste"), [&](Map& map) {
        const Map things = clipboardContents();
        if (const Box extent = extentOf(things, things.levels().front()); !extent.empty())
            added = paste(map, e.document->level(), things, snapped(target - extent.centre(), 1));
    });
    if (done)
        e.document->select(added);
}

void duplicate(const Editor& e) {
    Things added;
    const Box box = boundsOf(e.map(), e.selection());
    const Point beside{std::ceil(box.width()) + (box.width() > 3 ? 2 : 0), 0};
    if (e.document->apply(Text::tr("Duplicate"), [&](Map& map) {
            added = paste(map, e.document->level(), copyOf(map, e.selection()), beside);
        }))
        e.document->select(added);
    e.workspace->canvas().bringIntoView(box.moved(beside));
}

/// Goes round the key, to write in one entry after another.
void writeInNext(const Editor& e, int step) {
    const std::vector<Id> keyed = keyedOn(e.map(), e.document->level());
    if (keyed.empty())
        return;
    const auto count = std::ssize(keyed);
    const auto now = std::ranges::find(keyed, e.document->selectedPlace()) - keyed.begin();
    e.document->reveal(keyed[now == count ? 0 : (now + step + count) % count]);
    e.workspace->editKey();
}

/// A switch that is on while every selected space has the flag.
Command flagCommand(const Editor& e, const QString& id, const QString& text, const QString& keys,
                    bool Space::* flag) {
    const auto anySpace = [e] {
        return std::ranges::any_of(e.selection(),
                                   [&](Id each) { return e.map().find<Space>(each) != nullptr; });
    };
    const auto on = [=] {
        return anySpace() && std::ranges::all_of(e.selection(), [&](Id each) {
                   return !e.map().find<Space>(each) || e.map().space(each).*flag;
               });
    };
    const auto toggle = [=] {
        e.document->apply(QString(text).remove('&'), [&, value = !on()](Map& map) {
            for (const Id each : e.selection())
                if (map.find<Space>(each))
                    map.update<Space>(each, [&](Space& space) { space.*flag = value; });
        });
    };
    return {id, text, keys, toggle, anySpace, on};
}

} // namespace

void addEditMenu(Commands& commands, const Editor& e) {
    const auto any = [e] { return !e.selection().empty(); };
    const auto erase = [e] {
        e.document->apply(Text::tr("Delete"), [&](Map& map) { deleteThings(map, e.selection()); });
    };
    const History& history = e.document->history();
    commands.beginMenu(Text::tr("&Edit"));
    QAction* undo = commands.add({"undo",
                                  Text::tr("&Undo"),
                                  "Ctrl+Z",
                                  [e] { e.document->undo(); },
                                  [&history] { return history.done() > 0; },
                                  {},
                                  "undo"});
    QAction* redo = commands.add({"redo",
                                  Text::tr("&Redo"),
                                  "Ctrl+Shift+Z; Ctrl+Y",
                                  [e] { e.document->redo(); },
                                  [&history] { return history.done() < history.changes().size(); },
                                  {},
                                  "redo"});
    QObject::connect(e.document, &Document::changed, undo, [=, &history] {
        const auto labelOf = [&](std::size_t index) {
            return QString(history.changes()[index].label).replace('&', "&&");
        };
        undo->setText(history.done() > 0 ? Text::tr("&Undo: %1").arg(labelOf(history.done() - 1))
                                         : Text::tr("&Undo"));
        redo->setText(history.done() < history.changes().size()
                          ? Text::tr("&Redo: %1").arg(labelOf(history.done()))
                          : Text::tr("&Redo"));
    });
    commands.add(
        {"history", Text::tr("&History"), {}, [e] { e.workspace->showTab(Workspace::Tab::History); }});
    commands.addSeparator();
    commands.add({"cut", Text::tr("Cu&t"), "Ctrl+X",
                  [=] {
                      copy(e);
                      erase();
                  },
                  any});
    commands.add({"copy", Text::tr("&Copy"), "Ctrl+C", [e] { copy(e); }, any});
    commands.add({"paste", Text::tr("&Paste"), "Ctrl+V", [e] { pasteHere(e); }});
    commands.add({"duplicate", Text::tr("&Duplicate"), "Ctrl+D", [e] { duplicate(e); }, any});
    commands.add({"delete", Text::tr("De&lete"), "Del; Backspace", erase, any, {}, "trash"});
    commands.add({"select-all", Text::tr("Select &all"), "Ctrl+A", [e] {
                      e.document->select(thingsIn(e.map(), e.document->level(),
                                                  extentOf(e.map(), e.document->level()).grown(1)));
                  }});
    commands.addSeparator();
    commands.add({"writing-view",
                  Text::tr("Writing &view"),
                  "F12",
                  [e] {
                      if (e.workspace->isWriting())
                          e.workspace->leaveWriting();
                      else
                          e.workspace->write();
                  },
                  {},
                  [e] { return e.workspace->isWriting(); },
                  "write"});
    commands.add({"new-section", Text::tr("New section"), {}, [e] {
                      e.workspace->write().outline().addSection(std::nullopt);
                  }});
    commands.add(
        {"replace", Text::tr("Find and replace"), "Ctrl+H", [e] { e.workspace->write().findBar().open(); }});
    commands.add({"write", Text::tr("&Write in the key"), "F2", [e] { e.workspace->editKey(); },
                  [e] { return e.document->selectedPlace() != Id::None; }});
    commands.add({"write-next", Text::tr("Write in the next entry"), "F3", [e] { writeInNext(e, 1); }});
    commands.add(
        {"write-previous", Text::tr("Write in the entry before"), "Shift+F3", [e] { writeInNext(e, -1); }});
    commands.add(flagCommand(e, "lock", Text::tr("Loc&ked"), "Ctrl+L", &Space::locked));
    commands.add(flagCommand(e, "secret", Text::tr("&Secret"), "Ctrl+Shift+H", &Space::secret));
}

} // namespace pipdelve
