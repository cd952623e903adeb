#include "core/map/spatial_index.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/dice/random.h"

namespace pipdelve {
namespace {

constexpr int bucketCount = 1 << 16;

double cellSize(int tier) {
    return 24 << (2 * tier);
}

/// A thing lives in the cell that holds its centre, on the finest grid whose cells are as large as it.
int tierOf(const Box& box) {
    int tier = 0;
    while (tier < 7 && box.longerSide() > cellSize(tier))
        ++tier;
    return tier;
}

std::int64_t cellOf(double coordinate, int tier) {
    return std::llround(std::floor(coordinate / cellSize(tier)));
}

Id bucket(Id level, int tier, std::int64_t column, std::int64_t row) {
    return Id{static_cast<int>(
        Stream{}.branch(static_cast<int>(level) * 8 + tier).branch(column).branch(row).key % bucketCount)};
}

Id bucketFor(Id level, const Box& box) {
    const int tier = tierOf(box);
    return bucket(level, tier, cellOf(box.centre().x, tier), cellOf(box.centre().y, tier));
}

} // namespace

void checkCrowd(std::size_t things) {
    if (things > limits::thingsInOnePlace)
        throw RequestError(
            Text::tr("No more than %L1 things can lie in one place.").arg(limits::thingsInOnePlace));
}

void SpatialIndex::insert(Id id, Id level, const Box& box) {
    const Id key = bucketFor(level, box);
    std::vector<Item> items = m_buckets.find(key) ? *m_buckets.find(key) : std::vector<Item>();
    items.push_back({id, level, box});
    checkCrowd(items.size());
    m_buckets.set(key, std::move(items));
    ++m_itemsInTier.at(tierOf(box));
}

void SpatialIndex::remove(Id id, Id level, const Box& box) {
    const Id key = bucketFor(level, box);
    std::vector<Item> items = *m_buckets.find(key);
    std::erase_if(items, [&](const Item& item) { return item.id == id; });
    if (items.empty())
        m_buckets.erase(key);
    else
        m_buckets.set(key, std::move(items));
    --m_itemsInTier.at(tierOf(box));
}

std::vector<Id> SpatialIndex::touching(Id level, const Box& box) const {
    std::vector<Id> ids;
    if (box.empty())
        return ids;
    const auto gather = [&](const std::vector<Item>& items) {
        for (const Item& item : items)
            if (item.level == level && item.box.touches(box))
                ids.push_back(item.id);
    };
    if ((box.width() / cellSize(0) + 1) * (box.height() / cellSize(0) + 1) > m_buckets.size()) {
        for (const auto& items : m_buckets)
            gather(items);
    } else {
        for (int tier = 0; tier < std::ssize(m_itemsInTier); ++tier) {
            if (m_itemsInTier.at(tier) == 0)
                continue;
            const Box reach = box.grown(cellSize(tier) / 2);
            for (auto row = cellOf(reach.low.y, tier); row <= cellOf(reach.high.y, tier); ++row)
                for (auto column = cellOf(reach.low.x, tier); column <= cellOf(reach.high.x, tier); ++column)
                    if (const auto* items = m_buckets.find(bucket(level, tier, column, row)))
                        gather(*items);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

} // namespace pipdelve
