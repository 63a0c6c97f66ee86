#include "gamecore/formats/ldtk/schema.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QStringList>

namespace fuseyard::ldtk {
namespace {

constexpr int farthestPlace = static_cast<int>(limits::coordinate);

QString textOfField(const Json& value) {
    if (!value.isObject())
        return value.text();
    QStringList parts;
    for (const char* key : {"cx", "cy", "entityIid", "x", "y", "w", "h"})
        if (!value[key].isNull())
            parts << value[key].text();
    for (const Json& length : value["srcRect"].items())
        parts << length.text();
    return parts.join(u' ');
}

} // namespace

std::vector<Json> levelsOf(const Json& project) {
    if (!project["layerInstances"].isNull())
        project.refuse(phrase("this is one level of an LDtk project"), phrase("Open its .ldtk file"));
    std::vector<Json> levels = project["levels"].items();
    for (const Json& world : project["worlds"].items())
        std::ranges::copy(world["levels"].items(), std::back_inserter(levels));
    if (levels.empty())
        project["levels"].refuse(phrase("the map has no level"));
    if (countOf(levels) > limits::levels)
        at(levels, limits::levels).refuse(phrase("there are more levels than the limit of %1", limits::levels));
    return levels;
}

Json tilesetUidOf(const Json& instance, const Json& definition) {
    if (instance["__tilesetDefUid"].exists())
        return instance["__tilesetDefUid"];
    return definition[instance["__type"].text() == u"Tiles" ? "tilesetDefUid" : "autoTilesetDefUid"];
}

QPoint offsetOfLayer(const Json& instance) {
    return {instance["__pxTotalOffsetX"].integerOr(-farthestPlace, farthestPlace, 0),
            instance["__pxTotalOffsetY"].integerOr(-farthestPlace, farthestPlace, 0)};
}

QPointF shiftOfTiles(const Json& instance, const Json& definition, int side) {
    const QPointF pivot(definition["tilePivotX"].numberOr(0, 1, 0), definition["tilePivotY"].numberOr(0, 1, 0));
    return offsetOfLayer(instance) + pivot * (instance["__gridSize"].integer(1, largestGrid) - side);
}

int numberOfGridValue(const Json& value, int index) {
    return value["value"].integerOr(1, lastUid, index + 1);
}

std::vector<int> gridValuesOf(const Json& instance) {
    const int columns = instance["__cWid"].integer(1, limits::levelSide);
    const int rows = instance["__cHei"].integer(1, limits::levelSide);
    std::vector<int> values;
    if (!instance["intGridCsv"].exists() && instance["intGrid"].exists()) {
        values.resize(GridSize{columns, rows}.area());
        for (const Json& cell : instance["intGrid"].items())
            if (const int index = cell["coordId"].integer(0, lastUid); hasIndex(values, index))
                at(values, index) = cell["v"].integer(-1, lastUid - 1) + 1;
        return values;
    }
    for (const Json& value : instance["intGridCsv"].items())
        values.push_back(value.integer(0, lastUid));
    if (countOf(values) != columns * rows)
        instance["intGridCsv"].refuse(
            phrase("\"intGridCsv\" has %1 values, where the layer has %2 x %3 cells", values.size(), columns, rows));
    return values;
}

Json numberOfTile(const Json& tile) {
    if (tile["t"].exists())
        return tile["t"];
    const std::vector<Json> origin = tile["d"].items();
    return origin.size() >= 2 ? origin.back() : tile["t"];
}

QRect areaOfPicture(const Json& picture) {
    constexpr int mostPixels = 1 << 16;
    std::vector<Json> lengths = picture["srcRect"].items();
    if (lengths.size() != 4)
        lengths = {picture["x"], picture["y"], picture["w"], picture["h"]};
    const auto length = [&](int index) { return at(lengths, index).integer(0, mostPixels); };
    return QRect{length(0), length(1), length(2), length(3)};
}

QPointF pointOf(const Json& list) {
    const std::vector<Json> parts = list.isList() ? list.items() : std::vector<Json>();
    if (parts.size() < 2)
        list.refuseType(phrase("a list of two numbers"));
    return {parts[0].numberOr(-farthestPlace, farthestPlace, 0), parts[1].numberOr(-farthestPlace, farthestPlace, 0)};
}

QSize sizeOfEntity(const Json& entity, const Json& definition) {
    const auto length = [&](const char* key) {
        const bool isOwn = entity[key].exists() || !definition[key].exists();
        return (isOwn ? entity : definition)[key].integer(0, farthestPlace);
    };
    return {length("width"), length("height")};
}

QPointF pivotOfEntity(const Json& entity, const Json& definition) {
    if (entity["__pivot"].exists())
        return pointOf(entity["__pivot"]);
    return {definition["pivotX"].numberOr(0, 1, 0), definition["pivotY"].numberOr(0, 1, 0)};
}

Properties fieldsOf(const Json& owner) {
    Properties properties;
    for (const Json& field : owner["fieldInstances"].items()) {
        const Json value = field["__value"];
        QStringList parts;
        for (const Json& part : value.isList() ? value.items() : std::vector{value})
            parts << textOfField(part);
        if (!value.isNull())
            properties[field["__identifier"].text() + (value.isList() ? "[]" : "")] = parts.join(", ");
    }
    return properties;
}

int roundTripIdOf(const Json& definition) {
    return definition["uid"].integer(0, lastUid) % lastUid + 1;
}

} // namespace fuseyard::ldtk
