#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/players_window.h"
#include "widgets/procedures/desk.h"
#include "widgets/roller.h"
#include "widgets/tools/symmetry_board.h"
#include "widgets/tools/toolbox.h"

class QBoxLayout;
class QStackedLayout;
class QStackedWidget;
class QTabWidget;

namespace pipdelve {

class Commands;
class DetailsPanel;
class KeyPanel;
class PlayPanel;
class RollPanel;
class SettingsBar;
class SymbolPalette;
class WritingView;

/// The canvas with its tools, and the panels beside it.
class Workspace : public QWidget {
    Q_OBJECT
public:
    enum class Tab { Log, Story, Key, Details, Symbols, Palette, Play, Check, History };

    Workspace(Document& document, Roller& roller);
    /// The panels show some of the commands as buttons, so they come after those.
    void addPanels(const Commands& commands);

    Canvas& canvas() const { return *m_canvas; }
    PlayersWindow& players() { return m_players; }
    /// With its tab in front.
    PlayPanel& play();
    const Desks& desks() const { return m_desks; }
    const Toolbox& tools() const { return m_tools; }
    QString toolName() const { return m_toolName; }
    void chooseTool(const QString& name);

    bool showsThreads() const { return m_settings.threads; }
    void showThreads(bool all);

    const ToolSettings::Symmetry& symmetry() const { return m_settings.symmetry; }
    void toggleSymmetry(bool ToolSettings::Symmetry::* line);
    void chooseStamp(const QString& path);

    bool isWriting() const;
    /// Gives the window to the key, with the canvas small beside it.
    WritingView& write();
    void leaveWriting();

    void showTab(Tab tab);
    void editKey();
    void searchKey();
    void enterDice();

Q_SIGNALS:
    void toolChanged();

private:
    void matchToolsToMap();
    void showToolSettings();
    void showPalette();
    void turnTo(Tab tab);

    Document& m_document;
    Roller& m_roller;
    PlayersWindow m_players;
    ToolSettings m_settings;
    Toolbox m_tools;
    Desks m_desks;
    std::unique_ptr<Tool> m_partyBoard;
    std::unique_ptr<Tool> m_threadBoard;
    std::unique_ptr<Tool> m_tokenBoard;
    SymmetryBoard m_symmetryBoard{m_document, m_settings};
    SymbolPalette* m_symbols = nullptr;
    QStackedWidget* m_palettes = nullptr; ///< each under the name of its procedure
    QString m_toolName;
    Canvas* m_canvas;
    SettingsBar* m_settingsBar;
    QTabWidget* m_tabs;
    RollPanel* m_rollPanel = nullptr;
    KeyPanel* m_key = nullptr;
    PlayPanel* m_play = nullptr;
    DetailsPanel* m_details = nullptr;
    const Commands* m_commands = nullptr;
    QStackedLayout* m_views = nullptr;
    QBoxLayout* m_canvasPlace = nullptr;
    WritingView* m_writing = nullptr; ///< made when it is first wanted
};

} // namespace pipdelve
