#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

/// How well a bot plays.
enum class Strength : std::uint8_t { Easy, Normal, Hard };
inline constexpr std::array strengthNames{"easy", "normal", "hard"};

constexpr PlayerId botId(Strength strength, int number) {
    return ((static_cast<int>(strength) + 1) << botIdShift) | number;
}
constexpr Strength strengthOf(PlayerId id) {
    return static_cast<Strength>(std::clamp((id >> botIdShift) - 1, 0, 2));
}

/// A computer player. It reads the world and produces inputs, and cannot change the world in any other way.
class Bot {
public:
    virtual ~Bot() = default;
    /// Returns the actions that it holds in the next tick. `self` is its own entity, which must be in play.
    virtual Actions next(const World& world, const Entity& self) = 0;
    /// Adds its aim and its orders to the input that holds the result of `next`.
    virtual void complete(PlayerInput&) {}
};

/// What bots know about one map, such as its routes. It never changes, so matches and threads can share it.
class BotNavigation {
public:
    virtual ~BotNavigation() = default;
    /// The bot must not outlive the navigation.
    virtual std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const = 0;
};

using BotNavigationPtr = std::shared_ptr<const BotNavigation>;

/// Searches the map, which takes about as long as checking it. Throws DiagnosticError if `progress` cancels it.
BotNavigationPtr buildBotNavigation(const ContentPtr& content, const Progress& progress = {});

/// Returns the name and the character of one of a match's bots. They are numbered from 1. The character is one that
/// occurs least often among those that others have `taken`, where an empty name stands for the first.
JoinCommand botProfile(const Content& content, int number, const QStringList& taken = {});

/// Returns the inputs by which `count` bots join players who have `taken` those characters.
std::vector<PlayerInput> botsJoining(const Content& content, int count, Strength strength, QStringList taken = {});

/// Returns the nearest person who is in play on a bot's level, or null.
const Entity* nearestPerson(const World& world, const Entity& bot);

/// Steers all the bots that a world has.
class BotController {
public:
    BotController(BotNavigationPtr navigation, std::uint32_t seed)
        : m_navigation(std::move(navigation)), m_random{seed} {}

    /// Appends the input of every bot that is in play. Call it once before each step.
    void addInputs(const World& world, std::vector<PlayerInput>& inputs);

private:
    BotNavigationPtr m_navigation;
    Random m_random;
    std::map<PlayerId, std::unique_ptr<Bot>> m_bots;
};

} // namespace fuseyard
