#include "gamecore/games/bombeirb/rules/descriptions.h"

#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/closing_walls.h"
#include "gamecore/games/bombeirb/rules/haunting.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/powers.h"

#include <QJsonArray>

namespace fuseyard::bombeirb {
namespace {

QJsonArray powersOf(const Bomber& bomber, Tick now) {
    QJsonArray names;
    const auto listIf = [&](bool hasIt, BomberPower power) {
        if (hasIt)
            names.append(at(powerNames, static_cast<int>(power)));
    };
    listIf(bomber.kicks, BomberPower::Kick);
    listIf(bomber.speed > 0, BomberPower::Speed);
    listIf(bomber.hasShield, BomberPower::Shield);
    listIf(bomber.remoteBombs > 0, BomberPower::Remote);
    listIf(bomber.pierces, BomberPower::Pierce);
    listIf(now < bomber.cursedUntil, BomberPower::Curse);
    return names;
}

} // namespace

QJsonObject describeBomber(const Content& content, const World& world, const Entity& player) {
    const auto& bomber = player.get<Bomber>();
    QJsonObject report{{"x", cellOf(player).x}, {"y", cellOf(player).y},
                       {"lives", bomber.lives}, {"bombs", bombsInHand(world, player)},
                       {"range", bomber.range}, {"keys", world.match.teamItems}};
    if (!modeOf(content).seeksPrincess())
        report["powers"] = powersOf(bomber, world.tick);
    if (isHaunting(player, world.tick))
        report["haunt_ticks"] = std::max(0, bomber.hauntsAt - world.tick);
    return report;
}

QJsonObject describeRound(const Content& content, const World& world) {
    if (modeOf(content).seeksPrincess())
        return {};
    const MatchState& match = world.match;
    const auto isAlive = [](const Entity& entity) { return entity.has<Player>() && !entity.get<Player>().out; };
    const bool isWon = match.roundEndsAt != 0 && std::ranges::any_of(world.entities, isAlive);
    const int rounds = content.settings.match.rounds;
    return {{"round", std::min(match.round + int{!isWon}, rounds)},
            {"rounds", rounds},
            {"draws", match.draws},
            {"sudden_death_ticks", std::max(0, ClosingWalls(content, world).beginsAt() - world.tick)}};
}

QString feedLineFor(const World& world, const Event& event) {
    if (event.kind == EventKind::Power && hasIndex(powerNames, event.prefab))
        return describeGain(world.nameOf(event.player), static_cast<BomberPower>(event.prefab));
    if (event.kind == EventKind::SuddenDeath)
        return phrase("Sudden death: the walls are closing in");
    return {};
}

QStringList tipsForVersus(const Content& content) {
    if (modeOf(content).seeksPrincess())
        return {};
    const BombeirbSettings& settings = settingsOf(content);
    QStringList tips{phrase("After %1 seconds the walls close in.", settings.suddenDeathSeconds)};
    if (settings.powerPercent > 0 && content.settings.match.items)
        tips << phrase("Boxes drop powers. With the boot, walk against a bomb to kick it. Press Bomb again to set off "
                       "a remote bomb. The skull reverses your keys until you touch someone else.");
    if (settings.haunting)
        tips << phrase("When you are out, you haunt the level and can lay a small bomb every few seconds.");
    return tips;
}

} // namespace fuseyard::bombeirb
