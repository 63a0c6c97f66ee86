#include "gamecore/world/world.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>

namespace fuseyard {

Fields MatchState::fields() {
    using M = MatchState;
    static constexpr std::array table{
        field<&M::countdown>(0, "countdown"),
        field<&M::status>(1, "status").oneOf(statusNames),
        field<&M::paused>(2, "paused"),
        field<&M::endsAt>(3, "ends-at"),
        field<&M::teamItems>(4, "keys"),
        field<&M::round>(5, "round"),
        field<&M::roundBeganAt>(6, "round-began-at"),
        field<&M::roundEndsAt>(7, "round-ends-at"),
        field<&M::cheated>(8, "cheated"),
        field<&M::random>(9, "random").serverOnly(),
        field<&M::nextEntity>(10, "next-entity").serverOnly(),
        field<&M::level>(11, "level").within(0, limits::levels - 1),
        field<&M::draws>(12, "draws"),
        field<&M::redScore>(13, "red-score"),
        field<&M::blueScore>(14, "blue-score"),
    };
    return table;
}

const Entity* World::find(EntityId id) const {
    const auto found = std::ranges::lower_bound(entities, id, {}, &Entity::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
}

const Entity* World::findLinked(TextKey link, int level) const {
    const Entity* elsewhere = nullptr;
    for (const Entity& entity : entities) {
        if (!entity.has<LinkTarget>() || entity.get<LinkTarget>().key != link)
            continue;
        if (entity.body().level == level)
            return &entity;
        if (!elsewhere)
            elsewhere = &entity;
    }
    return elsewhere;
}

const Entity* World::findPlayer(PlayerId id) const {
    const auto found = std::ranges::find_if(
        entities, [id](const Entity& entity) { return entity.has<Player>() && entity.get<Player>().id == id; });
    return found != entities.end() ? &*found : nullptr;
}

Entity* World::findPlayer(PlayerId id) {
    return const_cast<Entity*>(std::as_const(*this).findPlayer(id));
}

QString World::nameOf(PlayerId id) const {
    const auto found = std::ranges::find(roster, id, &Profile::id);
    return found != roster.end() ? found->name : QString();
}

QString World::prefabName(int prefab) const {
    return hasIndex(*catalogue, prefab) ? at(*catalogue, prefab).name : QString();
}

} // namespace fuseyard
