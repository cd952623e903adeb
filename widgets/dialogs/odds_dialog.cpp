#include "widgets/dialogs/odds_dialog.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "widgets/canvas/overlay.h"
#include "widgets/controls.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace pipdelve {
namespace {

constexpr int mostRuns = 20'000;
constexpr int mostSeconds = 20;

/// The size that this share of the runs does not exceed.
int sizeAtShare(const Odds& odds, double share) {
    int runs = 0;
    for (const auto& [size, count] : odds.sizes)
        if (runs += count; runs >= share * odds.runs)
            return size;
    return 0;
}

class Histogram final : public QWidget {
public:
    void show(const Odds& odds) {
        m_odds = odds;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_odds.runs == 0)
            return;
        // The long tail is gathered in the last bar.
        const int first = m_odds.sizes.begin()->first;
        const int last = std::max(sizeAtShare(m_odds, 0.96), first + 4);
        const int step = (last - first) / 30 + 1;
        std::vector<double> bars((last - first) / step + 1);
        for (const auto& [size, count] : m_odds.sizes)
            bars[std::min<std::size_t>((size - first) / step, bars.size() - 1)] += m_odds.share(size);
        const double tallest = std::ranges::max(bars);
        const double line = fontMetrics().height() + 4;
        const double wide = static_cast<double>(width()) / static_cast<double>(bars.size());
        QPainter painter(this);
        for (int i = 0; i < std::ssize(bars); ++i) {
            const double tall = bars[i] / tallest * (height() - 2 * line);
            const QRectF bar(i * wide + 1, height() - line - tall, wide - 2, tall);
            painter.fillRect(bar, QColor(Overlay::rolling));
            const bool tail = i + 1 == std::ssize(bars) && m_odds.sizes.rbegin()->first > last;
            painter.drawText(QRectF(bar.left() - 9, bar.bottom(), wide + 16, line), Qt::AlignCenter,
                             QString::number(first + i * step) + (tail ? "+" : ""));
            if (bars[i] >= 0.005)
                painter.drawText(QRectF(bar.left() - 9, bar.top() - line, wide + 16, line), Qt::AlignCenter,
                                 Text::tr("%1%").arg(std::lround(bars[i] * 100)));
        }
    }

    Odds m_odds;
};

} // namespace

OddsDialog::OddsDialog(const Generator& generator, const Options& options, const Kit& kit, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(Text::tr("Odds: %1").arg(generator.info().title));
    resize(940, 440);
    QLabel* summary = plainLabel(Text::tr("Rolling…"));
    summary->setObjectName("summary");
    auto* histogram = new Histogram;
    histogram->setAccessibleName(windowTitle());
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary);
    column->addWidget(histogram, 1);
    column->addWidget(noteLabel(
        joined({Text::tr("The number of areas when you roll to the end with the present options."),
                options.contains("max-areas") ? Text::tr("The option “Most areas” caps it.") : QString()},
               " ")));
    column->addWidget(closeButtonFor(*this));

    const auto show = [=](const Odds& odds) {
        histogram->show(odds);
        summary->setText(
            Text::tr(
                "%L1 areas on average. Half of the maps have %2 or fewer, and nine in ten have %3 or fewer. From %L4 maps.")
                .arg(odds.mean(), 0, 'f', 1)
                .arg(sizeAtShare(odds, 0.5))
                .arg(sizeAtShare(odds, 0.9))
                .arg(odds.runs));
    };
    m_work = QtConcurrent::run(backgroundPool(), [this, show, summary, &generator, options, kit] {
        QElapsedTimer timer;
        timer.start();
        try {
            workOutOdds(generator, options, kit, "odds", mostRuns, [&](const Odds& odds) {
                QMetaObject::invokeMethod(this, [=] { show(odds); });
                return !m_closed && timer.elapsed() < qint64{mostSeconds} * 1000;
            });
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this,
                                      [summary, message = error.message()] { summary->setText(message); });
        }
    });
}

OddsDialog::~OddsDialog() {
    m_closed = true;
    m_work.waitForFinished();
}

} // namespace pipdelve
