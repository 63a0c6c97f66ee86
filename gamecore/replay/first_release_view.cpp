#include "gamecore/replay/first_release_view.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_art.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/script/api_usage.h"
#include "gamecore/script/client_features.h"
#include "gamecore/script/program.h"
#include "gamecore/world/components/tally.h"

namespace fuseyard {
namespace {

constexpr int lastComponentOfFirstRelease = 35;
constexpr EventKind lastEventOfFirstRelease = EventKind::LevelUp;

bool isNewerPrefabOf(const Map& map, const QString& name) {
    const QString base = basePrefabOf(map, {.id = {}, .prefab = name});
    return builtin::hasPrefab(map.game, base) && !first_release::hasPrefab(map.game, base);
}

/// Whether a script names a newer prefab to spawn, a newer component to add, or newer tiles or art.
bool namesNewerParts(const Content& content, const QByteArray& source) {
    const Map& map = content.source;
    const auto tokens = script::tokenize(script::acceptSource(source).value_or(QByteArray()));
    if (!tokens)
        return false;
    const auto isNewerPrefab = [&](const QString& name) { return isNewerPrefabOf(map, name); };
    const auto isNewerComponent = [&](const QString& name) {
        const ComponentType* type = findComponentType(name);
        return type != nullptr && type->number > lastComponentOfFirstRelease &&
               !content.scripts->sources().contains(name) && !builtin::scriptComponents(map.game).contains(name);
    };
    const auto isNewerResource = [&](const script::Token& token) {
        if (token.kind != script::Token::PlainString || !findAsset(map, token.text, pictureEndings).isEmpty())
            return false;
        return first_release::isNewerTile(token.text) || first_release::isNewerArt(token.text);
    };
    const script::ApiUsage usage = script::scanApiUsage(*tokens);
    return std::ranges::any_of(usage.spawned, isNewerPrefab) || std::ranges::any_of(usage.added, isNewerComponent) ||
           std::ranges::any_of(*tokens, isNewerResource);
}

bool scriptsNeedNewerClient(const Content& content) {
    if (!content.scripts)
        return false;
    const auto namesOne = [&](const auto& script) { return namesNewerParts(content, script.second); };
    return script::needsNewerClient(content.source) || std::ranges::any_of(scriptsOf(content.source), namesOne);
}

} // namespace

bool firstReleaseCanPlay(const Content& content) {
    return first_release::hasMode(content.mode->name) && !content.mode->needsNewerClient(content.settings) &&
           first_release::understands(content.source) && !usesArtNewerThanRelease1(content.source) &&
           !scriptsNeedNewerClient(content);
}

FirstReleaseView::FirstReleaseView(const Content& content) : m_content(&content), m_catalogue(content.catalogue) {
    for (Archetype& archetype : m_catalogue.edit()) {
        m_isNewerPrefab.push_back(isNewerPrefabOf(content.source, archetype.name));
        if (m_isNewerPrefab.back())
            archetype.entity.components() = {};
    }
}

bool FirstReleaseView::canShow(const World& world) const {
    return std::ranges::none_of(world.entities, [this](const Entity& entity) {
        return m_isNewerPrefab.at(static_cast<std::size_t>(entity.prefab));
    });
}

void FirstReleaseView::translate(World& world, Events& events) {
    world.catalogue = m_catalogue;
    for (const QString& name : std::as_const(m_addedNames))
        world.presentation.edit().addAssetName(name);
    for (Entity& entity : world.entities) {
        // Such a client's masks end at the component 63.
        entity.components().remove(componentType<Tally>());
        const QString ownArt = world.presentation->assetName(entity.getOrDefault<Appearance>().art);
        const StateArt state = m_content->game->artInState(entity, ownArt);
        if (state.art != ownArt)
            entity.add<Appearance>().art = nameIn(world, state.art);
        if (state.hidden)
            entity.add<Appearance>().hidden = true;
    }
    for (Event& event : events) {
        if (event.kind <= lastEventOfFirstRelease)
            continue;
        const QString sound = at(eventNames, static_cast<int>(event.kind));
        if (first_release::hasSound(sound))
            event = {EventKind::Sound, event.level, event.at, nameIn(world, sound)};
    }
}

AssetNameId FirstReleaseView::nameIn(World& world, const QString& name) {
    if (const AssetNameId known = world.presentation->findAssetName(name); known != 0)
        return known;
    const AssetNameId added = world.presentation.edit().addAssetName(name);
    if (added != 0)
        m_addedNames << name;
    return added;
}

} // namespace fuseyard
