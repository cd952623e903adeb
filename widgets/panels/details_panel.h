#pragma once

#include "widgets/panels/side_panel.h"

class QBoxLayout;
class QFormLayout;
class QScrollArea;

namespace pipdelve {

/// A form being filled with controls. Each control comes with a function that shows the map's value in it.
struct DetailsForm {
    Document& document;
    QBoxLayout& wide; ///< for what takes the whole width, above the rows
    QFormLayout& rows;
    std::vector<std::function<void()>>& refreshers;
};

/// Name, texts and number of one space.
void addKeyFields(const DetailsForm& form, Id space);
/// Whatever the selected things have in common.
void addThreadFields(const DetailsForm& form, Id area);
/// Its note, its trap and its opener.
void addDoorFields(const DetailsForm& form, Id way);
void addProperties(const DetailsForm& form, const Things& things);
/// Those of hexes, places and routes, which `addProperties()` includes.
void addLandProperties(const DetailsForm& form, const Things& things);

/// The key entry and the properties of the selection.
class DetailsPanel : public SidePanel {
public:
    explicit DetailsPanel(Document& document);
    void focusName();

private:
    void refresh() override;

    QWidget* m_formats;
    QScrollArea* m_scroll;
    std::optional<std::vector<std::pair<Id, int>>> m_builtFor;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
