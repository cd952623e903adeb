#include "core/rolling/odds.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/edit/joining.h"
#include "core/rolling/rolling.h"

#include <QElapsedTimer>

#include <numeric>

namespace pipdelve {
namespace {

struct Trial {
    int index = 0;
    int size = 0;
    QString failure;
};

} // namespace

double Odds::mean() const {
    double sum = 0;
    for (const auto& [size, count] : sizes)
        sum += static_cast<double>(size) * count;
    return runs == 0 ? 0 : sum / runs;
}

QString seedOfRun(const QString& seed, int index) {
    return QString("%1-%2").arg(seed, QString::number(index));
}

Odds workOutOdds(const Generator& generator, const Options& options, const Kit& kit, const QString& seed,
                 int runs, const std::function<bool(const Odds&)>& goOn) {
    const RollRequest request{generator.info().name, optionsFor(generator, options)};
    const auto attempt = [&](Trial& trial) {
        try {
            if (const auto size =
                    generator.sizeByRules(request.options, firstRunStream(seedOfRun(seed, trial.index)))) {
                trial.size = *size;
                return;
            }
            Map map = blankMap(seedOfRun(seed, trial.index));
            map.setKit(kit);
            EnteredDice none;
            rollOn(map, request, none);
            trial.size = map.areaCount();
        } catch (const Error& error) {
            trial.failure = error.message();
        }
    };
    Odds odds;
    // Batches grow until one takes about a tenth of a second.
    for (int batch = 2; odds.runs < runs;) {
        QElapsedTimer timer;
        timer.start();
        std::vector<Trial> trials(std::min(batch, runs - odds.runs));
        for (Trial& trial : trials)
            trial.index = odds.runs++;
        inParallel(trials.size(), [&](std::size_t i) { attempt(trials[i]); });
        for (const Trial& trial : trials) {
            if (!trial.failure.isEmpty())
                throw RequestError(trial.failure);
            ++odds.sizes[trial.size];
        }
        if (goOn && !goOn(odds))
            break;
        if (timer.elapsed() < 100)
            batch *= 2;
    }
    return odds;
}

} // namespace pipdelve
