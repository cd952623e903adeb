#pragma once

#include "core/adventure/premise.h"
#include "widgets/panels/side_panel.h"

class QAction;
class QBoxLayout;
class QLabel;

namespace pipdelve {

class OptionsForm;
class Roller;
class TextBox;

/// The level's adventure: its brief, and its premise to read, rewrite and reroll part by part.
class StoryPanel : public SidePanel {
public:
    struct Actions {
        QAction* make;
        QAction* tieUp;
        QAction* threads;
    };
    StoryPanel(Document& document, Roller& roller, const Actions& actions);

    void showOnlyRumours(bool only);

private:
    using Words = std::function<QString&(Adventure&)>;

    void refresh() override;
    QWidget* makePremise();
    /// A heading with its button to reroll. Returns where the part's boxes go.
    QBoxLayout* addPart(QBoxLayout& page, const QString& name, const QString& title,
                        std::optional<PremisePart> part);
    void addBox(QBoxLayout& part, const QString& name, const QString& title, const Words& words,
                int faction = 0);
    void addBox(QBoxLayout& part, const QString& name, const QString& title,
                const std::function<QString(Adventure)>& read,
                const std::function<void(Adventure&, const QString&)>& write);
    void changeBrief(const Options& options);

    Roller& m_roller;
    OptionsForm* m_brief;
    QWidget* m_offer;
    QWidget* m_tools;
    QWidget* m_premise = nullptr;
    QWidget* m_rivals = nullptr;
    QWidget* m_rumours = nullptr;
    QLabel* m_status;
    bool m_onlyRumours = false;
    std::vector<TextBox*> m_boxes;
};

} // namespace pipdelve
