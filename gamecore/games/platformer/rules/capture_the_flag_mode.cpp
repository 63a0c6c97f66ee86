#include "gamecore/games/platformer/rules/capture_the_flag_mode.h"

#include "gamecore/games/platformer/rules/flags.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

/// Of the bots of a team, every third stays behind to guard its flag.
bool isDefender(const World& world, const Entity& bot) {
    const auto isEarlierBot = [&](const Entity& other) {
        const auto& player = other.getOrDefault<Player>();
        return isBot(player.id) && player.team == bot.get<Player>().team && other.id < bot.id;
    };
    return std::ranges::count_if(world.entities, isEarlierBot) % 3 == 1;
}

Fixed distanceBetween(const Entity& one, const Entity& other) {
    const Vec gap = other.body().box().centre() - one.body().box().centre();
    return gap.x.abs() + gap.y.abs();
}

} // namespace

CaptureTheFlagMode::CaptureTheFlagMode()
    : TeamMode({.name = "capture-the-flag",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Capture the flag"),
                .goal = QT_TRANSLATE_NOOP("Fuseyard", "Carry the other team's flag to your own, which must be at home. "
                                                      "Touch your dropped flag to send it back."),
                .localPlayers = 4,
                .leastPlayers = 2,
                .needsOwnSpawns = true,
                .matchSettings = "platformer.captures match.items platformer.specials",
                .hasTeams = true,
                .usualBots = 5}) {}

bool CaptureTheFlagMode::suits(const Map& map) const {
    return firstLevelHas(map, "red-flag") && firstLevelHas(map, "blue-flag");
}

bool CaptureTheFlagMode::includes(const Entity& object) const {
    return object.has<TeamFlag>() || TeamMode::includes(object);
}

void CaptureTheFlagMode::onPopulated(TickContext& context) const {
    context.forEach<TeamFlag>([](const Entity& entity, TeamFlag& flag) {
        flag.homeX = entity.body().x;
        flag.homeY = entity.body().y;
    });
}

void CaptureTheFlagMode::advance(TickContext& context) const {
    TeamMode::advance(context);
    updateFlags(context);
    MatchState& match = context.world.match;
    if (std::max(match.redScore, match.blueScore) >= settingsOf(context.content).captures)
        match.status = Status::Finished;
}

const Entity* CaptureTheFlagMode::botObjective(const World& world, const Entity& bot) const {
    constexpr Fixed guardingRange = tileLength * 8;
    const Team team = bot.get<Player>().team;
    const Entity* own = findFlag(world, team);
    const Entity* other = findFlag(world, opponentsOf(team));
    if (!own || !other)
        return nullptr;
    const PlayerId carrier = other->get<TeamFlag>().carrier;
    const bool isOwnAway = !own->get<TeamFlag>().isAtHome();
    // While both flags are carried, nobody can score before the carriers have met.
    if (carrier == playerIdOf(bot))
        return own;
    if (isDefender(world, bot))
        return isOwnAway || distanceBetween(bot, *own) > guardingRange ? own : nullptr;
    if (isOwnAway && (carrier != 0 || distanceBetween(bot, *own) < distanceBetween(bot, *other)))
        return own;
    return other;
}

} // namespace fuseyard::platformer
