#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::platformer {

/// Whether the entity is a mechanism, a power-up, or something that follows a path.
bool isPart(const Entity& entity);

/// Poses such an entity by its state, and adds it to `into` after whatever is drawn with it.
void addPartSprites(const SpriteContext& context, const Entity& entity, Sprite sprite, std::vector<Sprite>& into);

/// Poses an object in the editor as it will look when play begins.
void posePartForDesigner(const Prefab& prefab, const Properties& properties, Sprite& sprite);

} // namespace fuseyard::platformer
