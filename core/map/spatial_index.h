#pragma once

#include "core/geometry/point.h"
#include "core/map/store.h"

#include <array>
#include <vector>

namespace pipdelve {

/// Throws RequestError if that is too many things for one place or one space, which would be slow to load and
/// to ink.
void checkCrowd(std::size_t things);

/// Finds things by place. It is a stack of ever coarser grids kept in a Store, so that, unlike an R-tree,
/// it is part of every snapshot and copying it is free.
class SpatialIndex {
public:
    void insert(Id id, Id level, const Box& box);
    void remove(Id id, Id level, const Box& box);
    /// Oldest first.
    std::vector<Id> touching(Id level, const Box& box) const;

private:
    struct Item {
        Id id;
        Id level;
        Box box;
    };
    Store<std::vector<Item>> m_buckets;
    std::array<int, 8> m_itemsInTier{};
};

} // namespace pipdelve
