#pragma once

#include "core/rolling/generator.h"

#include <functional>

namespace pipdelve {

struct Odds {
    int runs = 0;
    std::map<int, int> sizes; ///< how many runs ended with each number of areas

    double mean() const;
    double share(int size) const {
        return sizes.contains(size) ? static_cast<double>(sizes.at(size)) / runs : 0;
    }
};

/// The seed of run number `index`, with which `roll` makes that very map.
QString seedOfRun(const QString& seed, int index);

/// Rolls to the end `runs` times, on all cores. `goOn` sees the odds so far, now and then, and may stop it.
Odds workOutOdds(const Generator& generator, const Options& options, const Kit& kit, const QString& seed,
                 int runs, const std::function<bool(const Odds&)>& goOn = {});

} // namespace pipdelve
