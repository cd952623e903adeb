#include "core/views/figures.h"

#include "core/play/tokens.h"

namespace pipdelve {

Figure figureOf(const Token& token) {
    return {token.position.value_or(Position()).at, token.squares, token.emblem,
            token.isCharacter() ? token.name : (token.number > 0 ? QString::number(token.number) : QString()),
            token.isDown()};
}

std::vector<Figure> figuresInSight(const Map& map, Id level, const Sight& sight) {
    std::vector<Figure> figures;
    for (const Token& token : map.all<Token>())
        if (token.position && token.position->level == level && isInSight(token, sight))
            figures.push_back(figureOf(token));
    std::ranges::stable_partition(figures, &Figure::down);
    return figures;
}

} // namespace pipdelve
