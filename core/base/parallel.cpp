#include "core/base/parallel.h"

#include <QThreadPool>

#include <atomic>
#include <future>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pipdelve {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto share = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, QThread::idealThreadCount()))
        others.push_back(std::async(std::launch::async, share));
    share();
    for (std::future<void>& other : others)
        other.get();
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
