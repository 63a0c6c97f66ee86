#pragma once

#include "gamecore/map/layer_tree.h"
#include "gamecore/rules/content.h"
#include "gamecore/scene/sprite_cache.h"

#include <QRectF>
#include <QVarLengthArray>

namespace fuseyard {

/// One thing to draw that is not a tile.
struct Sprite {
    /// What the edge of the view shows while the sprite is beyond it.
    enum class Pointer : std::uint8_t { None, Player, Flag };

    Art art;    ///< An index past the animation's end wraps round. A sheet that lacks the animation shows "idle".
    QRectF box; ///< The hitbox, in units. The art's origin goes to the middle of its bottom edge.
    int style = Plain;
    double opacity = 1;
    QPointF offset = {}; ///< Of the art from that place.
    ArtFit fit = ArtFit::Natural;
    int depth = 0; ///< Higher is in front.
    QString label = {};
    bool mine = false;   ///< The label is that of a player at this keyboard.
    bool marked = false; ///< An arrow points at it.
    /// A map's image file, drawn instead of `art`: a row of frames.
    QByteArray picture = {};
    int degrees = 0;     ///< Turns built-in art clockwise about its origin.
    double gauge = 1;    ///< Below 1, a bar shows this share of health.
    QColor tint = {};    ///< Fills the box, beneath the art.
    int frames = 1;      ///< Of `picture`.
    double artScale = 1; ///< Grows built-in art about its origin.
    Art emblem = {};     ///< Art for a hitbox of 24 units, which is drawn over the middle of the box.
    /// The size of one frame of `picture`, in units. If it is empty, the frame is stretched over the box.
    QSizeF pictureSize = {};
    bool centred = false; ///< The art lies around its origin, instead of standing on it.
    double rotation = 0;  ///< In degrees. It and `magnification` change the whole sprite about the centre of its box.
    double magnification = 1;
    int plane = playersPlane; ///< See `ObjectLayerLookup::planeOf`.
    QRgb colour = 0xffffff;   ///< That of its label, its ring and its pointer.
    bool hasRing = false;     ///< Whether it stands in a ring, which tells whose it is.
    Pointer pointer = Pointer::None;
};

/// The art of one cell, back to front.
struct CellArt {
    struct Piece {
        Art art;
        int style = Plain;
        bool inset = false; ///< Small, in the middle: what a box holds.
    };

    QVarLengthArray<Piece, 3> pieces;
    QString label;
};

/// Designers see what players must find out: what boxes hold and where doors lead.
enum class Audience : std::uint8_t { Player, Designer };

struct CellContext {
    const Map& map;
    int level;
    int layer;
    const TileGrid& grid;
    Audience audience;
    Tick tick = 0;
};

struct SpriteContext {
    const Content& content;
    const World& world;
    const Entity* watched; ///< Whom the camera follows, if anyone.
    Tick now;              ///< Later than the world's for what is predicted.
    /// Between two snapshots: the entity in the earlier, if it was there, and how far the frame is from the later.
    const Entity* before = nullptr;
    double blend = 1;
    double ticksAhead = 0;
};

/// How one game is drawn. Like the rules, it has no state.
class GameVisuals {
public:
    virtual ~GameVisuals() = default;

    virtual CellArt cellArt(const CellContext& context, Cell cell) const = 0;
    /// `sprite` comes with the prefab's art and the entity's box. Adds to `into` what is to be drawn, if anything.
    virtual void addSprites(const SpriteContext& context, const Entity& entity, Sprite sprite,
                            std::vector<Sprite>& into) const = 0;
    /// Adds the sprites that belong to no entity.
    virtual void addMarks(const Content&, const World&, std::vector<Sprite>& /*into*/) const {}
    /// Shows a designer what an object's properties say.
    virtual void poseObject(const Prefab&, const Properties&, Sprite&) const {}
    /// Takes out of the layers what `addSprites` draws in their place.
    virtual void hideCells(const World&, int /*level*/, std::vector<TileGrid>& /*layers*/) const {}
    /// The least that the camera shows, in units.
    virtual QSizeF viewSize(const Settings& settings, GridSize level) const = 0;
};

/// Call it as the program starts. `visuals` must live as long as the program.
void registerVisuals(const QString& game, const GameVisuals& visuals);
/// `game` must exist.
const GameVisuals& visualsOf(const QString& game);

/// The frame that looping animations show at a tick.
constexpr int frameAt(Tick tick) {
    return tick / 6;
}

/// With the prefab's own art.
Sprite spriteOf(const Prefab& prefab, const QRectF& box);
/// Gives a sprite the art of that name: a file of the map, or else the built-in SHEET/ANIMATION. It then shows `frame`,
/// unless the map has a picture for the animation that the sprite was in.
void applyArt(Sprite& sprite, const Map& map, const QString& name, int frame = 0);
/// Returns where a sprite's picture is drawn before it is turned, in units.
QRectF pictureAreaOf(const Sprite& sprite);

/// How a map's object is shown to its designer. Its box is its hitbox.
Sprite spriteOf(const Map& map, std::span<const Prefab> prefabs, const Object& object);

} // namespace fuseyard
