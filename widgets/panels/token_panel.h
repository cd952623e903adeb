#pragma once

#include "widgets/panels/side_panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace pipdelve {

class Roller;

/// The characters, and the creatures on the level in view, with what can be done to the one that is picked.
class TokenPanel final : public SidePanel {
public:
    TokenPanel(Document& document, Roller& roller);
    void addCharacter();

private:
    void refresh() override;
    void change(const QString& label, const std::function<void(Map&, Id)>& edit);
    void takeTyping(const QTreeWidgetItem& row, int column);
    void hurt();
    void fillAddMenu(QMenu& menu);
    QWidget* makeTraits();

    Roller& m_roller;
    QTreeWidget* m_list;
    QLineEdit* m_damage;
    QPushButton* m_split = nullptr;
    QPushButton* m_remove = nullptr;
    QWidget* m_traits = nullptr;
    QComboBox* m_light = nullptr;
    QCheckBox* m_trait = nullptr; ///< a character sees in the dark, and a creature is hidden
};

} // namespace pipdelve
