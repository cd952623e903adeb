#include "core/procedures/geomorph/pieces.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve::geomorph {
namespace {

constexpr int mostBlocksAcross = 8;

Point pointIn(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble()};
}

Ring ringIn(const QJsonValue& shape) {
    if (const QJsonValue box = shape["rect"]; box.isArray())
        return rectangle({pointIn(box), pointIn(box) + Point{box[2].toDouble(), box[3].toDouble()}});
    if (const QJsonValue disc = shape["circle"]; disc.isArray())
        return circle(pointIn(disc), disc[2].toDouble());
    Ring ring;
    for (const QJsonValue corner : shape["polygon"].toArray())
        ring.push_back(pointIn(corner));
    return area(ring) < 0 ? reversed(ring) : ring;
}

bool has(const std::vector<Block>& blocks, Block block) {
    return std::ranges::find(blocks, block) != blocks.end();
}

std::vector<BlockSide> exposedSides(const std::vector<Block>& blocks) {
    std::vector<BlockSide> sides;
    for (const Block block : blocks)
        for (const Compass facing : everyValue<Compass>())
            if (!has(blocks, BlockSide{block, facing}.across().block))
                sides.push_back({block, facing});
    return sides;
}

/// The short form in which resources/pieces is written; docs/geomorphs.md describes it.
Piece pieceIn(const QJsonValue& data) {
    Piece piece{data["name"].toString(), data["kind"] == "hallway", data["special"].toBool(),
                data["count"].toInt(1)};
    for (const QJsonValue block : data["blocks"].toArray())
        piece.blocks.push_back({block[0].toInt(), block[1].toInt()});
    for (const QJsonValue side : data["sides"].toArray())
        piece.sides.push_back({{side[0].toInt(), side[1].toInt()},
                               named<Compass>(side[2].toString()).value_or(Compass::North)});
    if (piece.sides.empty())
        piece.sides = exposedSides(piece.blocks);
    for (const QJsonValue shape : data["floor"].toArray())
        piece.floor = shape["cut"].toBool() ? subtracted(piece.floor, {ringIn(shape)})
                                            : united(piece.floor, {ringIn(shape)});
    for (const QJsonValue feature : data["features"].toArray()) {
        if (const auto kind = named<PatchKind>(feature["patch"].toString()))
            piece.features.emplace_back(Patch{*kind, {ringIn(feature)}});
        else
            piece.features.emplace_back(Symbol{feature["symbol"].toString(), pointIn(feature["at"]),
                                               tidy(heading(feature["turn"].toDouble())),
                                               feature["size"].toDouble(1)});
    }
    const QJsonValue key = data["key"];
    piece.key = {0,
                 {},
                 key["readAloud"].toString(),
                 key["notes"].toString(),
                 key["monsters"].toString(),
                 key["treasure"].toString()};
    return piece;
}

/// The blocks that a floor needs, with rock round it, and the sides from which a stub reaches it.
Piece blockedOut(const Region& floor) {
    Piece piece{.floor = floor};
    const Region walled = offset(floor, 0.48, Corners::Sharp);
    const Block last = Block::at(bounds(walled).high);
    for (int row = 0; row <= last.row; ++row)
        for (int column = 0; column <= last.column; ++column)
            if (!intersected(walled, {rectangle(Block{column, row}.box())}).empty())
                piece.blocks.push_back({column, row});
    piece.sides = exposedSides(piece.blocks);
    std::erase_if(piece.sides, [&](const BlockSide& side) { return !stubLength(floor, side.portal()); });
    return piece;
}

} // namespace

const std::vector<Piece>& builtInPieces() {
    static const std::vector<Piece> pieces = [] {
        std::vector<Piece> all;
        for (const QString& file : resourceNames("pieces"))
            for (const QJsonValue data :
                 QJsonDocument::fromJson(resource("pieces/" + file + ".json")).array())
                all.push_back(pieceIn(data));
        return all;
    }();
    return pieces;
}

std::vector<const Piece*> deckOf(const Kit& kit) {
    std::vector<const Piece*> deck;
    for (const Piece& piece : builtInPieces())
        deck.push_back(&piece);
    for (const Piece& piece : kit.pieces) {
        const auto same = std::ranges::find(deck, piece.name, &Piece::name);
        if (same == deck.end())
            deck.push_back(&piece);
        else
            *same = &piece;
    }
    return deck;
}

const Piece& pieceNamed(const Kit& kit, const QString& name) {
    for (const Piece* piece : deckOf(kit))
        if (piece->name == name)
            return *piece;
    throw RequestError(Text::tr("There is no piece “%1”.").arg(excerpt(name)));
}

Transform orientation(int index) {
    return Transform::stretching({}, index >= 4 ? -1 : 1, 1).then(Transform::turning({}, 90 * (index % 4)));
}

Piece transformed(Piece piece, const Transform& transform) {
    for (Block& block : piece.blocks)
        block = Block::at(transform(block.centre()));
    std::ranges::sort(piece.blocks, {}, [](Block block) { return std::pair(block.row, block.column); });
    for (BlockSide& side : piece.sides)
        side = {Block::at(transform(side.block.centre())), compassOf(transform.way(wayOf(side.facing)))};
    piece.floor = pipdelve::transformed(std::move(piece.floor), transform);
    for (Form& form : piece.features)
        form = pipdelve::transformed(std::move(form), transform);
    return piece;
}

std::vector<BlockSide> sidesClockwise(const Piece& piece, const BlockSide& wayIn) {
    const auto next = [&](const BlockSide& side) {
        const Point right = rightOf(wayOf(side.facing));
        const BlockSide beside{BlockSide{side.block, compassOf(right)}.across().block, side.facing};
        if (!has(piece.blocks, beside.block))
            return BlockSide{side.block, compassOf(right)};
        return has(piece.blocks, beside.across().block) ? BlockSide{beside.across().block, compassOf(-right)}
                                                        : beside;
    };
    // The outer wall first, then that of any courtyard.
    std::vector<BlockSide> starts{wayIn};
    starts.insert(starts.end(), piece.sides.begin(), piece.sides.end());
    std::set<BlockSide> passed;
    std::vector<BlockSide> sides;
    for (const BlockSide& start : starts)
        for (BlockSide side = next(start); passed.insert(side).second; side = next(side))
            if (std::ranges::find(piece.sides, side) != piece.sides.end())
                sides.push_back(side);
    return sides;
}

Piece pieceFrom(const Map& map, const Things& things, const QString& name, bool special) {
    const Region floor = jointOutline(map, things);
    std::vector<const Space*> spaces;
    for (const Id id : things)
        if (const Space* space = map.find<Space>(id))
            spaces.push_back(space);
    if (piecesOf(floor).size() != 1)
        throw RequestError(Text::tr(
            "A piece is one stretch of floor. Select a room, or rooms and the passages that join them."));
    if (bounds(floor).longerSide() > mostBlocksAcross * blockSquares - 2)
        throw RequestError(
            Text::tr("A piece can be at most %1 squares across.").arg(mostBlocksAcross * blockSquares - 2));

    // Of the ways to lay the blocks over it, the one with the fewest, and then with the most sides.
    std::optional<std::pair<Piece, Transform>> best;
    const auto merit = [](const Piece& piece) {
        return std::pair(-std::ssize(piece.blocks), std::ssize(piece.sides));
    };
    const Point corner{std::floor(bounds(floor).low.x - 0.5), std::floor(bounds(floor).low.y - 0.5)};
    for (int down = 0; down < blockSquares; ++down)
        for (int across = 0; across < blockSquares; ++across) {
            const Transform move = Transform::moving(Point{1.0 * across, 1.0 * down} - corner);
            const Piece piece = blockedOut(pipdelve::transformed(floor, move));
            if (!piece.sides.empty() && (!best || merit(piece) > merit(best->first)))
                best = {piece, move};
        }
    if (!best)
        throw RequestError(Text::tr("No side of a block comes near enough to that floor to open into it."));

    auto [piece, move] = *best;
    piece.name = name;
    piece.special = special;
    piece.hallway =
        std::ranges::all_of(spaces, [](const Space* space) { return space->passage() != nullptr; });
    for (const Space* space : spaces) {
        for (const Feature& feature : map.of<Feature>(space->id))
            piece.features.push_back(pipdelve::transformed(feature.form, move));
        if (!special || !space->key)
            continue;
        for (const auto text : keyTexts)
            piece.key.*text = joined({piece.key.*text, shownMarkup(map, *space->key.*text)}, "\n");
    }
    return piece;
}

} // namespace pipdelve::geomorph
