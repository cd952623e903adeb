#include "widgets/panels/palettes.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/generators/geomorph/editing.h"
#include "core/generators/geomorph/lattice.h"
#include "core/generators/geomorph/pieces.h"
#include "core/map/symbols.h"
#include "core/render/feature_art.h"
#include "core/render/painting.h"
#include "core/render/pictures.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace pipdelve {
namespace {

enum PaletteRole { NameRole = Qt::UserRole, KeywordsRole };
constexpr int pictureSide = 128;

QImage pictureOf(const Drawing& drawing, const Box& box) {
    QImage image(pictureSide, pictureSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double scale = pictureSide / box.longerSide();
    painter.translate(pictureSide / 2.0, pictureSide / 2.0);
    painter.scale(scale, scale);
    painter.translate(toQt(-box.centre()));
    paint(painter, drawing, box, 1.2 / scale);
    return image;
}

QImage pictureOf(const Piece& piece, const Style& style) {
    Drawing drawing;
    for (const Block block : piece.blocks)
        drawing.add(Layer::Rock, Fill{{rectangle(block.box())}, 0xFFD9D4C9});
    drawing.addOutlined(Layer::Floor, piece.floor, style.floor, 0.2, style.ink);
    for (const Form& form : piece.features)
        drawing.add(featureArt(form, piece.floor, style));
    for (const BlockSide& side : piece.sides)
        drawing.add(
            Layer::Doors,
            Fill{{band(side.portal().at, side.portal().at - side.portal().out * 0.4, 1)}, Overlay::rolling});
    return pictureOf(drawing, Box::around(drawing.box().centre(), 4).add(drawing.box()).grown(0.3));
}

} // namespace

QString askForPicture(QWidget* parent, Map& draft) {
    const QString path =
        askFileToOpen(parent, Text::tr("Choose a picture"), Text::tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (path.isEmpty())
        return {};
    const QByteArray bytes = importPicture(path);
    draft.setKit(merged(draft.kit(), {.pictures = {{pictureName(bytes), bytes}}}));
    return pictureName(bytes);
}

PalettePanel::PalettePanel(Document& document, const QString& name, const QString& title, int iconSide)
    : SidePanel(document), m_search(new QLineEdit), m_list(new QListWidget), m_buttons(new QHBoxLayout) {
    m_search->setObjectName(name + "-search");
    m_search->setPlaceholderText(Text::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName(name);
    m_list->setAccessibleName(title);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setIconSize({iconSide, iconSide});
    m_list->setGridSize({iconSide + 40, iconSide + 2 * fontMetrics().height() + 6});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addLayout(m_buttons);
    column->addWidget(m_list);
    m_buttons->addWidget(m_search, 1);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::filter);
}

void PalettePanel::add(const QString& name, const QString& title, const QString& keywords,
                       const QImage& picture) {
    auto* item = new QListWidgetItem(QPixmap::fromImage(picture), title, m_list);
    item->setToolTip(plainTip(title));
    item->setData(NameRole, name);
    item->setData(KeywordsRole, title + ' ' + keywords);
}

QString PalettePanel::current() const {
    return m_list->selectedItems().isEmpty() ? QString()
                                             : m_list->selectedItems().front()->data(NameRole).toString();
}

void PalettePanel::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_list->count(); ++row) {
        const QString keywords = m_list->item(row)->data(KeywordsRole).toString();
        m_list->item(row)->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return keywords.contains(word, Qt::CaseInsensitive); }));
    }
}

SymbolPalette::SymbolPalette(Document& document, ToolSettings& settings)
    : PalettePanel(document, "symbols", Text::tr("Symbols"), 44), m_settings(settings) {
    connect(&document, &Document::levelChanged, this, &SymbolPalette::invalidate);
    buttons().addWidget(button(Text::tr("My own picture…"), [this] { addPicture(); }));
    connect(&list(), &QListWidget::itemSelectionChanged, this, [this] {
        if (!current().isEmpty())
            m_settings.symbol = current();
    });
}

void SymbolPalette::addPicture() {
    document().apply(Text::tr("Add a picture"), [&](Map& draft) {
        if (const QString name = askForPicture(this, draft); !name.isEmpty())
            m_settings.symbol = name;
    });
}

void SymbolPalette::refresh() {
    const bool overland = map().get<Level>(document().level()).wilderness;
    QStringList shown{QString::number(overland ? 1 : 0)};
    for (const auto& [name, bytes] : map().kit().pictures)
        shown << name;
    if (std::exchange(m_shown, shown) == shown)
        return;
    const QSignalBlocker quiet(&list());
    list().clear();
    for (const auto& [name, bytes] : map().kit().pictures)
        add(name, Text::tr("Picture"), Text::tr("own"),
            decodePicture(bytes).scaled(pictureSide, pictureSide, Qt::KeepAspectRatio,
                                        Qt::SmoothTransformation));
    std::vector<SymbolEntry> entries = symbolCatalogue();
    // Those that suit the level come first.
    std::ranges::stable_sort(entries, std::greater{}, [&](const SymbolEntry& entry) {
        return std::pair(entry.keywords.startsWith("wilderness") == overland,
                         entry.keywords.section(' ', 0, 0));
    });
    if (const SymbolEntry* chosen = findSymbol(m_settings.symbol);
        chosen && chosen->keywords.startsWith("wilderness") != overland)
        m_settings.symbol = overland ? "town" : "statue";
    const Style style = styleNamed("ink");
    for (const SymbolEntry& entry : entries)
        add(entry.name, entry.title, entry.keywords,
            pictureOf(featureArt(Symbol{entry.name}, {}, style), Box{entry.size * -0.55, entry.size * 0.55}));
    for (int row = 0; row < list().count(); ++row)
        if (list().item(row)->data(NameRole) == m_settings.symbol)
            list().item(row)->setSelected(true);
    filter();
}

PiecePalette::PiecePalette(Document& document, Roller& roller)
    : PalettePanel(document, "pieces", Text::tr("Pieces"), 70), m_roller(roller) {
    const auto turning = [this](bool mirror) {
        const int now = m_orientation.value_or(0);
        m_orientation = mirror ? (now + 4) % geomorph::orientations : now / 4 * 4 + (now + 1) % 4;
        choose();
    };
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip,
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
        buttons().addWidget(made);
    };
    addButton("turn", {}, Text::tr("Turn the picked piece"), [=] { turning(false); });
    addButton("mirror", {}, Text::tr("Mirror the picked piece"), [=] { turning(true); });
    addButton("cards", {}, Text::tr("Set how many of it are in the deck"), [this] {
        bool accepted = false;
        const int copies =
            QInputDialog::getInt(this, Text::tr("Copies"), Text::tr("Copies in the deck (0 leaves it out):"),
                                 geomorph::pieceNamed(map().kit(), current()).copies, 0, 99, 1, &accepted);
        if (accepted)
            setCopies(copies);
    });
    addButton("swap", Text::tr("Swap in"),
              Text::tr("Put the picked piece in place of the one selected on the map"), [this] { swap(); });
    layout()->addWidget(noteLabel(
        Text::tr("Pick a piece, and the next roll lays it. With none picked, it is drawn from the deck.")));
    list().setSelectionMode(QAbstractItemView::MultiSelection);
    connect(&list(), &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
        // One at most, and a second click unpicks it.
        for (QListWidgetItem* other : list().selectedItems())
            if (other != item)
                other->setSelected(false);
    });
    connect(&list(), &QListWidget::itemSelectionChanged, this, [this] {
        m_orientation.reset();
        choose();
    });
    connect(&roller, &Roller::rolled, &list(), &QListWidget::clearSelection);
}

void PiecePalette::choose() {
    QJsonObject choice;
    if (!current().isEmpty()) {
        choice["piece"] = current();
        if (m_orientation)
            choice["orientation"] = *m_orientation;
        const Piece piece = geomorph::transformed(geomorph::pieceNamed(map().kit(), current()),
                                                  geomorph::orientation(m_orientation.value_or(0)));
        list().selectedItems().front()->setIcon(QPixmap::fromImage(pictureOf(piece, styleNamed("ink"))));
    }
    m_roller.setChoice(choice);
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
