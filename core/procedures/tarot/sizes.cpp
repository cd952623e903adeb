#include "core/procedures/tarot/sizes.h"

namespace pipdelve::tarot {
namespace {

Sizes builtSizesOf(const Card& card) {
    if (card.quiet())
        return {{3, 3}, {4, 4}};
    if (card.is(queen) || card.is(king))
        return {{7, 7}, {7, 8}};
    if (isGrand(card))
        return {{5, 7}, {6, 8}};
    if (card.is(2))
        return {{3, 4}, {4, 4}};
    if (card.is(3) || card.is(4) || card.is(6) || card.is(8))
        return {{3, 5}, {4, 7}};
    return {{4, 5}, {5, 6}};
}

} // namespace

bool isGrand(const Card& card) {
    return card.is(queen) || card.is(king) || card.is(knight) || card.is(ace);
}

Sizes sizesOf(const Card& card, Look look) {
    // A cavern leaves the corners of its box as rock.
    const Point more = look == Look::Rough ? Point{1, 1} : Point();
    const Sizes built = builtSizesOf(card);
    return {built.least + more, built.most + more};
}

} // namespace pipdelve::tarot
