#pragma once

#include "widgets/panels/side_panel.h"

class QListWidget;
class QToolButton;

namespace pipdelve {

/// Something that is written in: an entry of the key, or a section.
struct Leaf {
    Id place = Id::None;
    Id owner = Id::None; ///< of a section: its level, or none for the whole file
    std::optional<std::size_t> section;
    bool operator==(const Leaf&) const = default;
};

/// Those of the file and of one level, in the order in which they are printed.
std::vector<Leaf> leavesOf(const Map& map, Id level);
/// Its title and its words.
QString plainTextOf(const Map& map, const Leaf& leaf);

/// The list of all that is written for the level, in step with the selection, and the buttons that add,
/// move and delete sections.
class Outline : public SidePanel {
    Q_OBJECT
public:
    explicit Outline(Document& document);

    const Leaf& current() const { return m_current; }
    void choose(const Leaf& leaf);
    void addSection(std::optional<PropKind> prop);

Q_SIGNALS:
    void currentChanged();
    void sectionAdded();

private:
    void refresh() override;
    void shiftSection(bool later);
    void deleteSection();

    QListWidget* m_list;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    QToolButton* m_delete = nullptr;
    std::vector<Leaf> m_leaves;
    Leaf m_current;
};

} // namespace pipdelve
