#include "gamecore/games/platformer/classic_protocol/state_builder.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::classic {
namespace {

using platformer::Bullet;
using platformer::Enemy;
using platformer::Hero;
using platformer::Item;
using platformer::ItemEffect;
using platformer::Special;
using platformer::weaponCount;
using wire::Byte;
using wire::Pose;
using wire::Word;

Word clampToWord(int value) {
    return static_cast<Word>(std::clamp(value, 0, 0xffff));
}

Word pixelsOf(Fixed length) {
    return clampToWord((length.raw() + Fixed::scale / 2) / Fixed::scale);
}

/// The classic game's hitboxes differ from ours, so this aligns the two at the middle of their feet. The record's
/// `character` must be set.
void setPosition(auto& record, const Body& body) {
    static constexpr std::array<GridSize, 5> hitboxes{{{30, 44}, {30, 40}, {30, 45}, {32, 45}, {35, 43}}};
    const GridSize size = at(hitboxes, record.character);
    record.x = pixelsOf(body.box().centre().x - Fixed::units(size.width) / 2);
    record.y = pixelsOf(body.box().bottom() - Fixed::units(size.height));
}

Pose poseOf(const Entity& entity, Tick now) {
    constexpr Tick shootingTicks = 12;
    const Body& body = entity.body();
    const auto& hero = entity.get<Hero>();
    const auto& health = entity.get<Health>();
    const auto byFacing = [&](Pose right, Pose left) { return body.facing == Direction::Left ? left : right; };
    const bool moving = body.vx != 0_u;
    if (health.current == 0)
        return now - (health.returnsAt - health.returnTicks) < ticksPerSecond ? Pose::Dying : Pose::Dead;
    if (now < health.stunnedUntil)
        return Pose::Hurt;
    if (now < hero.intoxicatedUntil)
        return moving ? byFacing(Pose::IntoxicatedRight, Pose::IntoxicatedLeft) : Pose::Intoxicated;
    // The classic game has no sprite for a special.
    if (now < entity.get<Special>().endsAt || (!body.grounded && body.vy < 0_u))
        return byFacing(Pose::JumpingRight, Pose::JumpingLeft);
    if (!body.grounded)
        return Pose::Falling;
    if (moving)
        return has(entity.get<Player>().held, Action::Run) ? byFacing(Pose::SprintingRight, Pose::SprintingLeft)
                                                           : byFacing(Pose::WalkingRight, Pose::WalkingLeft);
    if (hero.shotAt > 0 && now - hero.shotAt < shootingTicks)
        return byFacing(Pose::ShootingRight, Pose::ShootingLeft);
    return byFacing(Pose::IdleRight, Pose::IdleLeft);
}

wire::PlayerRecord playerRecord(const Entity& entity, const Profile& profile, Word id, Tick now) {
    constexpr int endlessAmmunition = 99;
    const auto& hero = entity.get<Hero>();
    wire::PlayerRecord record{
        .id = id, .points = clampToWord(entity.get<Player>().points), .pose = poseOf(entity, now)};
    const QByteArray name = profile.name.isEmpty() ? "?" : profile.name.toLatin1().left(countOf(record.name) - 1);
    std::ranges::copy(name, record.name.begin());
    record.health = record.pose == Pose::Dying ? 1 : clampToWord(entity.get<Health>().current);
    for (int number = 0; number < countOf(characterNames); ++number)
        if (profile.character == QLatin1String(at(characterNames, number)))
            record.character = static_cast<Byte>(number);
    setPosition(record, entity.body());
    const std::array<int, weaponCount> rounds{endlessAmmunition, hero.ammo1, hero.ammo2, hero.ammo3};
    for (Byte number = 0; number < weaponCount; ++number)
        record.weapons[number] = {number, clampToWord(rounds[number]), rounds[number] == 0};
    record.weapon = static_cast<Byte>(std::clamp(hero.weapon, 0, weaponCount - 1));
    return record;
}

/// An effect that the classic game does not have is shown as a coin, which is its last type.
Byte typeOf(ItemEffect effect) {
    constexpr std::array order{ItemEffect::Ammo1,  ItemEffect::Ammo2,  ItemEffect::Ammo3,
                               ItemEffect::Gamble, ItemEffect::Health, ItemEffect::Points};
    return static_cast<Byte>(std::find(order.begin(), order.end() - 1, effect) - order.begin());
}

/// Returns a hero for a viewer who has not joined yet.
Entity placeholderFor(const Content& content, const Profile& viewer) {
    Entity entity = content.archetype(QLatin1String(characterNames[0]));
    entity.get<Player>().id = viewer.id;
    entity.get<Health>().current = entity.get<Health>().full;
    entity.body().grounded = true;
    if (!content.spawns.empty())
        entity.body().moveTo(content.spawns.front().body().box());
    return entity;
}

/// Adds the record if there is room. Ids are cut to 16 bits, so in a long match two entities may get the same one, and
/// the client must see only one of them.
template <class Records>
void addRecord(Records& records, const typename Records::value_type& record) {
    const auto hasSameId = [&](const auto& other) { return other.id == record.id; };
    if (records.size() < Records::maxCount && std::ranges::none_of(records, hasSameId))
        records.push_back(record);
}

} // namespace

wire::State buildState(const Content& content, const World& world, const Profile& viewer,
                       const std::function<Word(PlayerId)>& clientIdOf) {
    const Entity* present = world.findPlayer(viewer.id);
    const Entity own = present ? *present : placeholderFor(content, viewer);
    std::vector<std::pair<Fixed, const Entity*>> others;
    for (const Entity& entity : world.entities) {
        const Body& body = entity.body();
        if (&entity != present && body.level == own.body().level)
            others.emplace_back((body.x - own.body().x).abs() + (body.y - own.body().y).abs(), &entity);
    }
    std::ranges::sort(others);

    wire::State state;
    state.players.push_back(playerRecord(own, viewer, clientIdOf(viewer.id), world.tick));
    for (const auto& [distance, entity] : others) {
        const Body& body = entity->body();
        const auto id = static_cast<Word>(entity->id);
        const bool leftward = body.facing == Direction::Left;
        const QString prefab = world.prefabName(entity->prefab);
        if (entity->has<Player>()) {
            const PlayerId player = playerIdOf(*entity);
            const Word client = clientIdOf(player);
            const Word wireId = client != 0 ? client : Word(id | firstForeignId);
            const Profile profile{.id = player, .name = world.nameOf(player), .character = prefab};
            addRecord(state.players, playerRecord(*entity, profile, wireId, world.tick));
        } else if (entity->has<Enemy>() && entity->get<Health>().current > 0) {
            constexpr Byte madHatter = 3;
            constexpr Byte lizardGoon = 4;
            wire::EnemyRecord enemy{.id = id,
                                    .character = prefab == u"mad-hatter" ? madHatter : lizardGoon,
                                    .pose = leftward ? Pose::WalkingLeft : Pose::WalkingRight};
            setPosition(enemy, body);
            addRecord(state.enemies, enemy);
        } else if (entity->has<Bullet>()) {
            // The prefab of a bullet ends in the number of its weapon.
            const auto type = static_cast<Byte>(std::clamp(QStringView(prefab).right(1).toInt(), 0, weaponCount - 1));
            addRecord(state.bullets,
                      {.id = id, .type = type, .rightward = !leftward, .x = pixelsOf(body.x), .y = pixelsOf(body.y)});
        } else if (entity->has<Item>() && world.tick >= entity->get<Item>().returnsAt) {
            const Byte type = typeOf(entity->get<Item>().effect);
            addRecord(state.items, {.id = id, .x = pixelsOf(body.x), .y = pixelsOf(body.y), .type = type});
        }
    }
    state.seconds = clampToWord(wholeSeconds(world.match.endsAt - world.tick));
    return state;
}

} // namespace fuseyard::classic
