#pragma once

#include "app/menus.h"
#include "app/safety_net.h"

#include "widgets/dialogs/start_dialog.h"
#include <QMainWindow>

class QComboBox;
class QStackedWidget;

namespace pipdelve {

class StartPage;

/// Only wiring: the start page or the workspace, under the menus and the tool bars.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Canvas& canvas() { return m_workspace->canvas(); }
    PlayersWindow& players() { return m_workspace->players(); }
    bool open(const QString& path) { return m_files.open(path); }

    SafetyNet& safetyNet() { return m_safetyNet; }
    void showPlayers();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addToolBars();
    void addStatusBar();
    void connectStartPage();
    /// A new map, and its first roll unless `generator` is empty.
    void start(const QString& generator, const std::optional<Start>& how);
    bool startOn(const LevelKind& kind, const QString& name);
    void startBuilding();
    void startHexMap();
    void rollAdventure();
    void showPage(QWidget* page);
    void refresh();
    void tell(const QString& message, bool refusal);

    Document m_document;
    SafetyNet m_safetyNet;
    Roller m_roller;
    Files m_files;
    Commands m_commands;
    QStackedWidget* m_pages;
    StartPage* m_start;
    Workspace* m_workspace;
    QComboBox* m_levels;
    Editor m_editor;
};

} // namespace pipdelve
