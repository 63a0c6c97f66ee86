#include "gamecore/formats/map_file.h"
#include "hostpanel/server/matches/match_scheduler.h"
#include "tests/support/drawn_game.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

#include <list>

namespace fuseyard::test {
namespace {

/// A client without a connection, which moves and shoots at random, and drops what it is sent.
class SimulatedClient final : public Peer {
public:
    SimulatedClient(Match& match, std::uint32_t seed) : m_match(match), m_player(*match.content()->game, seed) {}

    void sendFrame(const QByteArray&) override {}
    bool backedUp() const override { return false; }
    void transmit() override {
        const Actions held = without(m_player.next(), only(Action::Pause)) | only(Action::Shoot);
        m_match.receiveInput(*this, {.held = {held}, .shownStep = std::max(1, m_match.world().steps - 6)});
    }

private:
    Match& m_match;
    RandomPlayer m_player;
};

/// Two hundred matches of eight, on a number of threads.
class SimulatedServer {
public:
    explicit SimulatedServer(int threads) : m_scheduler({.threads = threads, .isTimed = false}) {
        const PlayOptions options{.settings = {{"match.countdown-ticks", "0"}, {"match.seconds", "3600"}}};
        const HostedMapPtr map = must(makeHostedMap("arena", must(openMap("sunny-meadow")).map, options));
        for (protocol::MatchId id = 1; id <= 200; ++id) {
            Match& match = m_matches.emplace_back(m_host, MatchOptions{.id = id, .setup = {.capacity = 8}},
                                                  MapSelection{map, must(map->contentFor("deathmatch"))});
            m_playing.push_back(&match);
            for (int seat = 0; seat < 8; ++seat) {
                SimulatedClient& client = m_clients.emplace_back(match, m_clients.size() + 1);
                must(match.admit(client, "Player"));
                match.choose(client, {});
            }
            must(match.startNow());
        }
    }

    /// Plays a second, and returns how many matches would have just fitted into it.
    double measureCapacity() {
        QElapsedTimer clock;
        clock.start();
        for (Tick tick = 0; tick < ticksPerSecond; ++tick)
            m_scheduler.play(m_playing, 1);
        return static_cast<double>(m_playing.size()) * 1e9 / static_cast<double>(clock.nsecsElapsed());
    }

private:
    MatchHost m_host;
    std::list<SimulatedClient> m_clients;
    std::list<Match> m_matches;
    std::vector<Match*> m_playing;
    MatchScheduler m_scheduler;
};

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// One thread and two play the same matches in turn, a second at a time.
void scaleMatches(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        SimulatedServer one(1);
        SimulatedServer two(2);
        std::vector<double> onOne;
        std::vector<double> onTwo;
        for (int second = 0; second < 21; ++second) {
            onOne.push_back(one.measureCapacity());
            onTwo.push_back(two.measureCapacity());
        }
        state.counters = {{"one_thread", medianOf(onOne)},
                          {"two_threads", medianOf(onTwo)},
                          {"ratio", medianOf(onTwo) / medianOf(onOne)}};
    }
}

BENCHMARK(scaleMatches)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
