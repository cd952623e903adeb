#include "app/menus.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/copying.h"
#include "core/edit/rooms.h"
#include "core/rolling/aligning.h"
#include "core/rolling/arranging.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include <QInputDialog>
#include <QMainWindow>

namespace pipdelve {
namespace {

void turn(const Editor& e, double degrees) {
    e.document->apply(Text::tr("Turn"), [&](Map& map) {
        if (!turnPieceInPlace(map, e.selection(), false))
            arrange(map, e.selection(), turnOf(map, e.selection(), degrees));
    });
}

void mirror(const Editor& e, bool leftToRight) {
    e.document->apply(Text::tr("Mirror"), [&](Map& map) {
        if (!turnPieceInPlace(map, e.selection(), true))
            arrange(map, e.selection(), mirrorOf(map, e.selection(), leftToRight));
    });
}

void keepAsStamp(const Editor& e) {
    const QString name =
        QInputDialog::getText(e.window, Text::tr("Stamp"), Text::tr("Its name:")).simplified();
    if (name.isEmpty())
        return;
    try {
        e.workspace->chooseStamp(saveStamp(copyOf(e.map(), e.selection()), name));
        e.tell(Text::tr("It is now first among the symbols, for every map. Click to stamp it."));
    } catch (const Error& error) {
        showProblem(e.window, error.message());
    }
}

void addLiningUp(Commands& commands, const Editor& e) {
    const QStringList names{"left", "middle", "right", "top", "centre", "bottom"};
    const QStringList titles{Text::tr("Line up left sides"),  Text::tr("Line up in a column"),
                             Text::tr("Line up right sides"), Text::tr("Line up tops"),
                             Text::tr("Line up in a row"),    Text::tr("Line up bottoms")};
    const QStringList keys{"Ctrl+Shift+Left", "", "Ctrl+Shift+Right", "Ctrl+Shift+Up", "", "Ctrl+Shift+Down"};
    for (int edge = 0; edge < names.size(); ++edge)
        commands.add({"align-" + names[edge], titles[edge], keys[edge],
                      [e, edge] {
                          e.document->apply(Text::tr("Line up"), [&](Map& map) {
                              align(map, e.selection(), static_cast<Edge>(edge));
                          });
                      },
                      [e] { return e.selection().size() > 1; }});
    commands.add(
        {"space-evenly",
         Text::tr("Space &evenly"),
         {},
         [e] { e.document->apply(Text::tr("Line up"), [&](Map& map) { spaceEvenly(map, e.selection()); }); },
         [e] { return e.selection().size() > 2; }});
}

} // namespace

void addArrangeMenu(Commands& commands, const Editor& e) {
    const auto any = [e] { return !e.selection().empty(); };
    commands.beginMenu(Text::tr("&Arrange"));
    commands.add({"turn", Text::tr("Turn right"), "Ctrl+T", [e] { turn(e, 90); }, any, {}, "turn"});
    commands.add({"turn-left", Text::tr("Turn left"), "Ctrl+Shift+T", [e] { turn(e, -90); }, any});
    commands.add(
        {"mirror", Text::tr("Mirror left to right"), "Ctrl+M", [e] { mirror(e, true); }, any, {}, "mirror"});
    commands.add({"flip", Text::tr("Mirror top to bottom"), "Ctrl+Shift+M", [e] { mirror(e, false); }, any});
    const auto merge = [e] {
        e.document->apply(Text::tr("Merge"), [&](Map& map) { mergeSpaces(map, e.selection()); });
    };
    commands.add(
        {"merge", Text::tr("&Merge areas"), "Ctrl+J", merge, [e] { return e.selection().size() > 1; }});
    commands.addSeparator();
    addLiningUp(commands, e);
    commands.addSeparator();
    const auto featuresThat = [e](bool grouped) {
        return std::ranges::count_if(e.selection(), [&](Id id) {
            return e.map().find<Feature>(id) && (!grouped || e.map().get<Feature>(id).group != Id::None);
        });
    };
    const auto grouping = [e](bool grouped) {
        return [e, grouped] {
            e.document->apply(grouped ? Text::tr("Group") : Text::tr("Ungroup"),
                              [&](Map& map) { setGrouped(map, e.selection(), grouped); });
        };
    };
    commands.add(
        {"group", Text::tr("Group"), "Ctrl+G", grouping(true), [=] { return featuresThat(false) > 1; }});
    commands.add({"ungroup", Text::tr("Ungroup"), "Ctrl+Shift+G", grouping(false),
                  [=] { return featuresThat(true) > 0; }});
    commands.add({"stamp",
                  Text::tr("Keep as a &stamp…"),
                  {},
                  [e] { keepAsStamp(e); },
                  [e] {
                      return std::ranges::any_of(e.selection(), [&](Id id) {
                          return e.map().find<Feature>(id) || e.map().find<Space>(id);
                      });
                  }});
    commands.addSeparator();
    using Symmetry = ToolSettings::Symmetry;
    const auto addLine = [&](const QString& id, const QString& title, const QString& key,
                             bool Symmetry::* line) {
        commands.add({id,
                      title,
                      key,
                      [e, line] { e.workspace->toggleSymmetry(line); },
                      {},
                      [e, line] { return e.workspace->symmetry().*line; },
                      id});
    };
    addLine("symmetry", Text::tr("Draw with symmetry, left and right"), "Z", &Symmetry::leftRight);
    addLine("symmetry-across", Text::tr("Draw with symmetry, top and bottom"), "Shift+Z",
            &Symmetry::topBottom);
}

} // namespace pipdelve
