#include "gamecore/analysis/bombeirb/bombeirb_analysis.h"
#include "gamecore/analysis/bombeirb/bomber_bots.h"
#include "gamecore/rules/bombeirb/matches.h"
#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {
namespace {

class BomberGuide final : public Guide {
public:
    explicit BomberGuide(ContentPtr content) : m_content(std::move(content)) {}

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

GuidePtr Analysis::guide(const ContentPtr& content) const {
    return std::make_shared<const BomberGuide>(content);
}

} // namespace fuseyard::bombeirb
