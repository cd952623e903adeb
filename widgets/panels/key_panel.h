#pragma once

#include "widgets/writing/outline.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QMenu;

namespace pipdelve {

/// Every area of the level, in step with the selection. A search looks through all text on all levels.
class KeyPanel : public SidePanel {
    Q_OBJECT
public:
    /// `menu` holds what can be done to the key as a whole.
    KeyPanel(Document& document, QMenu* menu);
    void focusSearch();

Q_SIGNALS:
    void editWanted();
    void sectionWanted(const pipdelve::Leaf& section);

private:
    void refresh() override;
    void listSections(const QString& sought);
    void listLabels(const QString& sought);
    void followSelection();
    void open(const QListWidgetItem* item);

    QLineEdit* m_search;
    QListWidget* m_list;
    std::vector<Leaf> m_sections; ///< that are listed
};

} // namespace pipdelve
