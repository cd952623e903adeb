#include "widgets/panels/details_panel.h"

#include "core/base/text.h"
#include "core/edit/doors.h"
#include "widgets/controls.h"
#include "widgets/writing/format_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace pipdelve {

DetailsPanel::DetailsPanel(Document& document)
    : SidePanel(document), m_formats(new FormatBar(*this, RichBox::Pictures::No)), m_scroll(scrolling()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_formats);
    column->addWidget(m_scroll);
    connect(&document, &Document::selectionChanged, this, &DetailsPanel::invalidate);
}

void DetailsPanel::focusName() {
    if (auto* name = m_scroll->widget()->findChild<QLineEdit*>("name")) {
        name->setFocus();
        name->selectAll();
    }
}

void DetailsPanel::refresh() {
    // The controls are made anew only when other ones are needed, so typing is never interrupted.
    std::vector<std::pair<Id, int>> kinds;
    for (const Id id : document().selection()) {
        const Space* space = map().find<Space>(id);
        const Feature* feature = map().find<Feature>(id);
        kinds.emplace_back(id, (space && space->room() ? 1 : 0) + (doorOf(map(), id) ? 2 : 0) +
                                   (feature ? 4 * (1 + static_cast<int>(feature->form.index())) : 0));
    }
    if (!kinds.empty() && map().find<Feature>(kinds.front().first) && document().selectedPlace() != Id::None)
        kinds.front().second += 32 * static_cast<int>(document().selectedPlace());
    if (kinds != m_builtFor) {
        m_builtFor = kinds;
        m_refreshers.clear();
        m_formats->setVisible(document().selectedPlace() != Id::None);
        showForm(*m_scroll, 6, [&](QBoxLayout& wide, QFormLayout& rows) {
            const DetailsForm form{document(), wide, rows, m_refreshers};
            if (kinds.empty())
                wide.addWidget(noteLabel(Text::tr(
                    "Click an area to read and write its entry in the key, or a door or symbol to change it.")));
            if (kinds.size() > 1)
                wide.addWidget(
                    plainLabel(Text::tr("%n thing(s) selected", nullptr, static_cast<int>(kinds.size()))));
            if (const Id space = document().selectedPlace(); space != Id::None)
                addKeyFields(form, space);
            addProperties(form, document().selection());
        });
    }
    for (const auto& show : m_refreshers)
        show();
}

} // namespace pipdelve
