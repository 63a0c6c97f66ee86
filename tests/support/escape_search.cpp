#include "tests/support/escape_search.h"

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::test {
namespace {

using namespace platformer;

/// Returns a number that changes with the keys, the blocks and the crates.
int mechanismsOf(const World& world) {
    std::uint32_t hash = 0;
    for (const Entity& entity : world.entities) {
        if (entity.has<Crate>())
            hash = hash * 31 + static_cast<std::uint32_t>(cellIndex(entity.body().x) + 64 * cellIndex(entity.body().y));
        if (entity.hasAny<Key, Lock, Gate, OnOffBlock>())
            hash = hash * 31 + (entity.has<Solid>() || entity.getOrDefault<Key>().state != KeyState::Lying ? 1 : 0);
    }
    return static_cast<int>(hash);
}

std::array<int, 8> stateOf(const World& world) {
    const Entity& entity = *world.findPlayer(1);
    const Body& body = entity.body();
    const auto& hero = entity.get<Hero>();
    const auto& special = entity.get<Special>();
    const int specialPhase = int{world.tick < special.endsAt} + int{world.tick < special.readyAt};
    return {cellIndex(body.x),
            cellIndex(body.y * 2),
            body.grounded ? 2 : body.vy.sign(),
            specialPhase + 4 * int{hero.hasDoubleJump} + 8 * int{hero.hasWallJump},
            hero.checkpoint,
            int{world.tick < entity.get<Health>().stunnedUntil},
            int{entity.get<Health>().current * 2 < entity.get<Health>().full},
            mechanismsOf(world)};
}

} // namespace

EscapeSearch::EscapeSearch(const Content& content, World start, std::uint32_t seed)
    : m_content(content), m_random{seed} {
    m_archive.push_back({std::move(start)});
}

std::optional<World> EscapeSearch::find(int ticks, const std::function<bool(const World&)>& wanted) {
    while (ticks > 0) {
        World world = leastTried();
        Actions held = anyActions();
        for (int remaining = 20 + m_random.below(100); remaining > 0 && world.match.status == Status::Playing;
             --remaining) {
            if (m_random.below(12) == 0)
                held = anyActions();
            // A death is waited out, so that the respawn is seen.
            do {
                stepSolo(m_content, world, held);
                --ticks;
            } while (ticks > 0 && world.findPlayer(1)->get<Health>().current == 0);
            if (wanted(world))
                return world;
            if (world.match.status == Status::Playing && m_seen.insert(stateOf(world)).second)
                m_archive.push_back({world});
        }
    }
    return std::nullopt;
}

World EscapeSearch::leastTried() {
    Entry* chosen = &at(m_archive, m_random.below(countOf(m_archive)));
    const bool climbs = m_random.below(3) == 0;
    const auto rank = [climbs](const Entry& entry) {
        return entry.tries + (climbs ? cellIndex(entry.world.findPlayer(1)->body().y) : 0);
    };
    for (int draw = 0; draw < 12; ++draw) {
        Entry& other = at(m_archive, m_random.below(countOf(m_archive)));
        if (rank(other) < rank(*chosen))
            chosen = &other;
    }
    ++chosen->tries;
    return chosen->world;
}

Actions EscapeSearch::anyActions() {
    constexpr std::array<std::pair<Action, int>, 7> percents{{{Action::Run, 80},
                                                              {Action::Jump, 60},
                                                              {Action::Special, 25},
                                                              {Action::Shoot, 15},
                                                              {Action::Weapon, 5},
                                                              {Action::Down, 10},
                                                              {Action::Up, 25}}};
    const std::array sides{only(Action::Left), only(Action::Right), Actions::None};
    Actions held = at(sides, m_random.below(countOf(sides)));
    for (const auto& [action, percent] : percents)
        if (m_random.below(100) < percent)
            held = held | only(action);
    return held;
}

} // namespace fuseyard::test
