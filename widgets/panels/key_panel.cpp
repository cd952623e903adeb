#include "widgets/panels/key_panel.h"

#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pipdelve {
namespace {

enum Role { AreaRole = Qt::UserRole, AsideRole, DetailRole };

/// The line that holds this place, from a few words before it.
QString lineAround(const QString& text, qsizetype place) {
    constexpr qsizetype lead = 20;
    const qsizetype start = text.lastIndexOf('\n', place) + 1;
    const qsizetype from =
        place - start > lead ? std::max(start, text.lastIndexOf(' ', place - lead)) : start;
    return (from > start ? "…" : "") + text.mid(from, 120).section('\n', 0, 0);
}

/// A bold heading over two lines of detail. An area's line is worked out only when it is painted.
class EntryDelegate final : public QStyledItemDelegate {
public:
    EntryDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document) {}

private:
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 3 * option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const Map& map = m_document.map();
        const Id area{index.data(AreaRole).toInt()};
        QString detail = index.data(DetailRole).toString();
        if (detail.isEmpty() && keyOf(map, area))
            detail = summaryOf(map, area);
        const QRect room = option.rect.adjusted(4, 3, -4, -3);
        const auto write = [&](const QString& text, int line) {
            QFont font = option.font;
            font.setBold(line == 0);
            painter->setFont(font);
            painter->drawText(room.translated(0, line * option.fontMetrics.height()),
                              Qt::TextSingleLine | Qt::AlignTop,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        const QString fits = option.fontMetrics.elidedText(detail, Qt::ElideRight, room.width());
        const qsizetype cut = fits == detail ? detail.size() : fits.lastIndexOf(' ') + 1;
        painter->save();
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        write(index.data().toString(), 0);
        write(detail.left(cut), 1);
        write(detail.mid(cut), 2);
        painter->restore();
    }

    const Document& m_document;
};

} // namespace

KeyPanel::KeyPanel(Document& document, QMenu* menu)
    : SidePanel(document), m_search(new QLineEdit), m_list(new QListWidget) {
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Text::tr("Search the key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("key");
    m_list->setAccessibleName(Text::tr("Key"));
    m_list->setItemDelegate(new EntryDelegate(document, this));
    m_list->setUniformItemSizes(true);
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* more = new QPushButton(Text::tr("Fill and number"));
    more->setMenu(menu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 1);
    row->addWidget(more);
    column->addLayout(row);
    column->addWidget(m_list);
    column->addWidget(noteLabel(Text::tr(
        "Double-click an entry to write in it. F3 goes on to the next, and F12 gives the key the whole window.")));

    connect(m_search, &QLineEdit::textChanged, this, &KeyPanel::invalidate);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { m_list->setCurrentRow((m_list->currentRow() + 1) % std::max(1, m_list->count())); });
    connect(&document, &Document::levelChanged, this, &KeyPanel::invalidate);
    connect(&document, &Document::selectionChanged, this, &KeyPanel::followSelection);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            QMetaObject::invokeMethod(
                this, [this, area = Id{item->data(AreaRole).toInt()}] { this->document().reveal(area); },
                Qt::QueuedConnection);
    });
    // Not itemActivated, which some desktops send at a single click.
    connect(m_list, &QListWidget::itemDoubleClicked, this, &KeyPanel::open);
    QAction* enter = m_list->addAction(QString(), [this] {
        if (m_list->currentItem())
            open(m_list->currentItem());
    });
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
}

void KeyPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void KeyPanel::refresh() {
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    const QString sought = m_search->text().trimmed();
    for (const Id level : sought.isEmpty() ? std::vector{document().level()} : map().levels())
        for (const Id area : keyedOn(map(), level)) {
            const Hex* hex = map().find<Hex>(area);
            if (hex && sought.isEmpty() && !holdsSomething(map(), *hex))
                continue;
            QString heading = excerpt(headingOf(map(), area));
            const QString note =
                sought.isEmpty()
                    ? QString()
                    : joined({heading, hex ? summaryOf(map(), area) : QString(), wholeNote(map(), area)},
                             "\n");
            const qsizetype found = note.indexOf(sought, 0, Qt::CaseInsensitive);
            if (found < 0)
                continue;
            if (level != document().level())
                heading = QString("%1 (%2)").arg(heading, map().get<Level>(level).name);
            if (!keyOf(map(), area)->monsters.isEmpty() || !keyOf(map(), area)->creatures.empty())
                heading += Text::tr(" · monsters");
            if (!keyOf(map(), area)->treasure.isEmpty())
                heading += Text::tr(" · treasure");
            auto* item = new QListWidgetItem(heading, m_list);
            item->setData(AreaRole, static_cast<int>(area));
            if (note.lastIndexOf('\n', found) > 0)
                item->setData(DetailRole, lineAround(note, found));
        }
    if (!sought.isEmpty())
        listLabels(sought);
    listSections(sought);
    m_list->verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void KeyPanel::listSections(const QString& sought) {
    m_sections.clear();
    std::vector<Id> owners = sought.isEmpty() ? std::vector{document().level()} : map().levels();
    owners.push_back(Id::None);
    for (const Id owner : owners) {
        const std::vector<Aside> asides = asidesOf(map(), owner);
        for (std::size_t i = 0; i < asides.size(); ++i) {
            const Leaf leaf{Id::None, owner, i};
            const QString text = plainTextOf(map(), leaf);
            const qsizetype found = text.indexOf(sought, 0, Qt::CaseInsensitive);
            if (found < 0)
                continue;
            auto* item = new QListWidgetItem(excerpt(text.section('\n', 0, 0)), m_list);
            item->setData(AsideRole, static_cast<int>(m_sections.size()));
            item->setData(DetailRole, lineAround(text, std::max(found, text.indexOf('\n') + 1)));
            m_sections.push_back(leaf);
        }
    }
}

void KeyPanel::listLabels(const QString& sought) {
    for (const Feature& feature : map().all<Feature>())
        if (const auto* label = std::get_if<Label>(&feature.form);
            label && label->text.contains(sought, Qt::CaseInsensitive)) {
            auto* item = new QListWidgetItem(excerpt(label->text), m_list);
            item->setData(AreaRole, static_cast<int>(feature.id));
            item->setData(DetailRole,
                          QString("%1 (%2)").arg(Text::tr("Label"), map().get<Level>(feature.level).name));
        }
}

void KeyPanel::followSelection() {
    const QSignalBlocker quiet(m_list);
    const int selected =
        document().selection().size() == 1 ? static_cast<int>(*document().selection().begin()) : 0;
    for (int row = 0; selected != 0 && row < m_list->count(); ++row)
        if (m_list->item(row)->data(AreaRole).toInt() == selected)
            return m_list->setCurrentRow(row);
    m_list->setCurrentRow(-1);
}

void KeyPanel::open(const QListWidgetItem* item) {
    if (!item->data(AsideRole).isValid()) {
        document().reveal(Id{item->data(AreaRole).toInt()});
        Q_EMIT editWanted();
        return;
    }
    Q_EMIT sectionWanted(m_sections.at(item->data(AsideRole).toInt()));
}

} // namespace pipdelve
