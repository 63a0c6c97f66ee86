#include "gamecore/rules/step.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/scripted/scripted_turn.h"
#include "gamecore/world/delta.h"

#include <QCryptographicHash>

#include <algorithm>

namespace fuseyard {
namespace {

/// The one order that comes from nobody, which is whoever runs the world.
constexpr QStringView finishingOrder = u"finish";

void run(Turn& turn, PlayerId id, const JoinCommand& join) {
    World& world = turn.world;
    if (world.findPlayer(id) || countOf(world.roster) >= limits::players || world.match.status != Status::Playing)
        return;
    const Archetype* character = findNamed(*world.catalogue, join.character);
    if (!character || !character->entity.has<Player>())
        character = findNamed(*world.catalogue, charactersOf(turn.content).front()->name);
    Entity player = character->entity;
    player.get<Player>().id = id;
    turn.content.game->admit(turn, player);
    turn.content.game->resumeCareer(turn.content, player, join.career);
    turn.announce(EventKind::Appear, player);
    turn.spawn(player);
    world.roster.push_back({id, join.name, character->name});
}

void run(Turn& turn, PlayerId id, const LeaveCommand&) {
    if (Entity* player = turn.world.findPlayer(id))
        player->doomed = true;
    std::erase_if(turn.world.roster, [id](const Profile& profile) { return profile.id == id; });
}

void run(Turn& turn, PlayerId id, const CheatCommand& command) {
    Entity* entity = turn.world.findPlayer(id);
    if (!entity)
        return;
    turn.world.match.cheated = true;
    auto& player = entity->get<Player>();
    if (command.cheat == Cheat::Invincible)
        player.invincible = !player.invincible;
    else if (command.cheat == Cheat::EndlessAmmunition)
        player.endlessAmmunition = !player.endlessAmmunition;
    else
        turn.content.game->cheat(turn, *entity, command.cheat);
}

void run(Turn& turn, PlayerId, const PauseCommand& command) {
    turn.world.match.paused = command.paused;
}

void run(Turn& turn, PlayerId id, const OrderCommand& order) {
    const Game& game = *turn.content.game;
    if (turn.world.match.status != Status::Playing)
        return;
    if (id == 0 && order.name == finishingOrder)
        turn.world.match.status = Status::Finished;
    else if (Entity* player = turn.world.findPlayer(id);
             player && game.objectionTo(turn.content, turn.world, *player, order).isEmpty())
        game.obey(turn, *player, order);
}

/// It belongs to the scripts' part of a tick of play.
void run(Turn&, PlayerId, const ClickCommand&) {}

void runCommands(Turn& turn, std::span<const PlayerInput> inputs) {
    for (const PlayerInput& input : inputs) {
        for (const Command& command : input.commands) {
            std::visit([&](const auto& specific) { run(turn, input.player, specific); }, command);
            turn.settle();
        }
    }
}

void readActions(Turn& turn, std::span<const PlayerInput> inputs) {
    turn.forEach<Player>([&](Entity&, Player& player) {
        const auto input = std::ranges::find(inputs, player.id, &PlayerInput::player);
        const Actions held = input != inputs.end() ? input->held : Actions::None;
        player.pressed = without(held, player.held);
        player.released = turn.content.scripts ? without(player.held, held) : Actions::None;
        player.held = held;
        if (input != inputs.end() && input->aim >= 0)
            player.aim = input->aim % fullTurn;
        if (has(player.pressed, Action::Pause))
            turn.world.match.paused = !turn.world.match.paused;
    });
}

} // namespace

World createWorld(const Content& content, std::uint32_t seed, Countdown countdown, Tick firstTick) {
    World world = blankWorld(content);
    world.tick = firstTick;
    world.catalogue = content.catalogue;
    world.stage = content.stage;
    world.match.level = content.firstLevel;
    world.match.random = {seed};
    world.match.countdown = countdown == Countdown::Run ? content.settings.match.countdownTicks : 0;
    world.match.endsAt = content.mode->timed ? content.settings.match.seconds * ticksPerSecond : 0;
    Turn turn(content, world);
    content.game->populate(turn);
    turn.settle();
    return world;
}

Events step(const Content& content, World& world, std::span<const PlayerInput> inputs) {
    Turn turn(content, world);
    MatchState& match = world.match;
    ++world.steps;
    if (!world.scripts->remarks.empty())
        world.scripts.edit().remarks.clear();
    runCommands(turn, inputs);
    if (match.status != Status::Playing)
        return std::move(turn.events);
    readActions(turn, inputs);
    if (!match.paused && match.countdown > 0) {
        --match.countdown;
    } else if (!match.paused) {
        ++world.tick;
        if (content.scripts)
            advanceWithScripts(turn, inputs);
        else
            content.game->advance(turn);
        turn.settle();
        if (match.status == Status::Playing && match.endsAt != 0 && world.tick >= match.endsAt)
            match.status = Status::Finished;
    }
    return std::move(turn.events);
}

PlayerInput finishingInput() {
    return {0, Actions::None, {OrderCommand{finishingOrder.toString()}}};
}

Events applyCommands(const Content& content, World& world, std::span<const PlayerInput> inputs) {
    Turn turn(content, world);
    runCommands(turn, inputs);
    return std::move(turn.events);
}

QString stateHash(const Content& content, const World& world) {
    ByteWriter out;
    writeDelta(blankWorld(content), world, Detail::Whole, out);
    return QCryptographicHash::hash(out.bytes(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace fuseyard
