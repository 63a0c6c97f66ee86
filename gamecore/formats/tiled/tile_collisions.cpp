#include "gamecore/formats/tiled/tile_collisions.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/import/first_release_guesses.h"
#include "gamecore/formats/import/tile_shapes.h"
#include "gamecore/map/implied.h"

namespace fuseyard::tiled {
namespace {

/// Returns the words from which a tile's collision is guessed: its class, and its properties.
QString descriptionOf(Node tile) {
    QString words = textOf(tile, "type") + u' ' + textOf(tile, "class");
    for (const Node property : childrenOf(tile.child("properties"), "property")) {
        const QString name = textOf(property, "name");
        const auto flag = parseFlag(textOf(property, "value"));
        if (flag.value_or(true) || name.startsWith("solid") || name.startsWith("collid"))
            words += u' ' + name + u' ' + textOf(property, "value");
    }
    return words;
}

QString classOfElement(Node node) {
    return textOf(node, node.attribute("class") ? "class" : "type");
}

void addPlainProperties(Node owner, Properties& properties) {
    for (const Node property : childrenOf(owner.child("properties"), "property"))
        properties.emplace(textOf(property, "name"), textOf(property, "value"));
}

/// Returns the corners of an object in a tile's collision editor, in pixels from the top left of the tile's picture.
Polygon cornersOfShape(Node node) {
    const auto number = [&](const char* name) {
        return std::clamp(numberOf(node, name, 0), -limits::coordinate, limits::coordinate);
    };
    Object object{{}, {}, number("x"), number("y"), number("width"), number("height")};
    object.figure = {.shape = "rectangle", .rotation = number("rotation")};
    for (const char* tag : {"ellipse", "capsule", "polygon", "polyline"})
        if (const Node shape = node.child(tag))
            object.figure = {
                .shape = tag, .detail = textOf(shape, "points").simplified(), .rotation = number("rotation")};
    return cornersOf(object);
}

/// A line in a tile is the top of its ground.
Polygon closedDownwards(Polygon line, double bottom) {
    if (line.size() >= 2 && line.front() != line.back()) {
        line.emplace_back(line.back().x(), bottom);
        line.emplace_back(line.front().x(), bottom);
    }
    return line;
}

void addShapes(Node tile, QPointF corner, GridSize cellPixels, TileEvidence& evidence) {
    constexpr std::size_t mostShapes = 32;
    constexpr double farthest = 64;
    for (const Node node : childrenOf(tile.child("objectgroup"), "object")) {
        Polygon shape = cornersOfShape(node);
        for (QPointF& point : shape)
            point = {std::clamp(corner.x() + point.x() / cellPixels.width, -farthest, farthest),
                     std::clamp(corner.y() + point.y() / cellPixels.height, -farthest, farthest)};
        if (node.child("polyline"))
            shape = closedDownwards(std::move(shape), 1);
        if (shape.size() < 3 || boundsOfPolygon(shape).isEmpty() || evidence.shapes.size() == mostShapes)
            continue;
        evidence.shapes.push_back(std::move(shape));
        evidence.kind += u' ' + classOfElement(node) + u' ' + textOf(node, "name");
        addPlainProperties(node, evidence.properties);
    }
}

} // namespace

std::map<int, TileEvidence> tileEvidenceIn(Node node, const Tileset& tileset, const Map& map) {
    std::map<int, TileEvidence> all;
    for (const Node tile : childrenOf(node, "tile")) {
        const int number = integerOf(tile, "id", 0, Tileset::mostDescribed - 1);
        if (number >= tileset.count)
            continue;
        TileEvidence evidence{classOfElement(tile)};
        addPlainProperties(tile, evidence.properties);
        if (tile.child("objectgroup"))
            addShapes(tile, tileAreaOf(map, tileset, number).topLeft(),
                      tileset.trueSize ? map.tilePixels : tileset.image.value_or(TileImage()).tile, evidence);
        if (!evidence.kind.isEmpty() || !evidence.properties.empty() || !evidence.shapes.empty())
            all[number] = std::move(evidence);
    }
    return all;
}

void guessCollisionsOfFirstRelease(Node node, Tileset& tileset) {
    for (const Node tile : childrenOf(node, "tile")) {
        const int number = integerOf(tile, "id", 0, Tileset::mostDescribed - 1);
        const std::optional<Collision> collision = first_release::guessCollision(descriptionOf(tile));
        if (number < tileset.count && collision)
            tileset.editTile(number).collision = *collision;
    }
}

} // namespace fuseyard::tiled
