#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

enum class Strength : std::uint8_t { Easy, Normal, Hard };
inline constexpr std::array strengthNames{"easy", "normal", "hard"};

/// A bot's id holds its strength, so a saved game knows who its bots are.
inline constexpr int botIdShift = 20;
constexpr PlayerId botId(Strength strength, int number) {
    return (static_cast<int>(strength) + 1) << botIdShift | number;
}
constexpr bool isBot(PlayerId id) {
    return id >> botIdShift > 0;
}
constexpr Strength strengthOf(PlayerId id) {
    return static_cast<Strength>(std::clamp((id >> botIdShift) - 1, 0, 2));
}

/// A player that only looks at the world, and holds keys.
class Bot {
public:
    virtual ~Bot() = default;
    /// What it holds in the next tick. `self` is in play.
    virtual Actions next(const World& world, const Entity& self) = 0;
    /// Adds its aim and its orders to the input of that tick.
    virtual void complete(PlayerInput&) {}
};

/// What bots know of one content. It is immutable, so matches and threads share it.
class BotNavigation {
public:
    virtual ~BotNavigation() = default;
    /// The bot must not outlive the guide.
    virtual std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const = 0;
};

using BotNavigationPtr = std::shared_ptr<const BotNavigation>;

/// This searches the level, which takes as long as checking it.
BotNavigationPtr buildBotNavigation(const ContentPtr& content);

/// The name and the character of a match's bot, by its number from 1.
JoinCommand botProfile(const Content& content, int number);
/// The inputs by which `count` bots join.
std::vector<PlayerInput> botsJoining(const Content& content, int count, Strength strength);

/// Steers all the bots that a world has.
class BotController {
public:
    BotController(BotNavigationPtr navigation, std::uint32_t seed)
        : m_navigation(std::move(navigation)), m_random{seed} {}

    /// Once before each step.
    void addInputs(const World& world, std::vector<PlayerInput>& inputs);

private:
    BotNavigationPtr m_navigation;
    Random m_random;
    std::map<PlayerId, std::unique_ptr<Bot>> m_bots;
};

} // namespace fuseyard
