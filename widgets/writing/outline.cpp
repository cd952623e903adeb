#include "widgets/writing/outline.h"

#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "core/map/story_words.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

namespace pipdelve {
namespace {

QString lineFor(const Map& map, const Leaf& leaf) {
    if (!leaf.section)
        return excerpt(headingOf(map, leaf.place));
    const Aside aside = asidesOf(map, leaf.owner).at(*leaf.section);
    const QString title =
        aside.title.trimmed().isEmpty() ? Text::tr("Untitled section") : excerpt(shownText(map, aside.title));
    const QString kind = joined({aside.prop ? Text::tr("prop") : QString(),
                                 leaf.owner == Id::None ? Text::tr("whole file") : QString()},
                                ", ");
    return kind.isEmpty() ? title : QString("%1 (%2)").arg(title, kind);
}

} // namespace

std::vector<Leaf> leavesOf(const Map& map, Id level) {
    std::vector<Leaf> leaves;
    const auto addSections = [&](Id owner, bool afterKey) {
        const std::vector<Aside> asides = asidesOf(map, owner);
        for (std::size_t i = 0; i < asides.size(); ++i)
            if (asides[i].afterKey == afterKey)
                leaves.push_back({Id::None, owner, i});
    };
    addSections(Id::None, false);
    addSections(level, false);
    for (const Id place : keyedOn(map, level))
        leaves.push_back({place});
    addSections(level, true);
    addSections(Id::None, true);
    return leaves;
}

QString plainTextOf(const Map& map, const Leaf& leaf) {
    if (!leaf.section)
        return wholeNote(map, leaf.place);
    const Aside aside = asidesOf(map, leaf.owner).at(*leaf.section);
    QStringList lines = aside.lines;
    if (aside.topic == storyTopic)
        lines = textsOf(storyLinesOf(map, leaf.owner)) << adventureOn(map, leaf.owner)->scheme.notice;
    if (aside.topic == rumoursTopic)
        lines = textsOf(rumoursOf(*adventureOn(map, leaf.owner)));
    return shownText(map, aside.title + '\n' + lines.join('\n'));
}

Outline::Outline(Document& document) : SidePanel(document), m_list(new QListWidget) {
    m_list->setObjectName("outline");
    m_list->setAccessibleName(Text::tr("Sections and entries"));
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    const auto add = [&](const QString& name, const QString& text, const QString& tip,
                         const std::function<void()>& pressed) {
        auto* each = new QToolButton;
        each->setObjectName(name);
        each->setText(text);
        each->setAccessibleName(tip);
        each->setToolTip(tip);
        connect(each, &QToolButton::clicked, this, pressed);
        row->addWidget(each);
        return each;
    };
    add("add-section", Text::tr("New section"), Text::tr("A text of your own, such as an introduction"),
        [this] { addSection(std::nullopt); });
    add("add-prop", Text::tr("New prop"),
        Text::tr("A letter or the like, to cut out and hand to the players"),
        [this] { addSection(PropKind::Letter); });
    row->addStretch();
    m_earlier =
        add("section-earlier", "↑", Text::tr("Print this section earlier"), [this] { shiftSection(false); });
    m_later = add("section-later", "↓", Text::tr("Print this section later, or after the key"),
                  [this] { shiftSection(true); });
    m_delete = add("section-delete", "×", Text::tr("Delete this section"), [this] { deleteSection(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int place) {
        if (place >= 0)
            choose(Leaf(m_leaves.at(place)));
    });
    connect(&document, &Document::levelChanged, this, &Outline::invalidate);
    connect(&document, &Document::selectionChanged, this, &Outline::invalidate);
}

void Outline::choose(const Leaf& leaf) {
    m_current = leaf;
    if (leaf.section)
        document().select({});
    else
        document().reveal(leaf.place);
    refresh();
}

void Outline::refresh() {
    const QSignalBlocker quiet(m_list);
    const Id level = document().level();
    m_leaves = leavesOf(map(), level);
    std::erase_if(m_leaves, [&](const Leaf& leaf) {
        const Hex* hex = map().find<Hex>(leaf.place);
        return hex && hex->id != document().selectedPlace() && !holdsSomething(map(), *hex);
    });
    if (keyOf(map(), document().selectedPlace()))
        m_current = {document().selectedPlace()};
    if (std::ranges::count(m_leaves, m_current) == 0)
        m_current =
            m_leaves.empty()
                ? Leaf()
                : m_leaves.at(std::clamp<std::ptrdiff_t>(m_list->currentRow(), 0, std::ssize(m_leaves) - 1));
    while (m_list->count() > std::ssize(m_leaves))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(m_leaves); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(lineFor(map(), m_leaves[row]));
        QFont font = m_list->font();
        font.setBold(m_leaves[row].section.has_value());
        item->setFont(font);
        if (m_leaves[row] == m_current)
            m_list->setCurrentRow(row);
    }
    const std::vector<Aside> asides = asidesOf(map(), m_current.owner);
    const Aside* own = m_current.section ? &asides.at(*m_current.section) : nullptr;
    m_earlier->setEnabled(own && (own != &asides.front() || own->afterKey));
    m_later->setEnabled(own && (own != &asides.back() || !own->afterKey));
    m_delete->setEnabled(own && !isOfPremise(*own));
    Q_EMIT currentChanged();
}

void Outline::addSection(std::optional<PropKind> prop) {
    const Id level = document().level();
    std::size_t index = 0;
    // A section follows the one in hand. Props come after the key.
    if (!document().apply(Text::tr("Add a section"), [&](Map& draft) {
            changeAsides(draft, level, [&](std::vector<Aside>& asides) {
                const bool follows = m_current.section && m_current.owner == level && !prop;
                index = follows
                            ? *m_current.section + 1
                            : (prop ? asides.size() : std::ranges::count(asides, false, &Aside::afterKey));
                asides.insert(asides.begin() + static_cast<std::ptrdiff_t>(index),
                              {.title = prop && draft.find<Space>(m_current.place)
                                            ? Text::tr("Found in %1").arg(referenceTo(m_current.place))
                                            : QString(),
                               .afterKey = follows ? asides[index - 1].afterKey : prop.has_value(),
                               .prop = prop});
            });
        }))
        return;
    choose({Id::None, level, index});
    Q_EMIT sectionAdded();
}

void Outline::shiftSection(bool later) {
    Leaf moved = m_current;
    document().apply(Text::tr("Move a section"), [&](Map& draft) {
        moved.section = shiftAside(draft, moved.owner, moved.section.value(), later);
    });
    choose(moved);
}

void Outline::deleteSection() {
    document().apply(Text::tr("Delete a section"), [this](Map& draft) {
        changeAsides(draft, m_current.owner, [this](std::vector<Aside>& asides) {
            asides.erase(asides.begin() + static_cast<std::ptrdiff_t>(m_current.section.value()));
        });
    });
}

} // namespace pipdelve
