#include "widgets/panels/symbol_palette.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/render/feature_art.h"
#include "core/render/inker.h"
#include "core/render/pictures.h"
#include "widgets/controls.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include <QListWidget>
#include <QPushButton>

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
    : PalettePanel(document, "symbols", Text::tr("Symbols"), 44), m_settings(settings),
      m_remove(button(Text::tr("Remove the stamp"), [this] { removeChosenStamp(); })) {
    connect(&document, &Document::levelChanged, this, &SymbolPalette::invalidate);
    addButton(button(Text::tr("My own picture…"), [this] { addPicture(); }));
    connect(&list(), &QListWidget::itemSelectionChanged, this, [this] {
        if (!current().isEmpty())
            choose(current());
    });
    addButton(m_remove);
    m_remove->setObjectName("remove-stamp");
    m_remove->hide();
}

void SymbolPalette::choose(const QString& name) {
    m_settings.symbol = name;
    m_settings.stamp = m_stamps.contains(name) ? m_stamps.at(name) : nullptr;
    m_remove->setVisible(m_settings.stamp != nullptr);
}

void SymbolPalette::chooseStamp(const QString& path) {
    m_settings.symbol = path;
    m_shown.reset();
    clearSearch();
    refresh();
}

void SymbolPalette::removeChosenStamp() {
    if (ask(this, Text::tr("Remove the stamp “%1”?").arg(excerpt(m_settings.stamp->settings().title)),
            Text::tr("What you have stamped with it stays on your maps."),
            {Text::tr("Remove"), Text::tr("Cancel")}) != 0)
        return;
    try {
        removeStamp(m_settings.symbol);
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
    chooseStamp("statue");
}

void SymbolPalette::addStamps() {
    for (const QString& path : stampPaths())
        try {
            const auto stamp = std::make_shared<const Map>(loadMap(path));
            const Id level = stamp->levels().front();
            const Box extent = extentOf(*stamp, level);
            if (extent.empty())
                continue;
            add(path, stamp->settings().title, Text::tr("own stamp"),
                pictureOf(Inker(styleNamed("plain")).drawLevel(*stamp, level, Detail::Wordless),
                          Box::around(extent.centre(), extent.longerSide() * 0.55)));
            m_stamps[path] = stamp;
        } catch (const Error& error) {
            Q_EMIT document().refused(error.message());
        }
}

void SymbolPalette::addPicture() {
    document().apply(Text::tr("Add a picture"), [&](Map& draft) {
        if (const QString name = askForPicture(this, draft); !name.isEmpty())
            choose(name);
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
    m_stamps.clear();
    if (!overland)
        addStamps();
    for (const auto& [name, bytes] : map().kit().pictures)
        add(name, Text::tr("Picture"), Text::tr("own"),
            decodePicture(bytes).scaled(pictureSide, pictureSide, Qt::KeepAspectRatio,
                                        Qt::SmoothTransformation));
    std::vector<SymbolEntry> entries = symbolCatalogue();
    // Those that suit the level come first.
    std::ranges::stable_sort(entries, std::greater{}, [&](const SymbolEntry& entry) {
        return std::pair(entry.isOverland() == overland, entry.group);
    });
    const SymbolEntry* chosen = findSymbol(m_settings.symbol);
    const bool suits = chosen ? chosen->isOverland() == overland
                              : m_stamps.contains(m_settings.symbol) || shown.contains(m_settings.symbol);
    choose(suits ? m_settings.symbol : (overland ? "town" : "statue"));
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
