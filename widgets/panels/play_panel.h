#pragma once

#include "widgets/panels/side_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace pipdelve {

class Roller;

/// The clock, the lights, food and water, the cards, and the journal of what has happened.
class PlayPanel : public SidePanel {
public:
    /// `actions` are shown as buttons: the first row starts play, and the second passes time and draws cards.
    PlayPanel(Document& document, Roller& roller, const QList<QList<QAction*>>& actions);

private:
    void refresh() override;
    void change(const QString& label, const std::function<void(Game&)>& edit);
    void changeLight(const std::function<void(Light&, const Game&)>& edit);
    QCheckBox* flag(const QString& name, const QString& title, const std::function<bool&(Game&)>& member);
    QWidget* makeLights();
    QWidget* makeLightControls();
    QWidget* makeSupplies();

    Roller& m_roller;
    QListWidget* m_lights;
    std::vector<std::function<void(Game)>> m_refreshers;
};

} // namespace pipdelve
