#pragma once

#include "widgets/panels/story_panel.h"
#include "widgets/writing/outline.h"

class QBoxLayout;
class QScrollArea;
class QStackedWidget;

namespace pipdelve {

class FindBar;

/// The window given over to the key: one entry or section at a time, beside the outline and a small map.
class WritingView : public QWidget {
public:
    WritingView(Document& document, Roller& roller, const StoryPanel::Actions& actions, QAction* leave);

    /// Takes the canvas in, until it is given another parent.
    void house(QWidget* canvas);
    Outline& outline() const { return *m_outline; }
    FindBar& findBar() const { return *m_find; }
    /// The title if it has none yet, and otherwise the first text.
    void focusPage();

private:
    void showCurrent();

    Document& m_document;
    Outline* m_outline;
    QBoxLayout* m_mapPlace;
    QStackedWidget* m_pages;
    QScrollArea* m_scroll;
    StoryPanel* m_story;
    FindBar* m_find;
    std::optional<Leaf> m_builtFor;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
