#include "core/map/store.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace pipdelve {
namespace {

constexpr int bits = 4;
constexpr int fan = 1 << bits;
constexpr int topShift = 20;
constexpr int keyCount = 1 << (topShift + bits);

using Value = Trie::Value;
using Node = std::array<Value, fan>;
const Value nothing;

const Value& child(const Value& node, int index) {
    return node ? (*static_cast<const Node*>(node.get()))[index] : nothing;
}

int digit(int key, int shift) {
    return (key >> shift) & (fan - 1);
}

void assign(Value& slot, int key, int shift, Value&& value) {
    if (shift < 0) {
        slot = std::move(value);
        return;
    }
    if (!slot)
        slot = std::make_shared<Node>();
    else if (slot.use_count() > 1)
        slot = std::make_shared<Node>(*static_cast<const Node*>(slot.get()));
    // No snapshot shares this node, so it can change in place. The fence orders that after the last reads
    // of a thread that has just let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    Node& node = *static_cast<Node*>(std::const_pointer_cast<void>(slot).get());
    Value& below = node[digit(key, shift)];
    assign(below, key, shift - bits, std::move(value));
    if (!below && std::ranges::all_of(node, [](const Value& each) { return !each; }))
        slot.reset();
}

int firstFrom(const Value& node, int base, int shift, int key) {
    if (!node)
        return -1;
    if (shift < 0)
        return base;
    for (int i = key > base ? digit(key, shift) : 0; i < fan; ++i)
        if (const int found = firstFrom(child(node, i), base + (i << shift), shift - bits, key); found >= 0)
            return found;
    return -1;
}

void compareNodes(const Value& before, const Value& after, int shift, const Trie::Visitor& visit) {
    if (before == after)
        return;
    if (shift < 0) {
        visit(before.get(), after.get());
        return;
    }
    for (int i = 0; i < fan; ++i)
        compareNodes(child(before, i), child(after, i), shift - bits, visit);
}

} // namespace

const Value& Trie::at(int key) const {
    if (key < 0 || key >= keyCount)
        return nothing;
    const Value* node = &m_root;
    for (int shift = topShift; shift >= 0; shift -= bits)
        node = &child(*node, digit(key, shift));
    return *node;
}

void Trie::set(int key, Value value) {
    if (!value && !at(key))
        return;
    m_size += (value ? 1 : 0) - (at(key) ? 1 : 0);
    assign(m_root, key, topShift, std::move(value));
}

int Trie::from(int key) const {
    return key < keyCount ? firstFrom(m_root, 0, topShift, key) : -1;
}

int Trie::last() const {
    if (!m_root)
        return -1;
    int key = 0;
    const Value* node = &m_root;
    for (int shift = topShift; shift >= 0; shift -= bits) {
        int i = fan - 1;
        while (!child(*node, i))
            --i;
        key += i << shift;
        node = &child(*node, i);
    }
    return key;
}

void Trie::compare(const Trie& after, const Visitor& visit) const {
    compareNodes(m_root, after.m_root, topShift, visit);
}

} // namespace pipdelve
