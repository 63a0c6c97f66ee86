#include "gamecore/formats/game_hooks.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/named_table.h"
#include "gamecore/formats/merge/level_links.h"

namespace fuseyard {

namespace {

/// Holds all that the games have registered through this file.
struct HookRegistry {
    NamedTable<GameFormatHooks> byGame;
    std::vector<GameOption> options;
};

HookRegistry& hookRegistry() {
    static HookRegistry registry;
    return registry;
}

} // namespace

Result<QString> GameOption::storedValue(const QString& value) const {
    if (!values.contains(value))
        return failure(phrase("there is no %1 \"%2\"", translated(noun), excerpt(value)),
                       phrase("Choose from: %1", values.join(", ")));
    return value == defaultValue ? QString() : value;
}

std::unique_ptr<merge::LevelLinks> GameFormatHooks::makeLevelLinks(const Map&) const {
    return std::make_unique<merge::LevelLinks>();
}

void registerFormatHooks(const QString& game, const GameFormatHooks& hooks) {
    HookRegistry& registry = hookRegistry();
    registry.byGame.add(game, hooks);
    for (const GameOption& option : hooks.options()) {
        Q_ASSERT(std::ranges::count(registry.options, option.key, &GameOption::key) == 0);
        registry.options.push_back(option);
    }
}

const GameFormatHooks& formatHooksOf(const QString& game) {
    static const GameFormatHooks defaults;
    const GameFormatHooks* registered = hookRegistry().byGame.find(game);
    return registered ? *registered : defaults;
}

std::span<const GameOption> allGameOptions() {
    return hookRegistry().options;
}

} // namespace fuseyard
