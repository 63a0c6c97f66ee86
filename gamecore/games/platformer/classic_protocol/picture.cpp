#include "gamecore/games/platformer/classic_protocol/picture.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::classic {
namespace {

using namespace platformer;
using wire::Byte;
using wire::Pose;
using wire::Word;

Word wordOf(int value) {
    return static_cast<Word>(std::clamp(value, 0, 0xffff));
}

Word pixelsOf(Fixed length) {
    return wordOf((length.raw() + Fixed::scale / 2) / Fixed::scale);
}

/// The classic's hitboxes differ from ours, so the two share the middle of their feet.
void stand(auto& record, const Body& body) {
    static constexpr std::array<GridSize, 5> hitboxes{{{30, 44}, {30, 40}, {30, 45}, {32, 45}, {35, 43}}};
    const GridSize size = hitboxes[record.character];
    record.x = pixelsOf(body.box().centre().x - Fixed::units(size.width) / 2);
    record.y = pixelsOf(body.box().bottom() - Fixed::units(size.height));
}

Pose poseOf(const Entity& entity, Tick now) {
    constexpr Tick shootingTicks = 12;
    const Body& body = entity.body();
    const auto& hero = entity.get<Hero>();
    const auto& health = entity.get<Health>();
    const auto sided = [&](Pose right, Pose left) { return body.facing == Direction::Left ? left : right; };
    const bool moving = body.vx != 0_u;
    if (health.current == 0)
        return now - (health.returnsAt - health.returnTicks) < ticksPerSecond ? Pose::Dying : Pose::Dead;
    if (now < health.stunnedUntil)
        return Pose::Hurt;
    if (now < hero.intoxicatedUntil)
        return moving ? sided(Pose::IntoxicatedRight, Pose::IntoxicatedLeft) : Pose::Intoxicated;
    // The classic has no sprite for a special.
    if (now < entity.get<Special>().endsAt || (!body.grounded && body.vy < 0_u))
        return sided(Pose::JumpingRight, Pose::JumpingLeft);
    if (!body.grounded)
        return Pose::Falling;
    if (moving)
        return has(entity.get<Player>().held, Action::Run) ? sided(Pose::SprintingRight, Pose::SprintingLeft)
                                                           : sided(Pose::WalkingRight, Pose::WalkingLeft);
    return hero.shotAt > 0 && now - hero.shotAt < shootingTicks ? sided(Pose::ShootingRight, Pose::ShootingLeft)
                                                                : sided(Pose::IdleRight, Pose::IdleLeft);
}

wire::PlayerRecord playerRecord(const Entity& entity, const Profile& profile, Word id, Tick now) {
    constexpr int endlessAmmunition = 99;
    const auto& hero = entity.get<Hero>();
    wire::PlayerRecord record{.id = id, .points = wordOf(entity.get<Player>().points), .pose = poseOf(entity, now)};
    const QByteArray name = profile.name.isEmpty() ? "?" : profile.name.toLatin1().left(countOf(record.name) - 1);
    std::ranges::copy(name, record.name.begin());
    record.health = record.pose == Pose::Dying ? 1 : wordOf(entity.get<Health>().current);
    for (int number = 0; number < countOf(characterNames); ++number)
        if (profile.character == QLatin1String(at(characterNames, number)))
            record.character = static_cast<Byte>(number);
    stand(record, entity.body());
    const std::array<int, weaponCount> rounds{endlessAmmunition, hero.ammo1, hero.ammo2, hero.ammo3};
    for (Byte number = 0; number < weaponCount; ++number)
        record.weapons[number] = {number, wordOf(rounds[number]), rounds[number] == 0};
    record.weapon = static_cast<Byte>(std::clamp(hero.weapon, 0, weaponCount - 1));
    return record;
}

Byte typeOf(ItemEffect effect) {
    constexpr std::array order{ItemEffect::Ammo1,  ItemEffect::Ammo2,  ItemEffect::Ammo3,
                               ItemEffect::Gamble, ItemEffect::Health, ItemEffect::Points};
    return static_cast<Byte>(std::ranges::find(order, effect) - order.begin());
}

Entity standInFor(const Content& content, const Profile& viewer) {
    Entity entity = content.archetype(QLatin1String(characterNames[0]));
    entity.get<Player>().id = viewer.id;
    entity.get<Health>().current = entity.get<Health>().full;
    entity.body().grounded = true;
    if (!content.spawns.empty())
        entity.body().moveTo(content.spawns.front().body().box());
    return entity;
}

/// Ids are cut to 16 bits, so in a long match two may meet. The client must see only one of them.
template <class Slots>
void addTo(Slots& records, const typename Slots::value_type& record) {
    if (records.size() < Slots::most &&
        std::ranges::none_of(records, [&](const auto& other) { return other.id == record.id; }))
        records.push_back(record);
}

} // namespace

wire::State pictureOf(const Content& content, const World& world, const Profile& viewer,
                      const std::function<Word(PlayerId)>& clientIdOf) {
    const Entity* present = world.findPlayer(viewer.id);
    const Entity own = present ? *present : standInFor(content, viewer);
    std::vector<std::pair<Fixed, const Entity*>> others;
    for (const Entity& entity : world.entities)
        if (const Body& body = entity.body(); &entity != present && body.level == own.body().level)
            others.emplace_back((body.x - own.body().x).abs() + (body.y - own.body().y).abs(), &entity);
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
            addTo(state.players, playerRecord(*entity, {player, world.nameOf(player), prefab},
                                              client != 0 ? client : Word(id | firstForeignId), world.tick));
        } else if (entity->has<Enemy>() && entity->get<Health>().current > 0) {
            wire::EnemyRecord enemy{id, Byte(prefab == u"mad-hatter" ? 3 : 4),
                                    leftward ? Pose::WalkingLeft : Pose::WalkingRight};
            stand(enemy, body);
            addTo(state.enemies, enemy);
        } else if (entity->has<Bullet>()) {
            const auto type = static_cast<Byte>(std::clamp(QStringView(prefab).right(1).toInt(), 0, weaponCount - 1));
            addTo(state.bullets, {id, type, !leftward, pixelsOf(body.x), pixelsOf(body.y)});
        } else if (const auto* item = entity->tryGet<Item>(); item && world.tick >= item->returnsAt) {
            addTo(state.items, {id, pixelsOf(body.x), pixelsOf(body.y), typeOf(item->effect)});
        }
    }
    state.seconds = wordOf(wholeSeconds(world.match.endsAt - world.tick));
    return state;
}

} // namespace fuseyard::classic
