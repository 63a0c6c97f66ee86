#pragma once

#include "gamecore/map/styles.h"
#include "gamecore/map/tile_rules.h"

#include <QString>

#include <map>

namespace fuseyard {

/// Values as the user wrote them. They are checked when a world is built, and unknown ones are kept.
using Properties = std::map<QString, QString>;

/// One image behind a layer's tiles.
struct LayerImage {
    ImageFile file;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const LayerImage&) const = default;
};

/// One grid of tiles in a level. It may also show an image.
struct Layer {
    QString name;
    TileGrid tiles;
    bool solid = true; ///< Whether its tiles collide, or are only scenery.
    bool visible = true;
    Properties properties = {};
    bool locked = false;
    double opacity = 1;
    double parallax = 1; ///< How much of the camera's motion scenery follows: less is further away.

    bool designerOnly = false; ///< Players do not see it, though it may be solid.
    Offset offset = {};        ///< It moves only scenery, so what collides is drawn where it is.
    std::optional<LayerImage> image = {};
    int roundTripId = 0; ///< Its id in the map's `roundTrip` data.
    QString id = {};     ///< It is empty while the name identifies the layer; see identity.h.
    bool front = false;  ///< It is drawn in front of the players.
    bool fades = false;  ///< The part of a front layer that a player is behind fades. Each such part is a secret.

    QString group = {}; ///< The id of the group that it is in, if any; see layer_tree.h.
    /// With rules, it also shows the tiles that they derive, except on the cells that have a tile of their own.
    std::optional<LayerRules> rules = {};
    /// While it is solid, all of its tiles collide in this way, whatever their tilesets say.
    std::optional<Collision> collision = {};
    LayerStyle style = {};

    bool operator==(const Layer&) const = default;
};

/// Holds the objects that name it, and says where among the tile layers they are drawn. See layer_tree.h.
struct ObjectLayer {
    QString name = {};
    QString id = {};     ///< It is empty while the name identifies the layer; see identity.h.
    QString group = {};  ///< The id of the group that it is in, if any.
    QString behind = {}; ///< The id of the tile layer directly in front of it, if there is one.
    bool visible = true; ///< Like `locked`, it matters only to the editor.
    bool locked = false;
    int roundTripId = 0;

    /// These are for its figures that have no prefab.
    double parallax = 1;
    LayerStyle style = {};
    bool sortsByY = false; ///< Figures with a lower anchor are drawn in front, instead of later ones.
    std::optional<std::uint32_t> colour = {}; ///< That of the outlines which the designer sees.

    bool operator==(const ObjectLayer&) const = default;
};

/// Lets the designer hide, lock and move the layers and groups that name it as one. It has no effect on play.
struct LayerGroup {
    QString name = {};
    QString id = {};
    QString group = {};
    QString behind =
        {}; ///< As for an object layer, but only while the group is empty. Else it is where its members are.
    bool visible = true;
    bool locked = false;
    int roundTripId = 0;

    bool operator==(const LayerGroup&) const = default;
};

/// The shape that another editor gave an object. It is shown for an object that has no prefab.
struct Figure {
    /// One of rectangle, ellipse, capsule, point, polygon, polyline, text and tile, or empty for Fuseyard's own
    /// objects.
    QString shape = {};
    QString name = {};
    QString kind = {};   ///< Its type or class in that editor.
    QString detail = {}; ///< The points, as "0,0 8,4", or the text.
    TileValue tile = 0;
    double rotation = 0; ///< Degrees clockwise, about its top left corner.
    double opacity = 1;
    int group = 0; ///< The id of its layer in the map's `roundTrip` data.

    QString templateName = {}; ///< The name of the template that it was made from, without folder and ending.
    /// The properties of its prefab that importing worked out, such as the text of a sign. They stand in for the
    /// object's own, and the other editor's file does not get them.
    Properties implied = {};

    /// The point of its box that the other editor takes for its position.
    Alignment anchorX = Alignment::Start;
    Alignment anchorY = Alignment::Start;
    std::optional<TextStyle> text = {}; ///< Without it, a text is white and has the application's font.

    bool operator==(const Figure&) const = default;
};

/// A prefab placed in a level. Geometry is in pixels of the map's art, from the top left of the hitbox.
struct Object {
    QString id;
    QString prefab;
    double x = 0;
    double y = 0;
    double width = 0; ///< A width or a height of 0 stands for the prefab's own.
    double height = 0;
    Properties properties = {};

    Figure figure = {};
    QString roundTrip = {}; ///< See RoundTripData.
    QString layer = {};     ///< The id of its object layer. Without one, it is drawn with the players.

    bool operator==(const Object&) const = default;
};

/// What resizing has done to a level, so that a merge can line it up with its earlier versions.
struct LevelOrigin {
    Cell cell;     ///< Where the level's original top left cell is now.
    GridSize size; ///< The size that the last resize gave. When the level has another, it was resized by hand since.

    bool operator==(const LevelOrigin&) const = default;
};

/// One playing field of a map, with its layers and objects.
struct Level {
    QString name;
    GridSize size;
    QString backdrop = {};
    QString music = {};
    Properties settings = {};
    Properties properties = {};
    std::vector<Layer> layers = {}; ///< The tile layers from back to front, each of the level's size.
    Shared<std::vector<Object>> objects = {};
    QString id = {}; ///< It is empty while the name identifies the level; see identity.h.
    std::optional<LevelOrigin> origin = {};
    std::vector<ObjectLayer> objectLayers = {}; ///< Back to front.
    std::vector<LayerGroup> groups = {};

    bool operator==(const Level&) const = default;

    const Object* findObject(const QString& id) const;
    /// Gives `object` an id drawn from `entropy`, and returns it. Importers pass a constant, to be repeatable.
    QString addObject(Object object, std::uint32_t entropy);
};

} // namespace fuseyard
