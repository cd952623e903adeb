#include "widgets/dialogs/background.h"

#include "core/base/text.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace pipdelve {

bool runInBackground(QWidget* parent, const QString& label,
                     const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> done = std::async(std::launch::async, work, [&](double now) {
        share = now;
        if (cancelled)
            throw Cancelled();
    });
    if (done.wait_for(150ms) != std::future_status::ready) {
        constexpr int steps = 200;
        QProgressDialog dialog(label, Text::tr("Cancel"), 0, steps, parent);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoClose(false);
        dialog.setAutoReset(false);
        dialog.show();
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            if (done.wait_for(0ms) == std::future_status::ready)
                loop.quit();
            else
                dialog.setValue(static_cast<int>(share * (steps - 1)));
        });
        poll.start(30ms);
        loop.exec();
        cancelled = dialog.wasCanceled();
    }
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

} // namespace pipdelve
