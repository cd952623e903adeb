#pragma once

#include "core/file/map_file.h"

#include <QDateTime>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class QLockFile;

namespace pipdelve {

/// Every change is appended to a journal in a folder of the program's own. A journal that no running editor
/// holds was left by a crash.

struct RecoveryState {
    Map map;
    QString label;       ///< of the change that led to it
    FileOnDisk file;     ///< the GM's own
    bool saved = false;  ///< that file holds just this map
    bool amends = false; ///< it replaces the state before it, as when typing goes on
    QDateTime time;
};

/// How many of the newest states can be gone back to.
inline constexpr std::size_t statesKept = 30;

class RecoveryWriter {
public:
    /// `report` is called on the writing thread: with the cause when writing starts to fail, and with nothing
    /// when it works again.
    RecoveryWriter(const QString& folder, std::function<void(const QString&)> report);
    RecoveryWriter(const RecoveryWriter&) = delete;
    RecoveryWriter& operator=(const RecoveryWriter&) = delete;
    /// Deletes the journal: the editor is closing in good order.
    ~RecoveryWriter();

    /// Returns at once. With `afresh` it is another map, and the earlier states are dropped.
    void record(RecoveryState state, bool afresh = false);
    /// Waits until all that was recorded has been tried. False if it could not be written.
    bool flush();

private:
    void run();
    void write(const std::deque<std::pair<RecoveryState, bool>>& batch);
    void rewrite();

    const QString m_path;
    const std::function<void(const QString&)> m_report;

    std::mutex m_lock;
    std::condition_variable m_wake;
    std::deque<std::pair<RecoveryState, bool>> m_queue;
    bool m_writing = false;
    bool m_failing = false;
    bool m_closing = false;

    // The writing thread's own.
    std::deque<RecoveryState> m_states;
    std::unique_ptr<QLockFile> m_held;
    qint64 m_size = -1; ///< that the journal should have; -1 if it must be written anew
    qint64 m_sizeToRewrite = 0;

    std::thread m_thread;
};

/// A journal that was left behind. It is held, so that another editor does not offer it too.
class Abandoned {
public:
    /// The newest first. Those with no unsaved work are deleted on the way.
    static std::vector<Abandoned> in(const QString& folder);

    /// The oldest first, and never empty.
    const std::vector<RecoveryState>& states() const { return m_states; }
    void discard();

private:
    QString m_path;
    std::shared_ptr<QLockFile> m_held;
    std::vector<RecoveryState> m_states;
};

} // namespace pipdelve
