#include "gamecore/analysis/bots.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

BotNavigationPtr buildBotNavigation(const ContentPtr& content, const Progress& progress) {
    return analysisOf(content->map.game).navigation(content, progress);
}

JoinCommand botProfile(const Content& content, int number, const QStringList& taken) {
    Q_ASSERT(number >= 1);
    static constexpr std::array<const char*, limits::players> names{
        "Sprocket", "Widget",  "Rivet",  "Gasket", "Dynamo", "Piston", "Ratchet", "Tinker",
        "Cog",      "Spanner", "Toggle", "Pulley", "Solder", "Crank",  "Washer",  "Flange"};
    std::vector<const Prefab*> characters = charactersOf(content);
    const Prefab* first = characters.front();
    const auto usesOf = [&](const Prefab* character) {
        return taken.count(character->name) + (character == first ? taken.count(QString()) : 0);
    };
    std::ranges::rotate(characters, characters.begin() + number % countOf(characters));
    return {phrase("%1 (bot)", at(names, (number - 1) % countOf(names))),
            std::ranges::min(characters, {}, usesOf)->name};
}

std::vector<PlayerInput> botsJoining(const Content& content, int count, Strength strength, QStringList taken) {
    std::vector<PlayerInput> joins;
    for (int number = 1; number <= count; ++number) {
        const JoinCommand profile = botProfile(content, number, taken);
        taken << profile.character;
        joins.push_back({.player = botId(strength, number), .commands = {profile}});
    }
    return joins;
}

const Entity* nearestPerson(const World& world, const Entity& bot) {
    const auto distanceTo = [&](const Entity& other) {
        const Vec gap = other.body().box().centre() - bot.body().box().centre();
        return gap.x.abs() + gap.y.abs();
    };
    const Entity* nearest = nullptr;
    for (const Entity& other : world.entities) {
        const auto* player = other.tryGet<Player>();
        if (!player || isBot(player->id) || player->out || other.body().level != bot.body().level || other.id == bot.id)
            continue;
        if (!nearest || distanceTo(other) < distanceTo(*nearest))
            nearest = &other;
    }
    return nearest;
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
