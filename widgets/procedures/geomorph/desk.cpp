#include "widgets/procedures/desk.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/procedures/geomorph/pieces.h"
#include "widgets/library.h"
#include "widgets/procedures/geomorph/piece_palette.h"

#include <QInputDialog>

namespace pipdelve::geomorph {
namespace {

void saveAsPiece(Document& document, QWidget* window, bool special) {
    const Space* selected = document.map().find<Space>(document.selectedSpace());
    const QString suggestion = selected && selected->key ? selected->key->name : QString();
    const QString name =
        QInputDialog::getText(window,
                              special ? Text::tr("Save as a special room") : Text::tr("Save as a piece"),
                              Text::tr("The name under which it will come up in geomorph rolls:"),
                              QLineEdit::Normal, suggestion)
            .simplified();
    if (name.isEmpty())
        return;
    const bool done = document.apply(Text::tr("Save a piece"), [&](Map& map) {
        const Kit own = shareable(
            {.pieces = {pieceFrom(map, withPassagesBetween(map, document.selection()), name, special)},
             .pictures = map.kit().pictures});
        map.setKit(merged(map.kit(), own));
        saveLibrary(merged(loadLibrary(), own));
    });
    if (done)
        Q_EMIT document.told(
            Text::tr("“%1” is now in the geomorph deck, for this map and your new ones.").arg(name));
}

class GeomorphDesk final : public Desk {
public:
    using Desk::Desk;

    QWidget* makePalette() override {
        auto* palette = new PiecePalette(document(), roller());
        palette->setAccessibleName(Text::tr("Pieces"));
        return palette;
    }

    std::vector<Command> commands(QWidget* window) override {
        const auto anySpace = [this] {
            return std::ranges::any_of(document().selection(),
                                       [&](Id id) { return map().find<Space>(id) != nullptr; });
        };
        return {{.id = "save-piece",
                 .text = Text::tr("Save as a geomorph &piece…"),
                 .run = [this, window] { saveAsPiece(document(), window, false); },
                 .enabled = anySpace,
                 .onRightClick = true},
                {.id = "save-special",
                 .text = Text::tr("Save as a special room…"),
                 .run = [this, window] { saveAsPiece(document(), window, true); },
                 .enabled = anySpace}};
    }
};

} // namespace

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<GeomorphDesk>(parts);
}

} // namespace pipdelve::geomorph
