#include "gamecore/games/bombeirb/scene/bombeirb_visuals.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "gamecore/games/bombeirb/rules/closing_walls.h"
#include "gamecore/games/bombeirb/rules/haunting.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

#include <algorithm>
#include <cmath>

namespace fuseyard::bombeirb {
namespace {

Art tileArt(const QString& name, int index = 0) {
    return {QStringLiteral("bombeirb/tiles"), name, index};
}

Art versusArt(const QString& name, int index = 0) {
    return {QStringLiteral("bombeirb/versus"), name, index};
}

Art lootArt(Loot loot) {
    // These follow the order of `Loot`.
    static const QStringList names{"unknown",  "range-down", "range-up", "bombs-down",
                                   "bombs-up", "monster",    "life",     "key"};
    return tileArt(names[static_cast<int>(loot)]);
}

Art artOf(const CellType& meaning) {
    // These follow the order of `Kind`.
    static const QStringList names{"floor",   "stone",   "tree", "princess", "box",   "door-closed", "key",
                                   "unknown", "monster", "bomb", "unknown",  "stone", "unknown"};
    if (meaning.kind == Kind::Bonus)
        return lootArt(meaning.loot == Loot::Monster ? Loot::None : meaning.loot);
    return tileArt(meaning.open ? QStringLiteral("door-open") : names[static_cast<int>(meaning.kind)]);
}

void poseWalker(const Entity& entity, Tick now, Sprite& sprite) {
    static constexpr std::array views{"-side", "-side", "-up", "-down"};
    const Body& body = entity.body();
    const auto& bomber = entity.getOrDefault<Bomber>();
    const bool walking = entity.get<Walker>().arrivesAt != 0;
    sprite.art.animation = QString(walking ? "walk" : "idle") + views[static_cast<std::size_t>(body.facing)];
    sprite.art.index = walking ? now / 4 : frameAt(now / 3) + entity.id;
    sprite.style = body.facing == Direction::Left ? Mirrored : Plain;
    sprite.depth = 2;
    if (isHaunting(entity, now)) {
        sprite.opacity = 0.45;
        sprite.offset.ry() -= 8 + 2 * std::sin(now * 0.1);
        sprite.depth = 4;
        sprite.emblem = now >= bomber.hauntsAt && sprite.mine ? versusArt("ready") : Art();
    } else if (entity.getOrDefault<Player>().out) {
        sprite.art = {sprite.art.sheet, "death", std::min(3, frameAt(now - bomber.diedAt))};
        sprite.opacity = bomber.diedAt == 0 ? 0 : std::clamp((120 - (now - bomber.diedAt)) / 30.0, 0.0, 1.0);
        sprite.label.clear();
    } else if (now < bomber.invulnerableUntil && now / 4 % 2 == 0) {
        sprite.style |= Flash;
        sprite.opacity = 0.5;
    }
}

/// Adds what shows over a player who has a shield or a curse.
void addAuras(const Bomber& bomber, Tick now, const QRectF& box, std::vector<Sprite>& into) {
    if (bomber.hasShield)
        into.push_back({.art = versusArt("bubble"), .box = box, .depth = 3});
    if (now < bomber.cursedUntil)
        into.push_back({.art = versusArt("cloud", frameAt(now / 2)), .box = box, .depth = 3});
}

/// Draws the first layer from the game's own sheet, and shows designers what boxes hold and where doors lead.
class BombeirbVisuals final : public GameVisuals {
public:
    CellArt cellArt(const CellContext& context, Cell cell) const override {
        if (context.layer > 0)
            return tilesetArt(context, cell);
        const TileValue value = context.grid.at(cell);
        CellArt art{{{tileArt(QStringLiteral("floor"), (cell.x + cell.y) % 2)}}, {}};
        if (value == 0)
            return art;
        const bool designer = context.audience == Audience::Designer;
        const CellType meaning = designer ? dialectOf(context.map).cellTypeOf(value, context.level) : unpack(value);
        if (const BomberPower power = designer ? BomberPower::None : powerIn(value); power != BomberPower::None)
            art.pieces.push_back({versusArt(at(powerNames, static_cast<int>(power)))});
        else if (meaning.kind == Kind::Start)
            art.label = phrase("start");
        else if (meaning.kind != Kind::Floor)
            art.pieces.push_back({artOf(meaning)});
        if (designer && meaning.kind == Kind::Box && meaning.loot != Loot::None)
            art.pieces.push_back({lootArt(meaning.loot), Plain, true});
        if (designer && meaning.kind == Kind::Door)
            art.label = phrase("to %1", meaning.target + 1);
        return art;
    }

    void addSprites(const SpriteContext& context, const Entity& entity, Sprite sprite,
                    std::vector<Sprite>& into) const override {
        const Tick now = context.now;
        const BombeirbSettings& settings = settingsOf(context.content);
        if (entity.has<Walker>()) {
            poseWalker(entity, now, sprite);
            addAuras(entity.getOrDefault<Bomber>(), now, sprite.box, into);
        } else if (entity.has<Bomb>()) {
            const Tick left = std::clamp(entity.get<Bomb>().explodesAt - now, 1, settings.fuseTicks);
            const int quartersLeft = 1 + (left - 1) * 4 / settings.fuseTicks;
            sprite.art = {sprite.art.sheet, "fuse" + QString::number(quartersLeft), frameAt(now)};
            sprite.style = left < 24 && left / 4 % 2 == 0 ? Flash : Plain;
            if (entity.get<Bomb>().isRemote || entity.get<Bomb>().pierces)
                sprite.emblem = versusArt(entity.get<Bomb>().isRemote ? "aerial" : "spikes");
        } else if (entity.has<Flame>()) {
            const Tick left = std::clamp(entity.get<Flame>().endsAt - now, 1, settings.flameTicks);
            sprite.art.index = 3 - (left - 1) * 4 / settings.flameTicks;
            sprite.depth = 3;
        }
        if (entity.getOrDefault<Bomber>().pushing) {
            const Cell ahead = offsetOf(entity.body().facing);
            Sprite box{tileArt("box"), sprite.box.translated(QPointF(ahead.x, ahead.y) * unitsPerTile), AsTile};
            box.offset = {-unitsPerTile / 2.0, -unitsPerTile};
            into.push_back(box);
        }
        if (sprite.opacity > 0)
            into.push_back(std::move(sprite));
    }

    /// A shadow falls on each cell that the walls are about to close.
    void addMarks(const Content& content, const World& world, std::vector<Sprite>& into) const override {
        constexpr Tick noticeTicks = 90;
        constexpr std::size_t mostShadows = 400;
        if (modeOf(content).seeksPrincess() || world.match.roundEndsAt != 0)
            return;
        const std::vector<Cell> cells =
            ClosingWalls(content, world).cellsClosingBetween(world.tick, world.tick + noticeTicks);
        for (std::size_t index = 0; index < std::min(cells.size(), mostShadows); ++index) {
            const double nearness = 1 - static_cast<double>(index) / static_cast<double>(cells.size());
            into.push_back({.art = versusArt("doom"),
                            .box = toRect(boxOf(cells[index])),
                            .opacity = 0.25 + 0.75 * nearness,
                            .depth = -1});
        }
    }

    /// A box that is being pushed is drawn as a sprite that slides with the player, so its cell is hidden.
    void hideCells(const World& world, int level, std::vector<TileGrid>& layers) const override {
        for (const Entity& entity : world.entities) {
            const Cell ahead = entity.getOrDefault<Walker>().cell() + offsetOf(entity.body().facing);
            if (entity.getOrDefault<Bomber>().pushing && entity.body().level == level &&
                unpack(layers.front().at(ahead)).kind == Kind::Box)
                layers.front().set(ahead, 0);
        }
    }

    /// A level of the usual size is shown whole, with room above it for the HUD.
    QSizeF viewSize(const Settings&, GridSize size) const override {
        return QSizeF(std::clamp(size.width + 1, 12, 32), std::clamp(size.height + 3, 11, 19)) * unitsPerTile;
    }
};

} // namespace

const GameVisuals& visuals() {
    static const BombeirbVisuals instance;
    return instance;
}

} // namespace fuseyard::bombeirb
