#include "gamecore/games/bombeirb/rules/powers.h"

#include "gamecore/games/bombeirb/rules/modes.h"

namespace fuseyard::bombeirb {
namespace {

constexpr TileValue bonusWithoutLoot = 80;
constexpr int powerShift = 8;
/// It divides a cell's length, so that a sliding bomb lies exactly on each cell that it passes.
constexpr Fixed slidingSpeed = 8_u;
constexpr Tick ticksBetweenPasses = ticksPerSecond;

} // namespace

BomberPower powerIn(TileValue value) {
    const TileValue number = value >> powerShift;
    const bool isPower = specValue(value) == bonusWithoutLoot && number < powerNames.size();
    return isPower ? static_cast<BomberPower>(number) : BomberPower::None;
}

TileValue cellWith(BomberPower power) {
    Q_ASSERT(power != BomberPower::None);
    return bonusWithoutLoot | static_cast<TileValue>(power) << powerShift;
}

BomberPower drawPower(TickContext& context) {
    using enum BomberPower;
    constexpr std::array lots{Kick, Kick, Speed, Speed, Speed, Shield, Remote, Pierce, Curse, Curse};
    const int percent = settingsOf(context.content).powerPercent;
    Random& random = context.world.match.random;
    if (percent == 0 || modeOf(context.content).seeksPrincess() || random.below(100) >= percent)
        return None;
    return at(lots, random.below(countOf(lots)));
}

void givePower(TickContext& context, Entity& player, BomberPower power) {
    constexpr int remoteCharges = 3;
    constexpr Tick curseTicks = 8 * ticksPerSecond;
    auto& bomber = player.get<Bomber>();
    switch (power) {
    case BomberPower::None:
        return;
    case BomberPower::Kick:
        bomber.kicks = true;
        break;
    case BomberPower::Speed:
        bomber.speed = std::min(bomber.speed + 1, topSpeed);
        break;
    case BomberPower::Shield:
        bomber.hasShield = true;
        break;
    case BomberPower::Remote:
        bomber.remoteBombs += remoteCharges;
        break;
    case BomberPower::Pierce:
        bomber.pierces = true;
        break;
    case BomberPower::Curse:
        bomber.cursedUntil = context.now() + curseTicks;
        bomber.passesCurseAt = context.now() + ticksBetweenPasses;
        break;
    }
    context.emitEvent(EventKind::Power, player);
    context.events.back().prefab = static_cast<int>(power);
}

QString describeGain(const QString& player, BomberPower power) {
    switch (power) {
    case BomberPower::Kick:
        return phrase("%1 can kick bombs", player);
    case BomberPower::Speed:
        return phrase("%1 is faster", player);
    case BomberPower::Shield:
        return phrase("%1 has a shield", player);
    case BomberPower::Remote:
        return phrase("%1 has remote bombs", player);
    case BomberPower::Pierce:
        return phrase("%1 has piercing bombs", player);
    case BomberPower::Curse:
        return phrase("%1 is cursed", player);
    case BomberPower::None:
        break;
    }
    return {};
}

Tick stepTicksOf(const BombeirbSettings& settings, const Entity& walker) {
    constexpr int usualSpeed = 5;
    return std::max(1, settings.stepTicks * usualSpeed / (usualSpeed + walker.getOrDefault<Bomber>().speed));
}

Actions afterCurse(const Entity& player, Actions actions, Tick now) {
    if (now >= player.get<Bomber>().cursedUntil)
        return actions;
    Actions swapped = actions;
    for (const auto& [one, other] : {std::pair(Action::Left, Action::Right), std::pair(Action::Up, Action::Down)})
        if (has(actions, one) != has(actions, other))
            swapped = without(swapped | only(one) | only(other), only(has(actions, one) ? one : other));
    return swapped;
}

void passCurses(TickContext& context) {
    context.forEach<Bomber>([&](const Entity& bearer, Bomber& cursed) {
        if (context.now() >= cursed.cursedUntil || context.now() < cursed.passesCurseAt || bearer.get<Player>().out)
            return;
        context.forEach<Bomber>([&](Entity& other, const Bomber& bomber) {
            const bool canCatchIt = !other.get<Player>().out && context.now() >= bomber.cursedUntil;
            if (cursed.cursedUntil == 0 || !canCatchIt || cellOf(other) != cellOf(bearer))
                return;
            givePower(context, other, BomberPower::Curse);
            cursed.cursedUntil = 0;
        });
    });
}

void kickBomb(TickContext& context, const Entity& player, Direction direction) {
    const Board board(context.world, player.body().level);
    const Cell offset = offsetOf(direction);
    const Cell next = cellOf(player) + offset;
    if (!player.get<Bomber>().kicks || !board.isFree(next + offset))
        return;
    context.forEach<Bomb>([&](Entity& bomb, const Bomb&) {
        Body& body = bomb.body();
        if (!board.isInPlay(bomb) || body.box() != boxOf(next) || body.vx != 0_u || body.vy != 0_u)
            return;
        body.vx = slidingSpeed * offset.x;
        body.vy = slidingSpeed * offset.y;
        context.emitEvent(EventKind::Kick, bomb, playerIdOf(player));
    });
}

void slideBombs(TickContext& context) {
    context.forEach<Bomb>([&](Entity& bomb, const Bomb&) {
        Body& body = bomb.body();
        const Cell offset{body.vx.sign(), body.vy.sign()};
        if (offset == Cell())
            return;
        const Cell cell = cellOf(bomb);
        const Vec toCell = boxOf(cell).centre() - body.box().centre();
        const bool isLeavingItsCell = toCell.x * offset.x + toCell.y * offset.y <= 0_u;
        if (isLeavingItsCell && !Board(context.world, body.level).isFree(cell + offset))
            placeOnCell(bomb, body.level, cell);
        else
            body.moveTo(body.box().moved({body.vx, body.vy}));
    });
}

bool triggerRemoteBomb(TickContext& context, const Entity& player) {
    bool isTriggered = false;
    context.forEach<Bomb>([&](const Entity& entity, Bomb& bomb) {
        if (!bomb.isRemote || bomb.owner != playerIdOf(player) || cellOf(entity) == cellOf(player))
            return;
        bomb.isRemote = false;
        bomb.explodesAt = context.now();
        isTriggered = true;
    });
    return isTriggered;
}

} // namespace fuseyard::bombeirb
