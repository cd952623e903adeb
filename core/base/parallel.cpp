#include "core/base/parallel.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pipdelve {
namespace {

struct Pools {
    QThreadPool helpers;
    QThreadPool background;

    static Pools& only() {
        static Pools pools;
        return pools;
    }

private:
    Pools() {
        // One for each kind of job that can be under way at once: tiles, a preview, odds, the start page.
        background.setMaxThreadCount(4);
        // A thread that has lettered anything holds fonts, which it can free only while the application
        // lasts.
        qAddPostRoutine([] {
            only().background.waitForDone();
            only().helpers.waitForDone();
        });
    }
};

} // namespace

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto share = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    // Only threads that are free at once are asked, so a call from within another cannot wait for itself.
    QThreadPool& pool = Pools::only().helpers;
    QSemaphore finished;
    int helpers = 0;
    while (std::cmp_less(helpers + 1, std::min<std::size_t>(count, pool.maxThreadCount())) &&
           pool.tryStart([&] {
               giveWayToInterface();
               share();
               finished.release();
           }))
        ++helpers;
    share();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

void giveWayToInterface() {
#ifdef Q_OS_LINUX
    // Qt's own priorities do nothing here, short of one that would starve the thread.
    setpriority(PRIO_PROCESS, gettid(), std::max(5, getpriority(PRIO_PROCESS, gettid())));
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

QThreadPool* backgroundPool() {
    return &Pools::only().background;
}

} // namespace pipdelve
