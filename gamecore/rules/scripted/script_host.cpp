#include "gamecore/rules/scripted/script_host.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

constexpr std::size_t mostEvents = 256;

/// Lets the rules see the components of an inactive entity while they change it, so that a script can set it up before
/// it makes it active.
template <typename Change>
void changeAsIfActive(Entity& entity, Change change) {
    const bool isInactive = entity.has<Inactive>();
    if (isInactive)
        entity.disable<Inactive>();
    change();
    if (isInactive)
        entity.add<Inactive>();
}

} // namespace

ScriptHost::ScriptHost(TickContext& context) : m_context(context), m_adapter(context.content.game->scriptAdapter()) {}

const char* ScriptHost::mode() const {
    return m_context.content.mode->name;
}

const script::EntityOrigin& ScriptHost::originOf(const Entity& entity) const {
    const Content& content = m_context.content;
    return hasIndex(content.origins, entity.body().origin - 1) ? at(content.origins, entity.body().origin - 1)
                                                               : at(content.prefabOrigins, entity.prefab);
}

bool ScriptHost::isTangible(const Entity& entity) const {
    const Prefab& prefab = at(m_context.content.prefabs, entity.prefab);
    const bool isMarker =
        (prefab.designerOnly || prefab.sheet.isEmpty()) && !entity.has<Trigger>() && !entity.has<Solid>();
    const bool isDead = entity.getOrDefault<Player>().out || m_adapter.healthOf(entity) == 0;
    return !isMarker && !isDead && !entity.has<Inactive>() && m_adapter.isPresent(entity, m_context.now());
}

bool ScriptHost::movesByItself(const Entity& entity) const {
    if (!entity.has<Inactive>())
        return m_adapter.moves(entity);
    Entity active = entity;
    active.disable<Inactive>();
    return m_adapter.moves(active);
}

void ScriptHost::hurt(Entity& entity, int amount, const Entity* attacker) {
    const std::size_t notedBefore = m_context.damages.size();
    if (healthOf(entity) > 0)
        m_adapter.hurt(m_context, entity, amount, attacker ? playerIdOf(*attacker) : 0);
    // The rules take only a player as the attacker, but a script may name any entity.
    if (attacker && m_context.damages.size() > notedBefore)
        m_context.damages[notedBefore].attacker = attacker->id;
    if (m_context.events.size() > mostEvents)
        m_context.events.resize(mostEvents);
}

void ScriptHost::heal(Entity& entity, int amount) {
    if (healthOf(entity) > 0)
        m_adapter.heal(m_context, entity, amount);
}

void ScriptHost::relocate(Entity& entity, Vec middle) {
    const Body& body = entity.body();
    const GridSize size = at(map().levels, body.level).size;
    const auto within = [](Fixed wanted, Fixed length, int cells) {
        return std::max(0_u, std::min(wanted - length / 2, tileLength * cells - length));
    };
    const Box place{within(middle.x, body.width, size.width), within(middle.y, body.height, size.height), body.width,
                    body.height};
    changeAsIfActive(entity, [&] { m_adapter.relocate(m_context, entity, place); });
}

void ScriptHost::setVelocity(Entity& entity, Vec velocity) {
    changeAsIfActive(entity, [&] { m_adapter.setVelocity(entity, velocity); });
}

std::optional<Entity> ScriptHost::make(const QString& name, int level, Vec middle) {
    const Prefab* prefab = findNamed(m_context.content.prefabs, name);
    if (!prefab || (prefab->group.isEmpty() && scriptsIn(prefab->properties).isEmpty()) ||
        prefab->components.contains(Spawn::info.name))
        return std::nullopt;
    Entity entity = findNamed(*m_context.content.catalogue, name)->entity;
    entity.body().level = level;
    applyAppearance(entity, prefab->properties, m_context.world.presentation);
    relocate(entity, middle);
    m_adapter.initSpawned(m_context, entity);
    return entity;
}

const ComponentMember* ScriptHost::findMember(const ComponentType& type, std::string_view name) const {
    for (const ComponentMember& member : m_adapter.componentMembers())
        if (member.component->number == type.number && member.name == name)
            return &member;
    return nullptr;
}

script::MemberKind ScriptHost::memberKind(const ComponentType& type, std::string_view name) const {
    const ComponentMember* member = findMember(type, name);
    if (!member)
        return script::MemberKind::None;
    if (!member->read)
        return script::MemberKind::Method;
    return member->use ? script::MemberKind::Flag : script::MemberKind::ReadOnlyFlag;
}

bool ScriptHost::readMember(const Entity& entity, const ComponentType& type, std::string_view name) const {
    const ComponentMember* member = findMember(type, name);
    Q_ASSERT(member && member->read);
    return member->read(entity);
}

void ScriptHost::useMember(Entity& entity, const ComponentType& type, std::string_view name, bool value) {
    const ComponentMember* member = findMember(type, name);
    Q_ASSERT(member && member->use);
    member->use(m_context, entity, value);
    if (m_context.events.size() > mostEvents)
        m_context.events.resize(mostEvents);
}

void ScriptHost::emitEvent(const Event& event) {
    if (m_context.events.size() < mostEvents)
        m_context.events.push_back(event);
}

} // namespace fuseyard
