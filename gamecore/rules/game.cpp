#include "gamecore/rules/game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/rules/bombeirb_game.h"
#include "gamecore/games/platformer/rules/platformer_game.h"
#include "gamecore/games/topdown/rules/topdown_game.h"

namespace fuseyard {

QJsonObject Game::describeLevel(const Map& map, int level) const {
    QJsonObject counts;
    for (const Object& object : *at(map.levels, level).objects)
        counts[object.prefab] = counts[object.prefab].toInt() + 1;
    return {{"counts", counts}};
}

std::span<const Game* const> allGames() {
    static const std::array games{&platformer::game(), &bombeirb::game(), &topdown::game()};
    return games;
}

const Game* findGame(const QString& name) {
    for (const Game* game : allGames())
        if (name == QLatin1String(game->name()))
            return game;
    return nullptr;
}

const Mode* findMode(const QString& name) {
    for (const Game* game : allGames())
        for (const Mode& mode : game->modes())
            if (name == QLatin1String(mode.name))
                return &mode;
    return nullptr;
}

std::vector<QString> modesOf(const Content& content) {
    std::vector<QString> names;
    for (const Mode& mode : content.game->modes())
        if (&mode == content.mode || content.game->suits(content.source, mode))
            names.emplace_back(mode.name);
    return names;
}

std::vector<const Prefab*> charactersOf(const Content& content) {
    std::vector<const Prefab*> characters;
    for (const Prefab& prefab : content.prefabs)
        if (prefab.components.contains(Player::name))
            characters.push_back(&prefab);
    return characters;
}

} // namespace fuseyard
