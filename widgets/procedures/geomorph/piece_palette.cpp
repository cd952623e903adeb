#include "widgets/procedures/geomorph/piece_palette.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/geomorph/editing.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/render/feature_art.h"
#include "widgets/canvas/overlay.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>

namespace pipdelve {
namespace {

QImage pictureOf(const Piece& piece, const Style& style) {
    Drawing drawing;
    for (const Block block : piece.blocks)
        drawing.add(Layer::Rock, Fill{{rectangle(block.box())}, 0xFFD9D4C9});
    drawing.addOutlined(Layer::Floor, piece.floor, style.floor, 0.2, style.ink);
    for (const Form& form : piece.features)
        drawing.add(featureArt(form, {piece.floor}, style));
    for (const BlockSide& side : piece.sides)
        drawing.add(
            Layer::Doors,
            Fill{{band(side.portal().at, side.portal().at - side.portal().out * 0.4, 1)}, Overlay::rolling});
    return pictureOf(drawing, Box::around(drawing.box().centre(), 4).add(drawing.box()).grown(0.3));
}

} // namespace

PiecePalette::PiecePalette(Document& document, Roller& roller)
    : PalettePanel(document, "pieces", Text::tr("Pieces"), 70), m_roller(roller) {
    const auto turning = [this](bool mirror) {
        const int now = m_orientation.value_or(0);
        m_orientation = mirror ? (now + 4) % geomorph::orientations : now / 4 * 4 + (now + 1) % 4;
        choose();
    };
    const auto offer = [&](const QString& name, const QString& text, const QString& tip,
                           const std::function<void()>& pressed) {
        QPushButton* made = button(text, pressed);
        made->setObjectName("piece-" + name);
        if (text.isEmpty())
            made->setIcon(iconNamed(name));
        made->setToolTip(plainTip(tip));
        made->setAccessibleName(tip);
        made->setEnabled(false);
        connect(&list(), &QListWidget::itemSelectionChanged, made,
                [this, made] { made->setEnabled(!current().isEmpty()); });
        addButton(made);
    };
    offer("turn", {}, Text::tr("Turn the picked piece"), [=] { turning(false); });
    offer("mirror", {}, Text::tr("Mirror the picked piece"), [=] { turning(true); });
    offer("cards", {}, Text::tr("Set how many of it are in the deck"), [this] {
        bool accepted = false;
        const int copies =
            QInputDialog::getInt(this, Text::tr("Copies"), Text::tr("Copies in the deck (0 leaves it out):"),
                                 geomorph::pieceNamed(map().kit(), current()).copies, 0, 99, 1, &accepted);
        if (accepted)
            setCopies(copies);
    });
    offer("swap", Text::tr("Swap in"),
          Text::tr("Put the picked piece in place of the one selected on the map"), [this] { swap(); });
    layout()->addWidget(noteLabel(
        Text::tr("Pick a piece, and the next roll lays it. With none picked, it is drawn from the deck.")));
    list().setSelectionMode(QAbstractItemView::MultiSelection);
    connect(&list(), &QListWidget::itemSelectionChanged, this, [this] {
        // One at most, and picking it again unpicks it.
        const QList<QListWidgetItem*> picked = list().selectedItems();
        if (picked.size() > 1)
            return picked.front()->setSelected(false);
        m_orientation.reset();
        choose();
    });
    connect(&roller, &Roller::pickDropped, &list(), &QListWidget::clearSelection);
}

void PiecePalette::choose() {
    Pick pick;
    if (!current().isEmpty()) {
        pick = geomorph::PiecePick{current(), m_orientation};
        const Piece piece = geomorph::transformed(geomorph::pieceNamed(map().kit(), current()),
                                                  geomorph::orientation(m_orientation.value_or(0)));
        list().selectedItems().front()->setIcon(QPixmap::fromImage(pictureOf(piece, styleNamed("ink"))));
    }
    m_roller.setPick(pick);
}

void PiecePalette::setCopies(int copies) {
    Piece piece = geomorph::pieceNamed(map().kit(), current());
    piece.copies = copies;
    document().apply(Text::tr("Change the deck"),
                     [&](Map& draft) { draft.setKit(merged(draft.kit(), {.pieces = {piece}})); });
}

void PiecePalette::swap() {
    const Space* area = map().find<Space>(document().selectedSpace());
    if (!area || !isPiece(*area) || area->origin.run == Id::None) {
        Q_EMIT document().refused(
            Text::tr("First click the geomorph on the map that this piece should replace."));
        return;
    }
    const Piece piece = geomorph::pieceNamed(map().kit(), current());
    const Map before = map();
    m_roller.act(Text::tr("Swap a piece"), area->origin.run, [&, id = area->id](Step& step) {
        if (!geomorph::swapPiece(step, id, piece, m_orientation.value_or(0)))
            throw RequestError(
                Text::tr(
                    "“%1” fits no way there: it needs free blocks, and a side at each of the area's %n link(s).",
                    nullptr, static_cast<int>(step.map.of<Link>(id).size()))
                    .arg(piece.name));
    });
    if (map() != before)
        list().clearSelection();
}

void PiecePalette::refresh() {
    if (m_own == map().kit().pieces)
        return;
    m_own = map().kit().pieces;
    list().clearSelection();
    list().clear();
    const Style style = styleNamed("ink");
    std::vector<const Piece*> deck = geomorph::deckOf(map().kit());
    std::ranges::stable_partition(
        deck, [&](const Piece* piece) { return std::ranges::count(*m_own, piece->name, &Piece::name) > 0; });
    for (const Piece* piece : deck)
        add(piece->name,
            piece->copies == 0 ? Text::tr("%1 (left out)").arg(translatedName(piece->name))
                               : translatedName(piece->name),
            piece->special ? Text::tr("special") : (piece->hallway ? Text::tr("hallway") : Text::tr("room")),
            pictureOf(*piece, style));
    filter();
}

} // namespace pipdelve
