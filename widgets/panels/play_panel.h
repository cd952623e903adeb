#pragma once

#include "widgets/panels/side_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;
class QTabWidget;

namespace pipdelve {

class HerePanel;
class PlayersWindow;
class Roller;
class TokenPanel;

/// Where the party is; the tokens; the clock, the lights, food and water and the cards; and the journal.
class PlayPanel : public SidePanel {
public:
    /// `actions` are shown as buttons: the first row starts play, and the second passes time and draws cards.
    PlayPanel(Document& document, Roller& roller, PlayersWindow& players,
              const QList<QList<QAction*>>& actions);

    HerePanel& here() const { return *m_here; }
    void addCharacter();
    void askForNote();

private:
    void refresh() override;
    void change(const QString& label, const std::function<void(Game&)>& edit);
    void changeLight(const std::function<void(Light&, const Game&)>& edit);
    QCheckBox* flag(const QString& name, const QString& title, const std::function<bool&(Game&)>& member);
    QWidget* makeLights();
    QWidget* makeLightControls();
    QWidget* makeSupplies();
    QWidget* makeRules();
    QWidget* makeJournal();

    Roller& m_roller;
    HerePanel* m_here;
    TokenPanel* m_tokens;
    QTabWidget* m_pages;
    QListWidget* m_lights;
    std::vector<std::function<void(Game)>> m_refreshers;
};

} // namespace pipdelve
