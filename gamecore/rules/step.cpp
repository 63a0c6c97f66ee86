#include "gamecore/rules/step.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/scripted/scripted_tick.h"
#include "gamecore/rules/tallies.h"
#include "gamecore/rules/teams.h"
#include "gamecore/world/components/script_input.h"
#include "gamecore/world/delta.h"

#include <QCryptographicHash>

#include <algorithm>

namespace fuseyard {
namespace {

/// The orders that come from player 0, who stands for whoever runs the world.
constexpr QStringView finishingOrder = u"finish";
constexpr QStringView continuingOrder = u"continue";

void continueLostMatch(TickContext& context) {
    if (context.world.match.status != Status::Lost || !context.content.mode->canContinue())
        return;
    context.world.match.status = Status::Playing;
    context.content.mode->continueMatch(context);
}

int firstFreeColour(TickContext& context) {
    int colour = 0;
    while (context.countPlayers([&](const Player& player) { return player.colour == colour; }) > 0)
        ++colour;
    return colour;
}

void runCommand(TickContext& context, PlayerId id, const JoinCommand& join) {
    World& world = context.world;
    if (world.findPlayer(id) || countOf(world.roster) >= limits::players || world.match.status != Status::Playing)
        return;
    const Archetype* character = findNamed(*world.catalogue, join.character);
    if (!character || !character->entity.has<Player>())
        character = findNamed(*world.catalogue, charactersOf(context.content).front()->name);
    Entity player = character->entity;
    player.get<Player>().id = id;
    player.get<Player>().colour = firstFreeColour(context);
    if (context.content.mode->hasTeams)
        player.get<Player>().team = join.team != Team::None ? join.team : teamForNewcomer(world);
    context.content.game->initPlayer(context, player);
    context.content.game->resumeCareer(context.content, player, join.career);
    context.emitEvent(EventKind::Appear, player);
    context.spawn(player);
    world.roster.push_back({id, join.name, character->name});
}

void runCommand(TickContext& context, PlayerId id, const LeaveCommand&) {
    if (Entity* player = context.world.findPlayer(id))
        player->markedForRemoval = true;
    std::erase_if(context.world.roster, [id](const Profile& profile) { return profile.id == id; });
    if (context.world.lagCompensation->lagOf(id) != 0)
        context.world.lagCompensation.edit().setLag(id, 0);
}

void runCommand(TickContext& context, PlayerId id, const LagCommand& command) {
    if (context.world.findPlayer(id))
        context.world.lagCompensation.edit().setLag(id, command.ticks);
}

void runCommand(TickContext& context, PlayerId id, const CheatCommand& command) {
    Entity* entity = context.world.findPlayer(id);
    if (!entity)
        return;
    context.world.match.cheated = true;
    auto& player = entity->get<Player>();
    if (command.cheat == Cheat::Invincible)
        player.invincible = !player.invincible;
    else if (command.cheat == Cheat::EndlessAmmunition)
        player.endlessAmmunition = !player.endlessAmmunition;
    else
        context.content.game->cheat(context, *entity, command.cheat);
}

void runCommand(TickContext& context, PlayerId, const PauseCommand& command) {
    context.world.match.paused = command.paused;
}

void runCommand(TickContext& context, PlayerId id, const OrderCommand& order) {
    const Game& game = *context.content.game;
    if (id == 0 && order.name == continuingOrder) {
        continueLostMatch(context);
        return;
    }
    if (context.world.match.status != Status::Playing)
        return;
    if (id == 0 && order.name == finishingOrder) {
        // The match ends as if its time had run out, which decides how a race is ranked.
        context.world.match.endsAt = context.world.tick;
        context.world.match.status = Status::Finished;
        return;
    }
    Entity* player = context.world.findPlayer(id);
    if (player && game.whyRefused(context.content, context.world, *player, order).isEmpty())
        game.executeOrder(context, *player, order);
}

/// `advanceWithScripts` handles clicks.
void runCommand(TickContext&, PlayerId, const ClickCommand&) {}

void runCommands(TickContext& context, std::span<const PlayerInput> inputs) {
    for (const PlayerInput& input : inputs) {
        for (const Command& command : input.commands) {
            std::visit([&](const auto& specific) { runCommand(context, input.player, specific); }, command);
            context.commitEntities();
        }
    }
    // The wishes of all who begin together are known only now. Later on, the mode chooses the moment.
    if (context.content.mode->hasTeams && context.world.tick == 0)
        balanceTeams(context);
}

void readScriptControls(Entity& player, const ScriptControls& controls) {
    if (player.has<ScriptInput>() || controls != ScriptControls())
        player.add<ScriptInput>().update(controls);
}

void readActions(TickContext& context, std::span<const PlayerInput> inputs) {
    context.forEach<Player>([&](Entity& entity, Player& player) {
        const auto input = std::ranges::find(inputs, player.id, &PlayerInput::player);
        const Actions held = input != inputs.end() ? input->held : Actions::None;
        player.pressed = without(held, player.held);
        player.released = context.content.scripts ? without(player.held, held) : Actions::None;
        player.held = held;
        if (input != inputs.end() && input->aim >= 0)
            player.aim = input->aim % fullTurn;
        if (has(player.pressed, Action::Pause))
            context.world.match.paused = !context.world.match.paused;
        // This comes last, because adding a component moves `player`.
        if (context.content.scripts)
            readScriptControls(entity, input != inputs.end() ? input->script : ScriptControls());
    });
}

void recordShotTargets(const Game& game, World& world) {
    if (!world.lagCompensation->isActive())
        return;
    LagCompensation::Targets targets;
    targets.reserve(world.lagCompensation->targetCount());
    for (const Entity& entity : world.entities)
        if (game.isShotTarget(entity))
            targets.push_back({entity.id, entity.body().level, entity.body().box()});
    world.lagCompensation.edit().record(std::move(targets));
}

/// Whether the clock has run out, or a player or a team of a timed match has the score that ends it early.
bool hasReachedALimit(TickContext& context) {
    const MatchState& match = context.world.match;
    if (match.endsAt != 0 && context.now() >= match.endsAt)
        return true;
    const Settings& settings = context.content.settings;
    const int limit = settings.match.scoreLimit;
    if (limit == 0 || context.content.mode->duration(settings) == 0)
        return false;
    if (context.content.mode->hasTeams)
        return std::max(match.redScore, match.blueScore) >= limit;
    return context.countPlayers([&](const Player& player) { return player.points >= limit; }) > 0;
}

} // namespace

World createWorld(const Content& content, std::uint32_t seed, Countdown countdown, Tick firstTick) {
    World world = blankWorld(content);
    world.tick = firstTick;
    world.catalogue = content.catalogue;
    world.presentation = content.presentation;
    world.match.level = content.firstLevel;
    world.match.random = {seed};
    world.match.countdown = countdown == Countdown::Run ? content.settings.match.countdownTicks : 0;
    world.match.endsAt = content.mode->duration(content.settings);
    TickContext context(content, world);
    content.game->populate(context);
    context.commitEntities();
    return world;
}

Events step(const Content& content, World& world, std::span<const PlayerInput> inputs) {
    TickContext context(content, world);
    MatchState& match = world.match;
    ++world.steps;
    if (!world.scripts->logLines.empty())
        world.scripts.edit().logLines.clear();
    runCommands(context, inputs);
    if (match.status != Status::Playing)
        return std::move(context.events);
    readActions(context, inputs);
    if (!match.paused && match.countdown > 0) {
        --match.countdown;
    } else if (!match.paused) {
        ++world.tick;
        if (content.scripts)
            advanceWithScripts(context, inputs);
        else
            advanceRules(context);
        context.commitEntities();
        recordShotTargets(*content.game, world);
        countInTallies(world, context.events);
        if (match.status == Status::Playing && hasReachedALimit(context))
            match.status = Status::Finished;
    }
    return std::move(context.events);
}

PlayerInput finishingInput() {
    return {0, Actions::None, {OrderCommand{finishingOrder.toString()}}};
}

PlayerInput continuingInput() {
    return {0, Actions::None, {OrderCommand{continuingOrder.toString()}}};
}

Events applyCommands(const Content& content, World& world, std::span<const PlayerInput> inputs) {
    TickContext context(content, world);
    runCommands(context, inputs);
    return std::move(context.events);
}

QString stateHash(const Content& content, const World& world) {
    ByteWriter out;
    writeDelta(blankWorld(content), world, Detail::Whole, out);
    return QCryptographicHash::hash(out.bytes(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace fuseyard
