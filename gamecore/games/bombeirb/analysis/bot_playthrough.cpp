#include "gamecore/games/bombeirb/analysis/bot_playthrough.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/campaign_bot.h"

namespace fuseyard::bombeirb {
namespace {

/// The state of `playWithBacktracking`: the game so far, and the checkpoints that it can go back to.
class Playthrough {
public:
    Playthrough(const Content& content, const World& start)
        : m_content(content), m_now{start, CampaignBot(content, Strength::Hard, 1, CampaignBot::solverBudget)},
          m_firstTick(start.tick) {}

    std::optional<InputScript> run(std::int64_t budget, const Progress& progress) {
        constexpr Tick ticksBetweenCheckpoints = 30;
        std::int64_t spent = 0;
        while (spent < budget && status() != Status::Won && m_now.world.tick < longestScript) {
            if (ticksPlayed() % ticksBetweenCheckpoints == 0) {
                progress.report(spent, budget);
                m_checkpoints.push_back(m_now);
                spent += static_cast<std::int64_t>(at(m_content.map.levels, player().body().level).size.area()) / 4;
            }
            const bool goesOn = playTick();
            // Only a script can finish a campaign without a win or a loss.
            if (status() == Status::Finished)
                return std::nullopt;
            if (!goesOn && !backtrack())
                return std::nullopt;
            spent += 8 + std::ssize(m_now.world.entities);
        }
        if (status() != Status::Won)
            return std::nullopt;
        InputScript script;
        for (const Actions held : m_inputs)
            append(script, held);
        return script;
    }

private:
    /// All that is needed to play on from one tick.
    struct Checkpoint {
        World world;
        CampaignBot bot;
    };

    Tick ticksPlayed() const { return m_now.world.tick - m_firstTick; }
    Status status() const { return m_now.world.match.status; }
    const Entity& player() const { return *m_now.world.findPlayer(soloPlayer); }

    /// Returns false if the tick went so badly that the game should go back.
    bool playTick() {
        constexpr int failuresBeforeAcceptingHits = 40;
        const int lives = player().get<Bomber>().lives;
        m_inputs.push_back(m_now.bot.next(m_now.world, player()));
        stepSolo(m_content, m_now.world, m_inputs.back());
        if (status() == Status::Lost || m_now.bot.isStuck())
            return false;
        const bool wasHurt = player().get<Bomber>().lives < lives && !m_now.bot.expectsHit();
        return !wasHurt || (m_failures > failuresBeforeAcceptingHits && lives > 1);
    }

    /// Goes back to a random checkpoint. Returns false when that is no longer worth trying.
    bool backtrack() {
        constexpr int mostTimesStuck = 12;
        constexpr Tick ticksOfProgress = 10 * ticksPerSecond;
        const bool isStuck = m_now.bot.isStuck();
        if (isStuck) {
            ++m_timesStuck;
            // Without monsters, the bot would only go the same way again.
            if (m_timesStuck > mostTimesStuck || m_content.options.peaceful)
                return false;
        }
        if (m_now.world.tick > m_firstFailureAt + ticksOfProgress)
            m_failures = 0;
        if (m_failures == 0)
            m_firstFailureAt = m_now.world.tick;
        ++m_failures;

        // The push that made the bot stuck may lie anywhere in the past, but the cause of a hit is recent.
        Q_ASSERT(!m_checkpoints.empty());
        const int skipped = m_random.below(isStuck ? countOf(m_checkpoints) : 2 + m_failures);
        m_checkpoints.erase(m_checkpoints.end() - std::min(skipped, countOf(m_checkpoints) - 1), m_checkpoints.end());
        m_now = std::move(m_checkpoints.back());
        m_checkpoints.pop_back();
        m_inputs.resize(static_cast<std::size_t>(ticksPlayed()));
        m_now.bot.reseed(m_random.next());
        return true;
    }

    const Content& m_content;
    Checkpoint m_now;
    Tick m_firstTick;
    std::vector<Checkpoint> m_checkpoints;
    std::vector<Actions> m_inputs; ///< One for each tick so far.
    Random m_random;
    int m_failures = 0; ///< Since the bot last got clearly further.
    Tick m_firstFailureAt = 0;
    int m_timesStuck = 0;
};

} // namespace

std::optional<InputScript> playWithBacktracking(const Content& content, const World& start, std::int64_t budget,
                                                const Progress& progress) {
    return Playthrough(content, start).run(budget, progress);
}

} // namespace fuseyard::bombeirb
