#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"
#include "gamecore/games/bombeirb/analysis/bomber_bots.h"
#include "gamecore/games/bombeirb/rules/matches.h"
#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {
namespace {

class BomberNavigation final : public BotNavigation {
public:
    explicit BomberNavigation(ContentPtr content) : m_content(std::move(content)) {}

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        struct Bystander final : Bot {
            Actions next(const World&, const Entity&) override { return Actions::None; }
        };
        if (!isSearchable(*m_content))
            return std::make_unique<Bystander>();
        if (isCampaign(*m_content))
            return std::make_unique<Rescuer>(*m_content, strength, seed);
        return std::make_unique<Brawler>(*m_content, strength, seed);
    }

private:
    ContentPtr m_content;
};

} // namespace

BotNavigationPtr Analysis::navigation(const ContentPtr& content) const {
    return std::make_shared<const BomberNavigation>(content);
}

} // namespace fuseyard::bombeirb
