#include "gamecore/rules/game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/named_table.h"

namespace fuseyard {
namespace {

NamedTable<Game>& games() {
    static NamedTable<Game> table;
    return table;
}

} // namespace

const Mode* Game::findMode(const QString& name) const {
    for (const Mode* mode : modes())
        if (name == QLatin1String(mode->name))
            return mode;
    return nullptr;
}

QJsonObject Game::describeLevel(const Map& map, int level) const {
    QJsonObject counts;
    for (const Object& object : *at(map.levels, level).objects) {
        const QString kind = object.prefab.isEmpty() ? "figure" : object.prefab;
        counts[kind] = counts[kind].toInt() + 1;
    }
    return {{"counts", counts}};
}

void advanceRules(TickContext& context) {
    context.content.game->advance(context);
    context.content.mode->advance(context);
}

void registerGame(const Game& game) {
    Q_ASSERT_X(std::ranges::none_of(game.modes(), [](const Mode* mode) { return findMode(mode->name) != nullptr; }),
               game.name(), "another game has a mode of the same name");
    games().add(game.name(), game);
}

std::span<const Game* const> allGames() {
    return games().all();
}

const Game* findGame(const QString& name) {
    return games().find(name);
}

const Mode* findMode(const QString& name) {
    for (const Game* game : allGames())
        if (const Mode* mode = game->findMode(name))
            return mode;
    return nullptr;
}

std::vector<QString> modesOf(const Content& content) {
    std::vector<QString> names;
    for (const Mode* mode : content.game->modes())
        if (mode == content.mode || mode->suits(content.source))
            names.emplace_back(mode->name);
    return names;
}

std::vector<const Prefab*> charactersOf(const Content& content) {
    std::vector<const Prefab*> characters;
    for (const Prefab& prefab : content.prefabs)
        if (prefab.components.contains(Player::info.name))
            characters.push_back(&prefab);
    return characters;
}

} // namespace fuseyard
