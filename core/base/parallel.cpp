#include "core/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pipdelve {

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
    static QThreadPool pool;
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
    // One for each kind of job that can be under way at once: tiles, a preview, odds, the start page.
    constexpr int jobs = 4;
    static QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    return &pool;
}

} // namespace pipdelve
