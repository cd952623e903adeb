#pragma once

#include "core/map/change.h"

namespace pipdelve {

/// Unlimited undo and redo.
class History {
public:
    explicit History(Map start) : m_start(std::move(start)) {}

    const Map& map() const { return m_done == 0 ? m_start : m_changes[m_done - 1].after; }
    const std::vector<Change>& changes() const { return m_changes; }
    /// How many of the changes are in force; the rest can be redone.
    std::size_t done() const { return m_done; }

    /// Forgets what could be redone. Returns false, and does nothing, if `after` is the present map.
    bool record(const QString& label, Map after);
    /// Folds more into the last change, as when typing goes on.
    void amend(Map after);
    void goTo(std::size_t done) { m_done = std::min(done, m_changes.size()); }

private:
    Map m_start;
    std::vector<Change> m_changes;
    std::size_t m_done = 0;
};

} // namespace pipdelve
