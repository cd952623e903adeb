#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <vector>

namespace pipdelve {

/// Names one sequence of random numbers. Streams branch by number or word, so that a roll depends on
/// where it is made and on nothing that happened elsewhere.
struct Stream {
    std::uint64_t key = 0;

    static Stream of(const QString& seed) { return Stream{}.branch(seed); }
    Stream branch(std::int64_t number) const;
    Stream branch(const QString& word) const;
    /// A number from 0 up to 1 that belongs to this stream, for noise that is looked up, not drawn in turn.
    double share() const { return static_cast<double>(key >> 11U) / 0x1p53; }
    bool operator==(const Stream&) const = default;
};

/// Gives the same numbers with every compiler and library, provided that no expression draws twice:
/// compilers evaluate arguments and operands in different orders.
class Random {
public:
    explicit Random(Stream stream);
    Random(const Random&) = delete;
    Random& operator=(const Random&) = delete;
    ~Random();

    /// From 0 to `count` - 1.
    int below(int count);
    double between(double low, double high);
    bool chance(double share) { return between(0, 1) < share; }
    double sign() { return below(2) == 0 ? -1 : 1; }
    /// Bell-shaped, with mean 0 and standard deviation 1.
    double bell();
    Stream fork();

    template <class List>
    auto pick(const List& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (auto i = static_cast<int>(items.size()); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

/// A short seed that is easy to read out, different each time.
QString freshSeed();
/// From now on those follow this stream, so that a test of the window is the same each time.
void foretellSeeds(Stream stream);

} // namespace pipdelve
