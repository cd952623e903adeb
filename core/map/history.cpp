#include "core/map/history.h"

namespace pipdelve {

bool History::record(const QString& label, Map after) {
    if (after == map())
        return false;
    Change change{label, map(), std::move(after)};
    m_changes.resize(m_done++);
    m_changes.push_back(std::move(change));
    return true;
}

void History::amend(Map after) {
    m_changes.resize(m_done);
    m_changes.back().after = std::move(after);
}

} // namespace pipdelve
