#pragma once

#include <functional>

class QThreadPool;

/// None of our work may run on Qt's global thread pool. Qt 6.4 paints and converts images on it and waits, so
/// a busy pool freezes the window; and a QtConcurrent map inside another deadlocks.
namespace pipdelve {

/// Calls `work` for each index on all cores, this thread included, and rethrows what any call throws.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// Lowers the priority of this thread, and of those that it starts, where the system allows that.
void giveWayToInterface();
/// For QtConcurrent::run and its kin.
QThreadPool* backgroundPool();

} // namespace pipdelve
