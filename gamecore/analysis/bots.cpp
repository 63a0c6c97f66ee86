#include "gamecore/analysis/bots.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

BotNavigationPtr buildBotNavigation(const ContentPtr& content, const Progress& progress) {
    return analysisOf(content->map.game).navigation(content, progress);
}

JoinCommand botProfile(const Content& content, int number) {
    Q_ASSERT(number >= 1);
    static constexpr std::array<const char*, limits::players> names{
        "Sprocket", "Widget",  "Rivet",  "Gasket", "Dynamo", "Piston", "Ratchet", "Tinker",
        "Cog",      "Spanner", "Toggle", "Pulley", "Solder", "Crank",  "Washer",  "Flange"};
    const auto characters = charactersOf(content);
    return {phrase("%1 (bot)", at(names, (number - 1) % countOf(names))),
            at(characters, number % countOf(characters))->name};
}

std::vector<PlayerInput> botsJoining(const Content& content, int count, Strength strength) {
    std::vector<PlayerInput> joins;
    for (int number = 1; number <= count; ++number)
        joins.push_back({.player = botId(strength, number), .commands = {botProfile(content, number)}});
    return joins;
}

void BotController::addInputs(const World& world, std::vector<PlayerInput>& inputs) {
    if (world.match.paused || world.match.countdown > 0)
        return;
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (!player || !isBot(player->id) || player->out)
            continue;
        std::unique_ptr<Bot>& bot = m_bots[player->id];
        if (!bot)
            bot = m_navigation->makeBot(strengthOf(player->id), m_random.next());
        PlayerInput input{.player = player->id, .held = bot->next(world, entity)};
        bot->complete(input);
        inputs.push_back(std::move(input));
    }
}

} // namespace fuseyard
