#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"

#include "gamecore/games/bombeirb/analysis/campaign_bot.h"
#include "gamecore/games/bombeirb/analysis/campaign_solver.h"
#include "gamecore/games/bombeirb/analysis/map_checks.h"
#include "gamecore/games/bombeirb/analysis/versus_bot.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/modes.h"

namespace fuseyard::bombeirb {
namespace {

/// Stands still, on a map that is too large to search.
class IdleBot final : public Bot {
public:
    Actions next(const World&, const Entity&) override { return Actions::None; }
};

/// Makes the bot that suits the mode. The cells change during play, so nothing is worked out beforehand.
class BomberNavigation final : public BotNavigation {
public:
    explicit BomberNavigation(ContentPtr content) : m_content(std::move(content)) {}

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        if (!isSearchable(*m_content))
            return std::make_unique<IdleBot>();
        if (modeOf(*m_content).seeksPrincess())
            return std::make_unique<CampaignBot>(*m_content, strength, seed);
        return std::make_unique<VersusBot>(*m_content, strength, seed);
    }

private:
    ContentPtr m_content;
};

} // namespace

ComponentPowers Analysis::componentPowers(const QString& name) const {
    if (name == QLatin1String(Monster::info.name))
        return {.whenAdded = script::Power::ChangesMovers};
    return {};
}

void Analysis::validate(Validator& validator, const Progress& progress) const {
    checkMap(validator, progress);
}

Solution Analysis::solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const {
    if (!modeOf(*content).seeksPrincess())
        return {Solution::Unknown, phrase("a versus match has no goal to solve for")};
    return solveCampaign(*content, seed, SearchEffort::Thorough, progress).solution;
}

BotNavigationPtr Analysis::navigation(const ContentPtr& content, const Progress&) const {
    return std::make_shared<const BomberNavigation>(content);
}

} // namespace fuseyard::bombeirb
