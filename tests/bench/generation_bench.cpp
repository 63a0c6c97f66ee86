#include "gamecore/generation/generate.h"

#include <QDebug>
#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>
#include <numeric>

namespace fuseyard::test {
namespace {

using namespace generation;

double meanOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1, countOf(values));
}

/// Reports the least, the mean and the largest of the values, and their standard deviation.
void reportSpread(benchmark::State& state, const std::string& name, const std::vector<double>& values) {
    if (values.empty())
        return;
    const double mean = meanOf(values);
    std::vector<double> squares;
    std::ranges::transform(values, std::back_inserter(squares),
                           [&](double value) { return std::pow(value - mean, 2); });
    state.counters[name + "_least"] = std::ranges::min(values);
    state.counters[name + "_mean"] = mean;
    state.counters[name + "_most"] = std::ranges::max(values);
    state.counters[name + "_deviation"] = std::sqrt(meanOf(squares));
}

/// Generates maps of the usual size from consecutive seeds, at each difficulty in turn.
void generateMaps(benchmark::State& state, const char* game, const char* mode, int levels) {
    const int seeds = qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 1000 : 25;
    std::vector<double> milliseconds;
    std::vector<double> linearities;
    std::vector<double> leniencies;
    std::map<int, std::vector<double>> windows;
    for ([[maybe_unused]] const auto iteration : state)
        for (int seed = 0; seed < seeds; ++seed) {
            const Recipe recipe{.game = game,
                                .mode = mode,
                                .seed = static_cast<std::uint32_t>(seed),
                                .difficulty = easiest + seed % hardest,
                                .levels = levels};
            const std::clock_t start = std::clock();
            const Result<GeneratedMap> generated = generateMap(recipe);
            milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            if (!generated) {
                qWarning() << mode << seed << generated.error().toString();
                continue;
            }
            linearities.push_back(generated->rating.linearity);
            leniencies.push_back(generated->rating.leniency);
            if (const std::optional<double> window = generated->rating.meanWindow)
                windows[recipe.difficulty].push_back(*window);
        }
    state.counters["failed"] = seeds - countOf(linearities);
    reportSpread(state, "ms", milliseconds);
    reportSpread(state, "linearity", linearities);
    reportSpread(state, "leniency", leniencies);
    for (const auto& [difficulty, values] : windows)
        state.counters["window_" + std::to_string(difficulty)] = meanOf(values);
}

BENCHMARK_CAPTURE(generateMaps, race, "platformer", "race", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, adventure, "platformer", "adventure", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, deathmatch, "platformer", "deathmatch", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, teamDeathmatch, "platformer", "team-deathmatch", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, captureTheFlag, "platformer", "capture-the-flag", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, campaign, "bombeirb", "campaign", 8)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, versus, "bombeirb", "versus", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, teamVersus, "bombeirb", "team-versus", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, arena, "topdown", "arena", 0)->Iterations(1);
BENCHMARK_CAPTURE(generateMaps, defence, "topdown", "defence", 0)->Iterations(1);

} // namespace
} // namespace fuseyard::test
