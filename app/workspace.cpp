#include "app/workspace.h"

#include "app/commands.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/play/tokens.h"
#include "widgets/canvas/notice.h"
#include "widgets/controls.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/here_panel.h"
#include "widgets/panels/key_panel.h"
#include "widgets/panels/lists.h"
#include "widgets/panels/play_panel.h"
#include "widgets/panels/roll_panel.h"
#include "widgets/panels/story_panel.h"
#include "widgets/panels/symbol_palette.h"
#include "widgets/tools/party_tool.h"
#include "widgets/tools/reveal_tool.h"
#include "widgets/tools/select_tool.h"
#include "widgets/tools/settings_bar.h"
#include "widgets/tools/thread_tool.h"
#include "widgets/tools/token_board.h"
#include "widgets/writing/find_bar.h"
#include "widgets/writing/writing_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QSplitter>
#include <QStackedLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>
#include <QTimer>

namespace pipdelve {

Workspace::Workspace(Document& document, Roller& roller)
    : m_document(document), m_roller(roller), m_players(document), m_desks({document, roller, m_settings}),
      m_partyBoard(std::make_unique<PartyTool>(document, m_settings, roller, PartyTool::Role::Board)),
      m_threadBoard(std::make_unique<ThreadTool>(document, m_settings, ThreadTool::Role::Board)),
      m_tokenBoard(std::make_unique<TokenBoard>(document, m_settings, roller)),
      m_canvas(new Canvas(document)), m_settingsBar(new SettingsBar(m_settings)), m_tabs(new QTabWidget) {
    m_tools.push_back({"select", Text::tr("Select and roll"), "V",
                       std::make_unique<SelectTool>(document, m_settings, roller,
                                                    [this]() -> Inker& { return m_canvas->inker(); })});
    addRoomTools(m_tools, document, m_settings);
    addDiggingTools(m_tools, document, m_settings);
    addLandTools(m_tools, document, m_settings);
    addFurnishingTools(m_tools, document, m_settings, [this] {
        return QInputDialog::getText(this, Text::tr("Label"), Text::tr("Its text:"));
    });
    m_tools.push_back({"thread", Text::tr("Thread"), "Q",
                       std::make_unique<ThreadTool>(document, m_settings, ThreadTool::Role::Tool)});
    m_tools.push_back({"party", Text::tr("Move the party"), "Y",
                       std::make_unique<PartyTool>(document, m_settings, roller, PartyTool::Role::Tool)});
    m_tools.push_back({"reveal", Text::tr("Reveal or hide an area"), "U",
                       std::make_unique<RevealTool>(document, m_settings)});
    for (const auto& desk : m_desks)
        if (desk->board())
            m_canvas->addBoard(desk->board());
    m_canvas->addBoard(m_tokenBoard.get());
    m_canvas->addBoard(m_partyBoard.get());
    m_canvas->addBoard(m_threadBoard.get());
    m_canvas->addBoard(&m_symmetryBoard);

    for (const auto signal : {&Document::levelChanged, &Document::changed})
        connect(&document, signal, this, [this] {
            if (!suitsLevel(m_toolName, isWilderness(m_document.map(), m_document.level())))
                chooseTool("select");
        });
    connect(&roller, &Roller::explored, this, [this](const QStringList& news, bool partyMoved) {
        if (const auto party = whereIs(m_document.map(), leadOf(m_document.map())); party && partyMoved) {
            m_document.setLevel(party->level);
            m_canvas->bringIntoView(Box::around(party->at, 2));
            if (m_play->here().follow() || m_play->isVisible())
                showTab(Tab::Play);
        }
        if (!news.isEmpty())
            showNotice(*m_canvas, news.join('\n'), false);
    });
    connect(&roller, &Roller::rolled, m_canvas, &Canvas::highlight);
    connect(&roller, &Roller::rolled, this, &Workspace::matchToolsToMap);
    connect(&document, &Document::replaced, this, &Workspace::matchToolsToMap);
    connect(&document, &Document::replaced, this, [this] { m_settings.symmetry = {}; });
    connect(&document, &Document::levelChanged, this, &Workspace::matchToolsToMap);
    connect(&document, &Document::levelChanged, this, &Workspace::showToolSettings);
    connect(&roller, &Roller::setupChanged, this, [this, shown = false]() mutable {
        const Tool* board = m_desks.of(m_roller.generatorName()).board();
        if (!std::exchange(shown, m_roller.showsBoard()) && shown && board) {
            chooseTool("select");
            m_canvas->fitTo(board->extent().grown(2));
            showNotice(*m_canvas, board->hint(), false);
        }
        m_canvas->update();
    });
    // Cards and dice take clicks only from the select tool.
    connect(&roller, &Roller::rolled, this, [this] {
        if (m_toolName == "exit" || !m_roller.generator().info().growsAtExits)
            chooseTool("select");
    });
}

void Workspace::addPanels(const Commands& commands) {
    m_commands = &commands;
    auto* keyMenu = new QMenu(this);
    commands.addTo(*keyMenu, {"renumber", "", "stock-empty", "wandering", "stock-realm"});
    m_rollPanel = new RollPanel(m_document, m_roller, m_desks,
                                {commands["roll-all"], commands["reroll"], commands["close-exits"]});
    m_key = new KeyPanel(m_document, keyMenu);
    m_details = new DetailsPanel(m_document);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeLogPanel(m_document), Text::tr("Log"));
    m_tabs->addTab(new StoryPanel(m_document, m_roller,
                                  {commands["make-adventure"], commands["tie-up"], commands["threads"]}),
                   Text::tr("Story"));
    m_tabs->addTab(m_key, Text::tr("Key"));
    m_tabs->addTab(m_details, Text::tr("Details"));
    m_tabs->addTab(m_symbols = new SymbolPalette(m_document, m_settings), Text::tr("Symbols"));
    m_palettes = new QStackedWidget;
    for (const Generator* generator : generators())
        if (QWidget* palette = m_desks.of(generator->info().name).makePalette()) {
            palette->setObjectName(generator->info().name);
            m_palettes->addWidget(palette);
        }
    m_tabs->addTab(m_palettes, m_palettes->count() > 0 ? m_palettes->widget(0)->accessibleName() : QString());
    m_tabs->addTab(m_play = new PlayPanel(
                       m_document, m_roller, m_players,
                       {{commands["players"], commands["start-party"]},
                        {commands["next-turn"], commands["draw-encounter"], commands["draw-treasure"]}}),
                   Text::tr("Play"));
    m_tabs->addTab(makeCheckPanel(m_document), Text::tr("Check"));
    m_tabs->addTab(makeHistoryPanel(m_document), Text::tr("History"));
    // Wide enough for the tabs in any language, with either palette.
    int panelWidth = 400;
    for (const Tab palette : {Tab::Symbols, Tab::Palette}) {
        m_tabs->setTabVisible(static_cast<int>(palette), false);
        panelWidth = std::max(panelWidth, m_tabs->tabBar()->sizeHint().width() + 8);
        m_tabs->setTabVisible(static_cast<int>(palette), true);
    }
    connect(&m_roller, &Roller::setupChanged, this, &Workspace::showPalette);
    connect(m_key, &KeyPanel::editWanted, this, &Workspace::editKey);
    connect(m_key, &KeyPanel::sectionWanted, this, [this](Leaf section) {
        if (section.owner != Id::None)
            m_document.setLevel(section.owner);
        write().outline().choose(section);
        m_writing->focusPage();
    });
    connect(&m_document, &Document::replaced, this, &Workspace::leaveWriting);
    connect(&m_document, &Document::recorded, this, [this] {
        if (qobject_cast<QTextEdit*>(QApplication::focusWidget()) &&
            m_tabs->isAncestorOf(QApplication::focusWidget()))
            m_rollPanel->setFolded(true);
    });
    connect(&m_document, &Document::selectionChanged, this, [this] {
        // Picking something on the map is asking about it; following a line of the log is not.
        if (m_canvas->hasFocus() && !m_document.selection().empty() &&
            m_tabs->currentIndex() <= static_cast<int>(Tab::Story))
            turnTo(Tab::Details);
    });

    const auto stacked = [](QWidget* top, QWidget* rest) {
        auto* both = new QWidget;
        auto* column = new QVBoxLayout(both);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(top);
        column->addWidget(rest, 1);
        return both;
    };
    auto* halves = new QSplitter;
    halves->addWidget(stacked(m_settingsBar, m_canvas));
    m_canvasPlace = qobject_cast<QBoxLayout*>(halves->widget(0)->layout());
    halves->addWidget(stacked(m_rollPanel, m_tabs));
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(0, 1);
    halves->setSizes({900, panelWidth});
    m_views = new QStackedLayout(this);
    m_views->addWidget(halves);
    chooseTool("select");
}

/// A tunnel dug in a cave should be a cave's tunnel, without the GM having to say so.
void Workspace::matchToolsToMap() {
    const Map& map = m_document.map();
    const Space* newest = map.all<Space>().last();
    if (newest && newest->level != m_document.level()) {
        const std::vector<const Space*> here = map.on<Space>(m_document.level());
        newest = here.empty() ? newest : here.back();
    }
    const Look look =
        newest && standingOf(map, m_document.level()) == Standing::Rock ? newest->look : Look::Dressed;
    if (look == m_settings.look)
        return;
    m_settings.look = look;
    m_settings.width = look == Look::Rough ? 2 : 1;
    showToolSettings();
}

void Workspace::showToolSettings() {
    const ToolEntry& entry = *std::ranges::find(m_tools, m_toolName, &ToolEntry::name);
    m_settingsBar->showFor(entry.title, *entry.tool);
}

/// The symbols while that tool is in hand, and else the chosen procedure's own palette.
void Workspace::showPalette() {
    const bool symbols = m_toolName == "symbol";
    auto* palette = m_palettes->findChild<QWidget*>(m_roller.generatorName(), Qt::FindDirectChildrenOnly);
    if (palette) {
        m_palettes->setCurrentWidget(palette);
        m_tabs->setTabText(static_cast<int>(Tab::Palette), palette->accessibleName());
    }
    for (const auto& [tab, shown] :
         {std::pair(Tab::Symbols, symbols), std::pair(Tab::Palette, !symbols && palette != nullptr)}) {
        if (!shown && m_tabs->currentIndex() == static_cast<int>(tab))
            turnTo(tab == Tab::Symbols ? Tab::Details : Tab::Log);
        m_tabs->setTabVisible(static_cast<int>(tab), shown);
    }
}

void Workspace::chooseTool(const QString& name) {
    const ToolEntry& entry = *std::ranges::find(m_tools, name, &ToolEntry::name);
    if (name != "select")
        leaveWriting();
    m_toolName = name;
    m_canvas->setTool(entry.tool.get());
    m_canvas->setFocus();
    showToolSettings();
    showPalette();
    if (name == "symbol")
        showTab(Tab::Symbols);
    if (name == "party")
        showTab(Tab::Play);
    Q_EMIT toolChanged();
}

void Workspace::showThreads(bool all) {
    m_settings.threads = all;
    m_canvas->update();
    Q_EMIT toolChanged();
}

void Workspace::toggleSymmetry(bool ToolSettings::Symmetry::* line) {
    m_symmetryBoard.toggle(line, m_canvas->visible().centre());
    m_canvas->update();
    Q_EMIT toolChanged();
}

void Workspace::chooseStamp(const QString& path) {
    chooseTool("symbol");
    m_symbols->chooseStamp(path);
}

bool Workspace::isWriting() const {
    return m_writing && m_views->currentWidget() == m_writing;
}

WritingView& Workspace::write() {
    const Commands& commands = *m_commands;
    if (!m_writing)
        m_views->addWidget(
            m_writing = new WritingView(m_document, m_roller,
                                        {commands["make-adventure"], commands["tie-up"], commands["threads"]},
                                        commands["writing-view"]));
    if (isWriting())
        return *m_writing;
    m_writing->house(m_canvas);
    m_views->setCurrentWidget(m_writing);
    chooseTool("select");
    m_writing->focusPage();
    // Once it has its new size.
    QTimer::singleShot(0, m_canvas, &Canvas::fit);
    return *m_writing;
}

void Workspace::leaveWriting() {
    if (!isWriting())
        return;
    m_canvasPlace->addWidget(m_canvas, 1);
    m_views->setCurrentIndex(0);
    placeInTabOrder(*m_canvas);
    m_canvas->setFocus();
    QTimer::singleShot(0, m_canvas, &Canvas::fit);
    Q_EMIT toolChanged();
}

void Workspace::turnTo(Tab tab) {
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void Workspace::showTab(Tab tab) {
    leaveWriting();
    turnTo(tab);
    if (tab == Tab::Play)
        m_rollPanel->setFolded(true);
}

PlayPanel& Workspace::play() {
    showTab(Tab::Play);
    return *m_play;
}

void Workspace::editKey() {
    if (isWriting()) {
        m_writing->focusPage();
        return;
    }
    showTab(Tab::Details);
    m_details->focusName();
}

void Workspace::searchKey() {
    if (isWriting()) {
        m_writing->findBar().open();
        return;
    }
    showTab(Tab::Key);
    m_key->focusSearch();
}

void Workspace::enterDice() {
    leaveWriting();
    m_rollPanel->focusDice();
}

} // namespace pipdelve
