#include "core/dice/random.h"

#include <QRandomGenerator>
#include <mutex>
#include <optional>
#include <pcg_random.hpp>

namespace pipdelve {

Stream Stream::branch(std::int64_t number) const {
    // The finaliser of SplitMix64.
    std::uint64_t mixed = key + (static_cast<std::uint64_t>(number) + 1) * 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    return {mixed ^ (mixed >> 31U)};
}

Stream Stream::branch(const QString& word) const {
    Stream stream = branch(-2 - word.size());
    for (const QChar letter : word)
        stream = stream.branch(letter.unicode());
    return stream;
}

struct Random::Engine {
    pcg32 next;
};

Random::Random(Stream stream) : m_engine(std::make_unique<Engine>(Engine{pcg32(stream.key)})) {}
Random::~Random() = default;

int Random::below(int count) {
    return count < 2 ? 0 : static_cast<int>(m_engine->next(static_cast<std::uint32_t>(count)));
}

double Random::between(double low, double high) {
    return low + (high - low) * (m_engine->next() / 0x1p32);
}

double Random::bell() {
    double sum = -6;
    for (int i = 0; i < 12; ++i)
        sum += between(0, 1);
    return sum;
}

Stream Random::fork() {
    const std::uint64_t high = m_engine->next();
    return {high << 32U | m_engine->next()};
}

namespace {

struct Foretold {
    std::mutex lock;
    std::optional<Random> random;
};

Foretold& foretold() {
    static Foretold seeds;
    return seeds;
}

} // namespace

QString freshSeed() {
    constexpr int seeds = 900'000;
    const std::scoped_lock guard(foretold().lock);
    std::optional<Random>& random = foretold().random;
    return QString::number(100'000 +
                           (random ? random->below(seeds) : QRandomGenerator::global()->bounded(seeds)));
}

void foretellSeeds(Stream stream) {
    const std::scoped_lock guard(foretold().lock);
    foretold().random.emplace(stream);
}

} // namespace pipdelve
