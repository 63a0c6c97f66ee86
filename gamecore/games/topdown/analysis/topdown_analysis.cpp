#include "gamecore/games/topdown/analysis/topdown_analysis.h"

#include "gamecore/games/topdown/analysis/ground_checks.h"
#include "gamecore/games/topdown/analysis/pilot_bot.h"
#include "gamecore/games/topdown/components.h"

namespace fuseyard::topdown {
namespace {

/// Makes bots. Each searches its own routes during play, so nothing is worked out beforehand.
class PilotNavigation final : public BotNavigation {
public:
    explicit PilotNavigation(ContentPtr content) : m_content(std::move(content)) {}

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        return makePilotBot(*m_content, strength, seed);
    }

private:
    ContentPtr m_content;
};

} // namespace

ComponentPowers Analysis::componentPowers(const QString& name) const {
    if (name == QLatin1String(MonsterGate::info.name))
        return {.whenAdded = script::Power::AddsGoals};
    if (name == QLatin1String(Monster::info.name))
        return {.whenAdded = script::Power::ChangesMovers};
    return {};
}

void Analysis::validate(Validator& validator, const Progress& progress) const {
    checkWaves(validator);
    checkLevels(validator, progress);
}

Solution Analysis::solve(const ContentPtr&, std::uint32_t, const Progress&) const {
    return {Solution::Unknown, phrase("neither an arena nor a defence has a goal to solve for")};
}

BotNavigationPtr Analysis::navigation(const ContentPtr& content, const Progress&) const {
    return std::make_shared<const PilotNavigation>(content);
}

} // namespace fuseyard::topdown
