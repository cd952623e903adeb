#include "widgets/panels/symbol_palette.h"

#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/render/feature_art.h"
#include "core/render/pictures.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <QListWidget>

namespace pipdelve {

QString askForPicture(QWidget* parent, Map& draft) {
    const QString path =
        askFileToOpen(parent, Text::tr("Choose a picture"), Text::tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (path.isEmpty())
        return {};
    const QByteArray bytes = importPicture(path);
    draft.setKit(merged(draft.kit(), {.pictures = {{pictureName(bytes), bytes}}}));
    return pictureName(bytes);
}

SymbolPalette::SymbolPalette(Document& document, ToolSettings& settings)
    : PalettePanel(document, "symbols", Text::tr("Symbols"), 44), m_settings(settings) {
    connect(&document, &Document::levelChanged, this, &SymbolPalette::invalidate);
    addButton(button(Text::tr("My own picture…"), [this] { addPicture(); }));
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
    const bool overland = isWilderness(map(), document().level());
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
        return std::pair(entry.isOverland() == overland, entry.group);
    });
    if (const SymbolEntry* chosen = findSymbol(m_settings.symbol); chosen && chosen->isOverland() != overland)
        m_settings.symbol = overland ? "town" : "statue";
    const Style style = styleNamed("ink");
    for (const SymbolEntry& entry : entries) {
        // A small thing is shown less small than it is, but not blown up until its line is a blot.
        const Point half = Point{std::max(0.5, entry.size.x), std::max(0.5, entry.size.y)} * 0.55;
        add(entry.name, entry.title, entry.keywords,
            pictureOf(featureArt(Symbol{entry.name}, {}, style), Box{-half, half}));
    }
    setCurrent(m_settings.symbol);
    filter();
}

} // namespace pipdelve
