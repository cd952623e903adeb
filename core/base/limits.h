#pragma once

#include <cstdint>

/// Everything that Pipdelve refuses for its size. docs/file-format.md has the same table.
namespace pipdelve::limits {

inline constexpr int areas = 100'000;
inline constexpr int levels = 1'000;
inline constexpr int largestId = (1 << 24) - 1;
inline constexpr int squaresFromOrigin = 100'000;
inline constexpr int squaresAcrossShape = 2'000;
inline constexpr int pointsInShape = 20'000;
inline constexpr int squaresAcrossPassage = 20;
inline constexpr int symbolLengths = 100;
inline constexpr int squaresAcrossStairs = 100;
inline constexpr int symbolsAtOnce = 1'000;
inline constexpr int spacesOutdoors = 1'000;
inline constexpr int noteCharacters = 100'000;
inline constexpr int sections = 1'000;
inline constexpr int tableEntries = 10'000;
inline constexpr int tableColumns = 500;
inline constexpr int tableCells = 2'000'000;
inline constexpr int tablesInFile = 1'000;
inline constexpr int creaturesInArea = 100;
inline constexpr int creaturesOfAKind = 10'000;
inline constexpr int entryWeight = 10'000;
inline constexpr int importedSquares = 500'000;
inline constexpr int thingsInOnePlace = 5'000;
inline constexpr int lights = 100;
inline constexpr int tokens = 500;
inline constexpr int squaresAcrossToken = 8;
inline constexpr int hitPoints = 99'999;
inline constexpr int arenasLit = 20;
inline constexpr int archiveEntries = 10'000;
inline constexpr std::int64_t megabyte = std::int64_t{1024} * 1024;
inline constexpr std::int64_t unpackedBytes = 512 * megabyte;
inline constexpr std::int64_t parsedBytes = 400 * megabyte;
inline constexpr std::int64_t importBytes = 64 * megabyte;
inline constexpr std::int64_t picturePixels = 100'000'000;
inline constexpr int imageSide = 100'000;
inline constexpr std::int64_t imagePixels = 4'000'000'000;
inline constexpr int pdfPages = 2'000;
inline constexpr int pageInches = 200;

} // namespace pipdelve::limits
