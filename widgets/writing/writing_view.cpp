#include "widgets/writing/writing_view.h"

#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/render/lettering.h"
#include "widgets/controls.h"
#include "widgets/writing/find_bar.h"
#include "widgets/writing/format_bar.h"
#include "widgets/writing/section_fields.h"

#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace pipdelve {
namespace {

/// Words are written in the face in which they will be printed, and at a size to read for an hour.
void setInBookFace(QWidget& page) {
    QFont font(fontOf(Face::Regular).family());
    font.setPointSizeF(QApplication::font().pointSizeF() * 1.4);
    for (QTextEdit* box : page.findChildren<QTextEdit*>())
        box->setFont(font);
    font.setBold(true);
    for (QLineEdit* line : page.findChildren<QLineEdit*>(QRegularExpression("^(name|section-title)$")))
        line->setFont(font);
}

} // namespace

WritingView::WritingView(Document& document, Roller& roller, const StoryPanel::Actions& actions,
                         QAction* leave)
    : m_document(document), m_outline(new Outline(document)), m_mapPlace(new QVBoxLayout),
      m_pages(new QStackedWidget), m_scroll(scrolling()), m_story(new StoryPanel(document, roller, actions)),
      m_find(new FindBar(document, *m_outline, *m_pages)) {
    setObjectName("writing");
    m_pages->addWidget(m_scroll);
    m_pages->addWidget(m_story);
    setInBookFace(*m_story);
    auto* map = new QWidget;
    map->setLayout(m_mapPlace);
    m_mapPlace->setContentsMargins(0, 0, 0, 0);
    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(map);
    side->addWidget(m_outline);
    side->setChildrenCollapsible(false);
    side->setSizes({1000, 1000});

    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 2, 6, 0);
    top->addWidget(new FormatBar(*this, RichBox::Pictures::Yes), 1);
    QPushButton* find = button(Text::tr("Find and replace"), [this] { m_find->open(); });
    find->setObjectName("open-find");
    top->addWidget(find);
    top->addWidget(button(Text::tr("Back to the map"), [leave] { leave->trigger(); }));
    auto* desk = new QWidget;
    auto* column = new QVBoxLayout(desk);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    column->addWidget(m_find);

    auto* halves = new QSplitter;
    halves->addWidget(side);
    halves->addWidget(desk);
    halves->setChildrenCollapsible(false);
    halves->setSizes({1000, 2000});
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->addWidget(halves);
    connect(m_outline, &Outline::currentChanged, this, &WritingView::showCurrent);
    connect(m_outline, &Outline::sectionAdded, this, &WritingView::focusPage);
}

void WritingView::house(QWidget* canvas) {
    m_mapPlace->addWidget(canvas);
}

void WritingView::focusPage() {
    const QWidget* page = m_pages->currentWidget();
    auto* title = page->findChild<QLineEdit*>(m_outline->current().section ? "section-title" : "name");
    QWidget* first =
        title && title->text().isEmpty() ? static_cast<QWidget*>(title) : page->findChild<QTextEdit*>();
    (first ? first : m_outline)->setFocus();
}

void WritingView::showCurrent() {
    const Leaf leaf = m_outline->current();
    const Aside aside = leaf.section ? asidesOf(m_document.map(), leaf.owner).at(*leaf.section) : Aside();
    m_pages->setCurrentWidget(isOfPremise(aside) ? static_cast<QWidget*>(m_story) : m_scroll);
    if (isOfPremise(aside)) {
        m_story->showOnlyRumours(aside.topic == rumoursTopic);
        m_builtFor.reset();
        return;
    }
    // The controls are made anew only for another leaf, so typing is never interrupted.
    if (std::exchange(m_builtFor, leaf) != leaf) {
        m_refreshers.clear();
        showForm(*m_scroll, 12, [&](QBoxLayout& wide, QFormLayout& rows) {
            const DetailsForm form{m_document, wide, rows, m_refreshers};
            if (leaf.section)
                addSectionFields(form, leaf, [this](const Leaf& moved) { m_outline->choose(moved); });
            else if (leaf.place != Id::None)
                addKeyFields(form, leaf.place);
            else
                wide.addWidget(noteLabel(
                    Text::tr("There is nothing to write in yet. Add a section, or roll or draw an area.")));
        });
    }
    for (const auto& show : m_refreshers)
        show();
    setInBookFace(*m_scroll);
}

} // namespace pipdelve
