#include "core/file/recovery.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_check.h"
#include "core/file/map_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QUuid>

namespace pipdelve {
namespace {

constexpr auto journalSuffix = ".journal";

QByteArray checksumOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

/// A checksum, what the state is, and how its map differs from the last, with tabs between. JSON holds no raw
/// tab or line end.
QByteArray lineFor(const Map& before, const RecoveryState& state) {
    const QJsonObject about{{"format", fileFormat},
                            {"label", state.label},
                            {"path", state.file.path},
                            {"fingerprint", QString(state.file.fingerprint.toHex())},
                            {"saved", state.saved},
                            {"amends", state.amends},
                            {"time", state.time.toMSecsSinceEpoch()}};
    const QByteArray body =
        QJsonDocument(about).toJson(QJsonDocument::Compact) + '\t' + differenceBetween(before, state.map);
    return checksumOf(body) + '\t' + body + '\n';
}

template <class States>
void keep(States& states, RecoveryState state) {
    if (!states.empty() && (state.amends || state.map == states.back().map)) {
        state.label = states.back().label;
        states.pop_back();
    }
    state.amends = false;
    states.push_back(std::move(state));
    if (states.size() > statesKept)
        states.erase(states.begin());
}

/// Up to the first line that is not whole, which is where the crash cut the writing off.
std::vector<RecoveryState> statesIn(const QString& path) {
    std::vector<RecoveryState> states;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return states;
    try {
        for (Map map; !file.atEnd();) {
            const QByteArrayList parts = file.readLine().trimmed().split('\t');
            if (parts.size() != 3 || parts[0] != checksumOf(parts[1] + '\t' + parts[2]))
                break;
            const QJsonObject about = QJsonDocument::fromJson(parts[1]).object();
            const int format = about["format"].toInt();
            if (format < 1 || format > fileFormat)
                break;
            applyDifference(map, parts[2], format);
            keep(states,
                 {map,
                  about["label"].toString(),
                  {about["path"].toString(), QByteArray::fromHex(about["fingerprint"].toString().toLatin1())},
                  about["saved"].toBool(),
                  about["amends"].toBool(),
                  QDateTime::fromMSecsSinceEpoch(about["time"].toInteger())});
        }
    } catch (const Error&) {
        return states;
    }
    return states;
}

bool isSound(const Map& map) {
    try {
        checkMap(map);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

RecoveryWriter::RecoveryWriter(const QString& folder, std::function<void(const QString&)> report)
    : m_path(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + journalSuffix)),
      m_report(std::move(report)), m_thread([this] { run(); }) {}

RecoveryWriter::~RecoveryWriter() {
    {
        const std::scoped_lock guard(m_lock);
        m_closing = true;
    }
    m_wake.notify_all();
    m_thread.join();
    QFile::remove(m_path);
}

void RecoveryWriter::record(RecoveryState state, bool afresh) {
    state.time = QDateTime::currentDateTimeUtc();
    {
        const std::scoped_lock guard(m_lock);
        m_queue.emplace_back(std::move(state), afresh);
    }
    m_wake.notify_all();
}

bool RecoveryWriter::flush() {
    std::unique_lock guard(m_lock);
    m_wake.wait(guard, [this] { return m_queue.empty() && !m_writing; });
    return !m_failing;
}

void RecoveryWriter::run() {
    using namespace std::chrono_literals;
    std::unique_lock guard(m_lock);
    for (;;) {
        const auto due = [this] { return m_closing || !m_queue.empty(); };
        if (m_failing)
            m_wake.wait_for(guard, 2s, due);
        else
            m_wake.wait(guard, due);
        if (m_closing)
            return;
        const auto batch = std::exchange(m_queue, {});
        const bool wasFailing = m_failing;
        m_writing = true;
        guard.unlock();
        QString cause;
        try {
            write(batch);
        } catch (const std::exception& error) {
            cause = QString::fromUtf8(error.what());
        }
        if (cause.isEmpty() == wasFailing)
            m_report(cause);
        guard.lock();
        m_writing = false;
        m_failing = !cause.isEmpty();
        m_wake.notify_all();
    }
}

void RecoveryWriter::write(const std::deque<std::pair<RecoveryState, bool>>& batch) {
    // If anything throws, the journal is written anew next time.
    qint64 size = std::exchange(m_size, -1);
    QByteArray lines;
    for (const auto& [state, afresh] : batch) {
        if (afresh)
            m_states.clear();
        if (m_states.empty())
            size = -1;
        if (size >= 0)
            lines += lineFor(m_states.back().map, state);
        keep(m_states, state);
    }
    if (size < 0 || size > m_sizeToRewrite || QFileInfo(m_path).size() != size)
        return rewrite();
    appendToFile(m_path, lines);
    m_size = size + lines.size();
}

void RecoveryWriter::rewrite() {
    QFileInfo(m_path).dir().mkpath(".");
    if (!m_held || !QFile::exists(m_held->fileName())) {
        m_held.reset();
        m_held = heldLock(m_path + ".lock");
    }
    qint64 size = 0;
    writeFile(m_path, [&](QIODevice& file) {
        Map before;
        for (const RecoveryState& state : m_states)
            size += file.write(lineFor(std::exchange(before, state.map), state));
    });
    m_size = size;
    m_sizeToRewrite = 3 * size + 16 * limits::megabyte;
}

std::vector<Abandoned> Abandoned::in(const QString& folder) {
    std::vector<Abandoned> found;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({QString("*") + journalSuffix}, QDir::Files, QDir::Time)) {
        Abandoned journal;
        journal.m_path = file.absoluteFilePath();
        journal.m_held = heldLock(journal.m_path + ".lock");
        if (!journal.m_held)
            continue;
        journal.m_states = statesIn(journal.m_path);
        while (!journal.m_states.empty() && !isSound(journal.m_states.back().map))
            journal.m_states.pop_back();
        if (journal.m_states.empty())
            continue;
        if (journal.m_states.back().saved)
            journal.discard();
        else
            found.push_back(std::move(journal));
    }
    return found;
}

void Abandoned::discard() {
    // With any half-written journal that was to replace it.
    const QFileInfo file(m_path);
    m_held.reset();
    for (const QString& name : file.dir().entryList({file.fileName() + '*'}, QDir::Files))
        file.dir().remove(name);
}

} // namespace pipdelve
