#include "widgets/panels/lists.h"

#include "core/adventure/flaws.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/map/key.h"

#include <QFutureWatcher>
#include <QListWidget>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace pipdelve {
namespace {

/// When it paints a row, Qt measures it without the list's spacing, and may leave no room for its last line.
class WrappedLines : public QStyledItemDelegate {
public:
    explicit WrappedLines(QListView* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem row = option;
        row.rect = QRect(0, 0, m_list->viewport()->width() - 2 * m_list->spacing(), 1);
        return QStyledItemDelegate::sizeHint(row, index);
    }

private:
    QListView* m_list;
};

class ListPanel : public SidePanel {
protected:
    ListPanel(Document& document, const QString& name, const QString& title)
        : SidePanel(document), m_list(new QListWidget) {
        m_list->setObjectName(name);
        m_list->setAccessibleName(title);
        m_list->setWordWrap(true);
        m_list->setItemDelegate(new WrappedLines(m_list));
        m_list->setTextElideMode(Qt::ElideNone);
        m_list->setAlternatingRowColors(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setSpacing(2);
        m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(m_list);
        // Queued, because following a line may rebuild the list.
        const auto chosen = [this](const QListWidgetItem* item) {
            QMetaObject::invokeMethod(
                this, [this, target = item->data(Qt::UserRole).toInt()] { follow(target); },
                Qt::QueuedConnection);
        };
        connect(m_list, &QListWidget::itemClicked, this, chosen);
        connect(m_list, &QListWidget::itemActivated, this, chosen);
    }

    virtual void follow(int target) { document().reveal(Id{target}); }

    QListWidgetItem* add(const QString& text, int target) {
        auto* item = new QListWidgetItem(text, m_list);
        item->setData(Qt::UserRole, target);
        return item;
    }
    QListWidget& list() { return *m_list; }

private:
    QListWidget* m_list;
};

class LogPanel final : public ListPanel {
public:
    explicit LogPanel(Document& document) : ListPanel(document, "log", Text::tr("Log")) {
        // The lines wrap anew when the scroll bar appears, so the end is kept in view as it moves.
        QScrollBar* bar = list().verticalScrollBar();
        connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*top*/, int bottom) {
            if (m_atEnd)
                bar->setValue(bottom);
        });
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_atEnd = false; });
    }

private:
    void refresh() override {
        // The list holds only the newest lines until more are asked for, so a roll costs the same on any map.
        list().clear();
        const Store<Roll>& log = map().all<Roll>();
        std::vector<const Roll*> newest;
        for (int id = log.empty() ? 0 : static_cast<int>(log.last()->id);
             id > 0 && std::ssize(newest) < m_shown; --id)
            if (const Roll* roll = log.find(Id{id}))
                newest.push_back(roll);
        if (log.size() > m_shown)
            add(Text::tr("Show %n earlier line(s)…", nullptr, log.size() - m_shown), -1);
        for (auto roll = newest.rbegin(); roll != newest.rend(); ++roll)
            add(logLine(map(), **roll), static_cast<int>((*roll)->area));
        m_atEnd = true;
        list().scrollToBottom();
    }

    void follow(int target) override {
        if (target >= 0)
            return ListPanel::follow(target);
        m_shown = map().all<Roll>().size();
        refresh();
        m_atEnd = false;
        list().scrollToTop();
    }

    int m_shown = 100;
    bool m_atEnd = true;
};

/// Checking derives every floor, so it is done in the background, on one map at a time.
class CheckPanel final : public ListPanel {
public:
    explicit CheckPanel(Document& document) : ListPanel(document, "check", Text::tr("Check the map")) {
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &CheckPanel::collect);
    }

private:
    void refresh() override {
        if (std::exchange(m_busy, true))
            return;
        m_checked = map();
        m_watcher.setFuture(QtConcurrent::run(backgroundPool(), [map = map(), memory = m_memory] {
            try {
                return everyProblemOf(map, memory);
            } catch (const std::exception& error) {
                return std::vector{Problem{.text = QString::fromUtf8(error.what())}};
            }
        }));
    }

    void collect() {
        m_busy = false;
        list().clear();
        for (const Problem& problem : m_watcher.result())
            add(problem.text, static_cast<int>(problem.thing));
        if (list().count() == 0)
            add(allIsWell(), 0);
        if (m_checked != map())
            invalidate();
    }

    std::shared_ptr<FloorPlan::Memory> m_memory = std::make_shared<FloorPlan::Memory>();
    QFutureWatcher<std::vector<Problem>> m_watcher;
    Map m_checked;
    bool m_busy = false;
};

class HistoryPanel final : public ListPanel {
public:
    explicit HistoryPanel(Document& document) : ListPanel(document, "history", Text::tr("History")) {}

private:
    void refresh() override {
        list().clear();
        const History& history = document().history();
        add(Text::tr("At the start"), 0);
        for (const Change& change : history.changes()) {
            const bool undone = static_cast<std::size_t>(list().count()) > history.done();
            add(undone ? Text::tr("%1 (undone)").arg(change.label) : change.label, list().count());
        }
        list().setCurrentRow(static_cast<int>(history.done()));
    }

    void follow(int target) override { document().goTo(static_cast<std::size_t>(target)); }
};

} // namespace

SidePanel* makeLogPanel(Document& document) {
    return new LogPanel(document);
}
SidePanel* makeCheckPanel(Document& document) {
    return new CheckPanel(document);
}
SidePanel* makeHistoryPanel(Document& document) {
    return new HistoryPanel(document);
}

} // namespace pipdelve
