#pragma once

#include "widgets/panels/side_panel.h"
#include "widgets/roller.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

class QToolButton;

namespace pipdelve {

class Desks;
class FallenDice;
class OptionsForm;

/// The generator, the large button, the dice as they fell and what they mean.
class RollPanel : public SidePanel {
public:
    /// `actions` are shown as buttons under the large one.
    RollPanel(Document& document, Roller& roller, const Desks& desks, const QList<QAction*>& actions);

    void focusDice();
    /// Down to the generator and the buttons, to leave the room to writing. A roll unfolds it.
    void setFolded(bool folded);

private:
    void refresh() override;
    QWidget* makeOptions();

    Roller& m_roller;
    const Desks& m_desks;
    QComboBox* m_generators;
    QPushButton* m_roll;
    QPushButton* m_another;
    QPushButton* m_board;
    FallenDice* m_fallen;
    QLabel* m_sentence;
    QLineEdit* m_dice;
    QLineEdit* m_seed;
    QCheckBox* m_waits;
    QLabel* m_wanted;
    OptionsForm* m_form;
    QWidget* m_lower;
    QToolButton* m_fold;
    QLabel* m_tooLate;
    QPushButton* m_again;
};

} // namespace pipdelve
