#include "gamecore/scene/ghost_sprites.h"

#include "gamecore/rules/game.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard {

std::vector<Sprite> spritesOfGhost(const Content& content, const World& world, const Ghost& ghost, double tick) {
    constexpr double faint = 0.45;
    if (tick > ghost.ticks)
        return {};
    const std::vector<const Prefab*> characters = charactersOf(content);
    const auto chosen = std::ranges::find(characters, ghost.character, &Prefab::name);
    const Prefab& prefab = chosen != characters.end() ? **chosen : *characters.front();
    Entity entity = findNamed(*content.catalogue, prefab.name)->entity;
    entity.body() = ghost.bodyAt(tick);
    if (Health* health = entity.tryGet<Health>())
        health->current = health->full;

    Sprite sprite = spriteOf(prefab, toRect(entity.body().box()));
    sprite.label = phrase("%1's ghost", excerpt(ghost.name));
    sprite.colour = 0xc9d4e8;
    sprite.opacity = faint;
    sprite.pointer = Sprite::Pointer::Player;
    std::vector<Sprite> sprites;
    visualsOf(content.map.game).addSprites({content, world, nullptr, static_cast<Tick>(tick)}, entity, sprite, sprites);
    for (Sprite& each : sprites)
        each.depth = 1;
    return sprites;
}

} // namespace fuseyard
