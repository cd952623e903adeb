#include "widgets/panels/palettes.h"

#include "core/base/text.h"
#include "core/render/painting.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace pipdelve {

namespace {

enum PaletteRole { NameRole = Qt::UserRole, KeywordsRole };

struct PaletteItem final : QListWidgetItem {
    using QListWidgetItem::QListWidgetItem;

    bool operator<(const QListWidgetItem& other) const override {
        const auto& item = dynamic_cast<const PaletteItem&>(other);
        return std::pair(-fit, order) < std::pair(-item.fit, item.order);
    }

    int fit = 0; ///< to what is searched for
    int order = 0;
};

/// “Table” comes before “Round table”, that before what goes with a table, and that before a stable.
int fitOf(const QString& title, const QString& keywords, const QString& sought) {
    const auto has = [&](const QString& text) {
        return (' ' + text).contains(' ' + sought, Qt::CaseInsensitive);
    };
    if (sought.isEmpty() || !has(keywords))
        return 0;
    return title.compare(sought, Qt::CaseInsensitive) == 0 ? 3 : (has(title) ? 2 : 1);
}

} // namespace

QImage pictureOf(const Drawing& drawing, const Box& box) {
    QImage image(pictureSide, pictureSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double scale = pictureSide / box.longerSide();
    painter.translate(pictureSide / 2.0, pictureSide / 2.0);
    painter.scale(scale, scale);
    painter.translate(toQt(-box.centre()));
    paint(painter, drawing, box, 1.2 / scale);
    return image;
}

PalettePanel::PalettePanel(Document& document, const QString& name, const QString& title, int iconSide)
    : SidePanel(document), m_search(new QLineEdit), m_list(new QListWidget), m_buttons(new QHBoxLayout) {
    m_search->setObjectName(name + "-search");
    m_search->setPlaceholderText(Text::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName(name);
    m_list->setAccessibleName(title);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setIconSize({iconSide, iconSide});
    m_list->setGridSize({iconSide + 40, iconSide + 2 * fontMetrics().height() + 6});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addLayout(m_buttons);
    m_buttons->addWidget(m_search, 1);
    column->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::filter);
}

void PalettePanel::add(const QString& name, const QString& title, const QString& keywords,
                       const QImage& picture) {
    auto* item = new PaletteItem(QPixmap::fromImage(picture), title);
    item->order = m_list->count();
    m_list->addItem(item);
    item->setToolTip(plainTip(title));
    item->setData(NameRole, name);
    item->setData(KeywordsRole, title + ' ' + keywords);
}

void PalettePanel::addButton(QWidget* button) {
    QWidget* last = m_buttons->itemAt(m_buttons->count() - 1)->widget();
    m_buttons->addWidget(button);
    setTabOrder(last, button);
}

QString PalettePanel::current() const {
    return m_list->selectedItems().isEmpty() ? QString()
                                             : m_list->selectedItems().front()->data(NameRole).toString();
}

void PalettePanel::setCurrent(const QString& name) {
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSelected(m_list->item(row)->data(NameRole) == name);
}

void PalettePanel::clearSearch() {
    m_search->clear();
}

void PalettePanel::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_list->count(); ++row) {
        auto& item = dynamic_cast<PaletteItem&>(*m_list->item(row));
        item.fit = fitOf(item.text(), item.data(KeywordsRole).toString(), words.join(' '));
    }
    m_list->sortItems();
    for (int row = 0; row < m_list->count(); ++row) {
        const QString keywords = m_list->item(row)->data(KeywordsRole).toString();
        m_list->item(row)->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return keywords.contains(word, Qt::CaseInsensitive); }));
    }
}

} // namespace pipdelve
