#include "gamecore/games/platformer/scene/part_sprites.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/passages.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/canvas.h"

#include <cmath>

namespace fuseyard::platformer {
namespace {

constexpr auto partSheet = "platformer/parts";

Art colouredArt(const char* animation, Colour colour, int frame) {
    return {partSheet, QLatin1String(animation) + u'-' + QLatin1String(at(colourNames, static_cast<int>(colour))),
            frame};
}

void bobUpAndDown(Sprite& sprite, Tick now) {
    sprite.offset.ry() = 2 * std::sin(now * 0.07 + sprite.box.x() * 0.02);
    sprite.depth = 1;
}

/// Players can see where a saw, or a platform with a path, will go.
void addTrack(const Content& content, const Entity& entity, std::vector<Sprite>& into) {
    constexpr double spacing = 24;
    constexpr int mostDots = 200;
    const auto& mover = entity.get<Mover>();
    const Path* path = content.texts.path(mover.path);
    if (!path && mover.carries)
        return;
    std::vector<Vec> points = path ? path->points() : std::vector<Vec>{{}, {mover.travelX, mover.travelY}};
    if (path && mover.loops)
        points.emplace_back();
    const Vec start =
        Box{entity.get<Home>().x, entity.get<Home>().y, entity.body().width, entity.body().height}.centre();
    int dotsLeft = mostDots;
    for (std::size_t end = 1; end < points.size(); ++end) {
        const QLineF line(toPoint(start + points[end - 1]), toPoint(start + points[end]));
        const int steps = std::max(1, qRound(line.length() / spacing));
        for (int step = end == 1 ? 0 : 1; step <= steps && dotsLeft > 0; ++step, --dotsLeft) {
            const QPointF centre = line.pointAt(static_cast<double>(step) / steps);
            into.push_back(
                {.art = {partSheet, "path-dot"}, .box = {centre - QPointF(3, 3), QSizeF(6, 6)}, .depth = -2});
        }
    }
}

void poseDoor(const SpriteContext& context, const Entity& door, Sprite& sprite, std::vector<Sprite>& into) {
    sprite.depth = -1;
    const bool isHero = context.watched != nullptr && context.watched->has<Hero>();
    if (!isHero || !isAtDoor(*context.watched, door) || !otherEndOf(context.world, door))
        return;
    sprite.art.animation = "door-open";
    into.push_back({.art = {partSheet, "up-hint", sprite.art.index},
                    .box = sprite.box,
                    .offset = {0, -sprite.box.height() - 10},
                    .depth = 6});
}

/// Returns false if the entity is not to be seen.
bool poseMechanism(const SpriteContext& context, const Entity& entity, Sprite& sprite, std::vector<Sprite>& into) {
    const int frame = sprite.art.index;
    if (const auto* key = entity.tryGet<Key>()) {
        sprite.art = colouredArt("key", key->colour, frame);
        bobUpAndDown(sprite, context.now);
        return key->state == KeyState::Lying;
    }
    if (const auto* lock = entity.tryGet<Lock>()) {
        sprite.art = colouredArt("lock", lock->colour, frame);
        return !lock->open;
    }
    if (const auto* block = entity.tryGet<OnOffBlock>())
        sprite.art = colouredArt(entity.has<Solid>() ? "on-block" : "off-block", block->colour, frame);
    if (const auto* plate = entity.tryGet<Plate>())
        sprite.art = colouredArt(plate->pressed ? "plate-pressed" : "plate", plate->colour, frame);
    if (const auto* lever = entity.tryGet<Switch>(); lever && lever->gate == 0)
        sprite.art = colouredArt(lever->on ? "lever-on" : "lever", lever->colour, frame);
    else if (lever)
        sprite.art = {"props", lever->on ? "switch-on" : "switch", frame};
    if (const auto* gate = entity.tryGet<Gate>())
        sprite.art = {"props", gate->passable ? "gate-open" : "gate", frame};
    if (entity.has<Door>())
        poseDoor(context, entity, sprite, into);
    if (entity.has<Crumble>() && entity.get<Crumble>().fallsAt != 0)
        sprite.art = {"props", "crumble-shaking", frame};
    return !entity.has<Crumble>() || entity.get<Crumble>().returnsAt == 0;
}

Art keyholeOf(Colour colour) {
    return colouredArt("keyhole", colour, 0);
}

} // namespace

bool isPart(const Entity& entity) {
    return isMechanism(entity) || entity.hasAny<PowerUp, Mover>();
}

void addPartSprites(const SpriteContext& context, const Entity& entity, Sprite sprite, std::vector<Sprite>& into) {
    if (entity.has<Mover>())
        addTrack(context.content, entity, into);
    if (const auto* powerUp = entity.tryGet<PowerUp>()) {
        if (context.watched && hasAbility(context.watched->getOrDefault<Hero>(), powerUp->ability))
            return;
        bobUpAndDown(sprite, context.now);
    }
    if (!poseMechanism(context, entity, sprite, into))
        return;
    if (const auto* lock = entity.tryGet<Lock>())
        sprite.emblem = keyholeOf(lock->colour);
    into.push_back(std::move(sprite));
}

void posePartForDesigner(const Prefab& prefab, const Properties& properties, Sprite& sprite) {
    if (!propertyOf(properties, reserved::art).isEmpty())
        return;
    const QStringList names(colourNames.begin(), colourNames.end());
    const auto colour = static_cast<Colour>(
        std::max<qsizetype>(0, names.indexOf(propertyOf(properties, "colour").trimmed().toLower())));
    const auto is = [&](const ComponentInfo& component) { return prefab.components.contains(component.name); };
    if (is(Key::info)) {
        sprite.art = colouredArt("key", colour, 0);
    } else if (is(Lock::info)) {
        sprite.art = colouredArt("lock", colour, 0);
        sprite.emblem = keyholeOf(colour);
    } else if (is(Plate::info)) {
        sprite.art = colouredArt("plate", colour, 0);
    } else if (is(OnOffBlock::info)) {
        const bool solid = parseFlag(propertyOf(properties, "solid")).value_or(true);
        sprite.art = colouredArt(solid ? "on-block" : "off-block", colour, 0);
    } else if (is(Switch::info) && propertyOf(properties, "switch.gate").isEmpty()) {
        sprite.art = colouredArt("lever", colour, 0);
    } else if (is(Gate::info) && parseFlag(propertyOf(properties, "gate.open")).value_or(false)) {
        sprite.art.animation = "gate-open";
    }
}

} // namespace fuseyard::platformer
