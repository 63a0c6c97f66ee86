#pragma once

#include "gamecore/map/tile_grid.h"

#include <QString>

#include <map>

namespace fuseyard {

/// Values as the user wrote them. They are checked when a world is built, and unknown ones are kept.
using Properties = std::map<QString, QString>;

struct Layer {
    QString name;
    TileGrid tiles;
    bool solid = true; ///< Whether its tiles collide, or are only scenery.
    bool visible = true;
    Properties properties = {};
    bool locked = false;
    double opacity = 1;
    double parallax = 1; ///< How much of the camera's motion scenery follows: less is further away.

    bool operator==(const Layer&) const = default;
};

/// A prefab placed in a level. Geometry is in pixels of the map's art, from the top left of the hitbox.
struct Object {
    QString id;
    QString prefab;
    double x = 0;
    double y = 0;
    double width = 0; ///< 0 for the prefab's own, as is `height`.
    double height = 0;
    Properties properties = {};

    bool operator==(const Object&) const = default;
};

struct Level {
    QString name;
    GridSize size;
    QString backdrop = {};
    QString music = {};
    Properties settings = {};
    Properties properties = {};
    std::vector<Layer> layers = {}; ///< Back to front, each of the level's size.
    Shared<std::vector<Object>> objects = {};

    bool operator==(const Level&) const = default;

    const Object* findObject(const QString& id) const;
    /// Gives `object` an id drawn from `entropy`, and returns it. Importers pass a constant, to be repeatable.
    QString addObject(Object object, std::uint32_t entropy);
};

} // namespace fuseyard
