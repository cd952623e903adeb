#include "app/main_window.h"

#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/map/land.h"
#include "core/rolling/adventuring.h"
#include "widgets/canvas/notice.h"
#include "widgets/controls.h"
#include "widgets/panels/start_page.h"

#include <QCloseEvent>
#include <QDropEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace pipdelve {

MainWindow::MainWindow()
    : m_safetyNet(m_document, this), m_roller(m_document, this), m_files(m_document, this), m_commands(*this),
      m_pages(new QStackedWidget), m_start(new StartPage), m_workspace(new Workspace(m_document, m_roller)),
      m_levels(
          comboBox({}, 0, [this](int index) { m_document.setLevel(m_document.map().levels().at(index)); })),
      m_editor{this,
               &m_document,
               &m_roller,
               m_workspace,
               &m_files,
               [this](const QString& message) { tell(message, false); },
               [this] { showPage(m_start); }} {
    for (const auto addMenu : {addFileMenu, addEditMenu, addArrangeMenu, addRollMenu, addToolsMenu,
                               addMapMenu, addStoryMenu, addLevelMenu, addPlayMenu, addViewMenu, addHelpMenu})
        addMenu(m_commands, m_editor);
    m_workspace->addPanels(m_commands);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    addToolBars();
    addStatusBar();
    connectStartPage();

    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::levelChanged})
        connect(&m_document, signal, this, &MainWindow::refresh);
    connect(&m_roller, &Roller::setupChanged, this, &MainWindow::refresh);
    connect(m_workspace, &Workspace::toolChanged, this, &MainWindow::refresh);
    connect(m_commands["players"], &QAction::triggered, this, &MainWindow::refresh);
    for (const QAction* title : menuBar()->actions())
        connect(title->menu(), &QMenu::aboutToShow, this, &MainWindow::refresh);
    connect(&m_document, &Document::replaced, this, [this] { showPage(m_workspace); });
    connect(&m_document, &Document::refused, this, [this](const QString& message) { tell(message, true); });
    connect(&m_files, &Files::levelImported, this, [this] { showPage(m_workspace); });
    setAcceptDrops(true);
    connect(&m_document, &Document::told, this, m_editor.tell);
    connect(&m_files, &Files::saved, this, m_editor.tell);
    connect(&canvas(), &Canvas::menuWanted, this, [this](const Pointer& pointer, const QPoint& place) {
        QMenu menu(this);
        fillContextMenu(menu, m_commands, m_editor, pointer);
        menu.exec(place);
    });

    if (!restoreGeometry(QSettings().value("window").toByteArray()))
        resize(QSize(1500, 950).boundedTo(screen()->availableSize() - QSize(0, 30)));
    showPage(m_start);
}

/// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    delete m_pages;
}

void MainWindow::addToolBars() {
    QToolBar* top = addToolBar(Text::tr("Map"));
    m_commands.addTo(*top, {"new",          "open",    "save", "export",   "tonight",         "",
                            "undo",         "redo",    "",     "zoom-out", "zoom-in",         "fit",
                            "player-view",  "players", "",     "symmetry", "symmetry-across", "",
                            "writing-view", "tables",  "odds", ""});
    for (const char* id : {"export", "writing-view", "tables", "odds"})
        qobject_cast<QToolButton*>(top->widgetForAction(m_commands[id]))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_levels->setObjectName("levels");
    m_levels->setAccessibleName(Text::tr("Level"));
    m_levels->setMinimumContentsLength(12);
    m_levels->setFocusPolicy(Qt::TabFocus);
    top->addWidget(m_levels);
    auto* more = new QToolButton;
    more->setText(Text::tr("Add a level"));
    more->setToolTip(more->text());
    more->setIcon(iconNamed("add"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->addActions({m_commands["level-above"], m_commands["level-below"]});
    top->addWidget(more);

    auto* strip = new QToolBar(Text::tr("Tools"));
    addToolBar(Qt::LeftToolBarArea, strip);
    for (const ToolEntry& entry : m_workspace->tools()) {
        if (entry.name == "rectangle" || entry.name == "tunnel" || entry.name == "wall" ||
            entry.name == "party")
            strip->addSeparator();
        strip->addAction(m_commands["tool-" + entry.name]);
    }
    for (QToolBar* bar : {top, strip}) {
        bar->setMovable(false);
        for (QToolButton* each : bar->findChildren<QToolButton*>())
            each->setFocusPolicy(Qt::TabFocus);
        bar->setIconSize({22, 22});
        bar->toggleViewAction()->setVisible(false);
    }
    // Every tool is in reach on a screen that is 768 pixels high.
    strip->layout()->setSpacing(0);
    strip->setIconSize({20, 20});
}

void MainWindow::addStatusBar() {
    QLabel* hint = plainLabel();
    hint->setObjectName("hint");
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    connect(&canvas(), &Canvas::hintChanged, hint, &QLabel::setText);
    QLabel* unsafe = plainLabel(Text::tr("⚠ No recovery after a crash: save often"));
    unsafe->setObjectName("unsafe");
    unsafe->setWordWrap(false);
    unsafe->setStyleSheet("background: #9c2a1c; color: white; padding: 0 6px;");
    statusBar()->addPermanentWidget(unsafe);
    unsafe->hide();
    connect(&m_safetyNet, &SafetyNet::failing, unsafe, [this, unsafe](const QString& cause) {
        unsafe->setVisible(!cause.isEmpty());
        unsafe->setToolTip(plainTip(cause));
        if (!cause.isEmpty())
            tell(Text::tr("Your changes are not being kept for recovery. %1").arg(cause), true);
    });
}

void MainWindow::connectStartPage() {
    m_start->setRecentFiles(Files::recent());
    connect(&m_files, &Files::recentChanged, m_start, [this] { m_start->setRecentFiles(Files::recent()); });
    connect(m_start, &StartPage::openWanted, this, [this] { m_files.open(); });
    connect(m_start, &StartPage::fileChosen, this, &MainWindow::open, Qt::QueuedConnection);
    connect(m_start, &StartPage::exampleChosen, &m_files, &Files::startExample);
    connect(m_start, &StartPage::backWanted, this, [this] { showPage(m_workspace); });
    connect(m_start, &StartPage::generatorChosen, this,
            [this](const QString& name) { start(name, std::nullopt); });
    connect(m_start, &StartPage::buildingWanted, this, &MainWindow::startBuilding);
    connect(m_start, &StartPage::hexMapWanted, this, &MainWindow::startHexMap);
    connect(m_start, &StartPage::adventureWanted, this, &MainWindow::rollAdventure);
    connect(m_start, &StartPage::optionsWanted, this, [this](const QString& name) {
        if (const auto how = askHowToStart(
                this, generatorNamed(name),
                {m_start->optionsFor(generatorNamed(name), m_roller.optionsUnder(name, m_start->brief())),
                 {},
                 m_roller.waitsForDice()}))
            start(name, how);
    });
}

void MainWindow::start(const QString& generator, const std::optional<Start>& how) {
    if (!m_files.startBlank())
        return;
    m_workspace->chooseTool(generator.isEmpty() ? "rectangle" : "select");
    m_roller.setBrief(m_start->brief());
    if (generator.isEmpty())
        return;
    m_roller.setGenerator(generator);
    m_roller.setOptions(m_start->optionsFor(m_roller.generator(), m_roller.options()));
    if (how) {
        m_roller.setOptions(how->options);
        m_roller.setWaitsForDice(how->waitsForDice);
        if (!how->seed.isEmpty())
            m_roller.setSeed(how->seed);
    }
    m_roller.rollNext();
    canvas().fit();
}

bool MainWindow::startOn(const LevelKind& kind, const QString& name) {
    if (!m_files.startBlank())
        return false;
    Map map = m_document.map();
    map.put(Level{.id = map.levels().front(), .name = name, .kind = kind});
    m_document.reset(map, {});
    m_roller.setBrief(m_start->brief());
    return true;
}

void MainWindow::startBuilding() {
    if (startOn(Dungeon{.standing = Standing::Ground}, Text::tr("Ground floor")))
        m_workspace->chooseTool("rectangle");
}

void MainWindow::startHexMap() {
    if (!startOn(Wilderness(), Text::tr("Wilderness")))
        return;
    m_roller.setGenerator(firstGenerator(true).info().name);
    m_workspace->chooseTool("terrain");
    canvas().fitTo(Box::around({}, 6 * HexGrid::across));
}

void MainWindow::rollAdventure() {
    if (!m_files.startBlank())
        return;
    const Map& map = m_document.map();
    const Generator& generator = generatorFor(m_start->brief(), map.kit(), map.settings().seed);
    m_roller.setGenerator(generator.info().name);
    m_roller.setOptions(m_start->optionsFor(generator, startingOptions(generator, true)));
    m_roller.setWaitsForDice(false);
    m_roller.rollToEnd();
    m_workspace->showTab(Workspace::Tab::Story);
    canvas().fit();
}

void MainWindow::showPage(QWidget* page) {
    const bool map = page == m_workspace;
    if (map)
        m_start->setHasMap(true);
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->setVisible(map);
    statusBar()->setVisible(map);
    m_pages->setCurrentWidget(page);
    if (map) {
        layout()->activate();
        m_workspace->chooseTool("select");
        canvas().fit();
    }
    refresh();
}

void MainWindow::refresh() {
    const bool mapInView = m_pages->currentWidget() == m_workspace;
    m_commands.refresh(mapInView, {"new", "open", "quit", "manual", "shortcuts", "language", "about"});
    const Map& map = m_document.map();
    for (const ToolEntry& entry : m_workspace->tools())
        m_commands["tool-" + entry.name]->setVisible(
            suitsLevel(entry.name, isWilderness(map, m_document.level())));
    // Qt takes "[*]" for the place of the mark of unsaved work, unless it is doubled.
    setWindowTitle(mapInView ? titleOf(map).simplified().replace("[*]", "[*][*]") + "[*] — Pipdelve"
                             : "Pipdelve");
    setWindowModified(mapInView && m_document.isModified());
    m_levels->clear();
    for (const Id level : map.levels())
        m_levels->addItem(excerpt(map.get<Level>(level).name));
    m_levels->setCurrentIndex(positionOf(map, m_document.level()));
}

void MainWindow::showPlayers() {
    if (m_pages->currentWidget() == m_workspace)
        m_commands["players"]->trigger();
    else
        m_workspace->players().openBeside(*this);
}

void MainWindow::tell(const QString& message, bool refusal) {
    showNotice(canvas(), message, refusal);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, because a question asked in mid-drop would hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayLeave());
    if (!event->isAccepted())
        return;
    QSettings().setValue("window", saveGeometry());
    m_workspace->players().close();
}

} // namespace pipdelve
