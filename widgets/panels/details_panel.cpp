#include "widgets/panels/details_panel.h"

#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/map/outdoors.h"
#include "widgets/controls.h"
#include "widgets/writing/format_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace pipdelve {

namespace {

/// All that decides which controls it has. A thing may change in kind and keep its id, as an outside door
/// does when a room is built before it.
int kindOfThing(const Map& map, Id id) {
    const Space* space = map.find<Space>(id);
    const Feature* feature = map.find<Feature>(id);
    int kind = feature ? 1 + static_cast<int>(feature->form.index()) : 0;
    for (const bool trait : {space != nullptr, space && space->room(), map.find<Exit>(id) != nullptr,
                             map.find<Hex>(id) != nullptr, doorOf(map, id).has_value(), isInWall(map, id),
                             feature && feature->window(), feature && feature->tracing,
                             space && isInBuilding(map, *space), feature && feature->leadsTo == Id::None})
        kind = 2 * kind + (trait ? 1 : 0);
    return kind;
}

} // namespace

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
    for (const Id id : document().selection())
        kinds.emplace_back(id, kindOfThing(map(), id));
    if (!kinds.empty())
        kinds.emplace(kinds.begin(), document().selectedPlace(), 0);
    if (kinds != m_builtFor) {
        m_builtFor = kinds;
        m_refreshers.clear();
        m_formats->setVisible(document().selectedPlace() != Id::None);
        showForm(*m_scroll, 6, [&](QBoxLayout& wide, QFormLayout& rows) {
            const DetailsForm form{document(), wide, rows, m_refreshers};
            if (kinds.empty())
                wide.addWidget(noteLabel(Text::tr(
                    "Click an area to read and write its entry in the key, or a door or symbol to change it.")));
            if (const auto count = static_cast<int>(document().selection().size()); count > 1)
                wide.addWidget(plainLabel(Text::tr("%n thing(s) selected", nullptr, count)));
            if (const Id space = document().selectedPlace(); space != Id::None)
                addKeyFields(form, space);
            addProperties(form, document().selection());
        });
    }
    for (const auto& show : m_refreshers)
        show();
}

} // namespace pipdelve
