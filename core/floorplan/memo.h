#pragma once

#include "core/map/store.h"

#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

namespace pipdelve {

/// The immutable values that a result was worked out from. Holding them keeps their addresses from reuse.
using Sources = std::vector<std::shared_ptr<const void>>;

/// Remembers one result for each id, for as long as its sources compare equal. Safe on any thread.
template <class T, class Key = Sources>
class Memo {
public:
    template <class Make>
    std::shared_ptr<const T> get(Id id, Key sources, Make make) {
        {
            const std::scoped_lock guard(m_lock);
            if (auto old = m_older.extract(id))
                m_recent.insert(std::move(old));
            if (const auto found = m_recent.find(id);
                found != m_recent.end() && found->second.sources == sources)
                return found->second.value;
        }
        auto value = std::make_shared<const T>(make());
        const std::scoped_lock guard(m_lock);
        // Two generations bound the memory: what was not asked for during a whole one is dropped.
        if (m_recent.size() >= generation)
            m_older = std::exchange(m_recent, {});
        Known& known = m_recent[id];
        if (!known.value || known.sources != sources)
            known = {std::move(sources), std::move(value)};
        return known.value;
    }

private:
    static constexpr std::size_t generation = 1500;
    struct Known {
        Key sources;
        std::shared_ptr<const T> value;
    };
    std::mutex m_lock;
    std::unordered_map<Id, Known> m_recent;
    std::unordered_map<Id, Known> m_older;
};

} // namespace pipdelve
