#pragma once

#include "gamecore/map/map.h"
#include "gamecore/map/settings.h"
#include "gamecore/rules/field_texts.h"
#include "gamecore/script/host.h"
#include "gamecore/script/scripts.h"
#include "gamecore/world/world.h"

#include <memory>

namespace fuseyard {

class Game;
class Mode;

/// What the player or the host chooses, beyond the map.
struct PlayOptions {
    QString mode = {};        ///< If it is empty, the map's own mode is played.
    Properties settings = {}; ///< These overrule the map's.
    bool peaceful = false;    ///< Enemies and monsters are left out.
    int level = -1;           ///< The level on which play begins, or -1 for where the map says.

    bool operator==(const PlayOptions&) const = default;
};

/// All that stays the same while a world runs. Any number of worlds and threads may share one.
struct Content {
    const Game* game = nullptr;
    const Mode* mode = nullptr;
    Map source;
    PlayOptions options;
    Map map; ///< `source` after `Game::prepare`.
    Settings settings;
    std::vector<LevelSettings> levelSettings;
    std::vector<Prefab> prefabs;
    Shared<Catalogue> catalogue;       ///< `prefabs`, in the same order, with the settings applied.
    std::vector<Collision> collisions; ///< By tile id.
    std::vector<Entity> placed;        ///< The map's objects, other than its spawn points.
    std::vector<Entity> spawns;
    Shared<PresentationState> presentation; ///< It holds the names of art and sounds that `placed` use.
    /// It is null for a map without scripts, which also has no origins.
    std::shared_ptr<const script::Scripts> scripts;
    std::vector<script::EntityOrigin> origins;
    std::vector<script::EntityOrigin> prefabOrigins;
    FieldTexts texts;
    int firstLevel = 0;
    Warnings warnings; ///< They name what was left out in order to play an unfinished map.

    /// The prefab must be a built-in one.
    const Entity& archetype(QLatin1String prefab) const;
};

using ContentPtr = std::shared_ptr<const Content>;

/// Returns a copy of the content in which play begins on another level.
inline ContentPtr withFirstLevel(Content content, int level) {
    content.firstLevel = level;
    content.options.level = level;
    return std::make_shared<const Content>(std::move(content));
}

/// Fails for a mode or a setting that makes no sense. Faults in single objects are only warnings.
Result<ContentPtr> buildContent(const Map& map, const PlayOptions& options = {});

/// An object as it is placed in a world. `warn` is told of each property that has a wrong value.
Entity entityFor(const Content& content, int level, const Object& object, const Prefab& prefab,
                 const std::function<void(const QString&)>& warn = {});

/// Gives an entity that was copied from its prefab exactly the script components that its object lists; see
/// `builtin::scriptComponents`. Call it before setting the object's properties.
void applyScriptComponents(Entity& entity, const Map& map, const Object& object, const Prefab& prefab);

/// Gives an entity the art and the sound that its properties name.
void applyAppearance(Entity& entity, const Properties& properties, Shared<PresentationState>& presentation);

/// Applies "group.name" keys to `settings` and "prefab.property" keys to `catalogue`.
Result<> applySettings(const Properties& values, Settings& settings, Catalogue& catalogue);

/// A world with the content's tiles and nothing else. A first snapshot is a delta from it.
World blankWorld(const Content& content);

} // namespace fuseyard
