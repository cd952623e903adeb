#pragma once

#include <functional>
#include <memory>

namespace pipdelve {

/// Names a thing on a map for good. Ids are handed out in rising order, so a lower one is older.
enum class Id : int { None = 0 };

/// A tree from 24-bit keys to immutable values. A copy costs one pointer, and a change to a copy
/// duplicates only the path to the changed value.
class Trie {
public:
    using Value = std::shared_ptr<const void>;
    using Visitor = std::function<void(const void* before, const void* after)>;

    const Value& at(int key) const;
    /// A null value erases the key.
    void set(int key, Value value);
    /// The lowest key in use that is not below `key`, or -1.
    int from(int key) const;
    /// The highest key in use, or -1.
    int last() const;
    int size() const { return m_size; }
    /// Visits what `after` does not share with this tree, in time proportional to that.
    void compare(const Trie& after, const Visitor& visit) const;

private:
    Value m_root;
    int m_size = 0;
};

/// Values by id, in the order of their ids.
template <class T>
class Store {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        Iterator() = default;
        Iterator(const Trie* trie, int key) : m_trie(trie), m_key(key) {}
        const T& operator*() const { return *static_cast<const T*>(m_trie->at(m_key).get()); }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            m_key = m_trie->from(m_key + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator& other) const { return m_key == other.m_key; }

    private:
        const Trie* m_trie = nullptr;
        int m_key = -1;
    };

    const T* find(Id id) const { return static_cast<const T*>(m_trie.at(static_cast<int>(id)).get()); }
    /// The same pointer for as long as the value is not replaced, which makes it a key for caches.
    const Trie::Value& identity(Id id) const { return m_trie.at(static_cast<int>(id)); }
    void set(Id id, T value) {
        m_trie.set(static_cast<int>(id), std::make_shared<const T>(std::move(value)));
    }
    void erase(Id id) { m_trie.set(static_cast<int>(id), nullptr); }

    int size() const { return m_trie.size(); }
    bool empty() const { return size() == 0; }
    Iterator begin() const { return {&m_trie, m_trie.from(0)}; }
    Iterator end() const { return {&m_trie, -1}; }
    const T* last() const { return find(Id{m_trie.last()}); }

    /// Either argument of `visit` is null where a value was added or removed.
    void compare(const Store& after, const std::function<void(const T*, const T*)>& visit) const {
        m_trie.compare(after.m_trie, [&](const void* was, const void* is) {
            visit(static_cast<const T*>(was), static_cast<const T*>(is));
        });
    }

    bool operator==(const Store& other) const {
        bool same = true;
        compare(other, [&](const T* was, const T* is) { same = same && was && is && *was == *is; });
        return same;
    }

private:
    Trie m_trie;
};

} // namespace pipdelve
