#include "gamecore/autotile/rule_dice.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"

namespace fuseyard {
namespace {

constexpr int noiseRange = 1 << 12;

int floorDivided(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Returns a generator whose sequence is unrelated to that of any other list of numbers.
Random randomFor(std::initializer_list<int> numbers) {
    Random random;
    for (const int number : numbers)
        random.state = random.next() ^ static_cast<std::uint32_t>(number);
    return random;
}

/// Smoothstep of `part / whole`, from 0 to `noiseRange`.
std::int64_t eased(int part, int whole) {
    const std::int64_t linear = std::int64_t{part} * noiseRange / whole;
    return linear * linear * (3 * std::int64_t{noiseRange} - 2 * linear) / noiseRange / noiseRange;
}

std::int64_t blended(std::int64_t from, std::int64_t to, std::int64_t share) {
    return from + (to - from) * share / noiseRange;
}

/// Blending uniform numbers crowds them towards the middle. This is the level below which `percent` of the noise lies,
/// interpolated between its deciles.
int noiseLevelFor(int percent) {
    constexpr std::array deciles{0, 858, 1228, 1525, 1794, 2048, 2302, 2571, 2868, 3238, noiseRange};
    if (percent >= 100)
        return noiseRange;
    const int below = at(deciles, percent / 10);
    return below + (at(deciles, percent / 10 + 1) - below) * (percent % 10) / 10;
}

int pickOutput(const std::vector<RuleOutput>& outputs, Random& random) {
    int total = 0;
    for (const RuleOutput& output : outputs)
        total += output.weight;
    int ticket = random.below(total);
    for (int index = 0; index < countOf(outputs); ++index) {
        ticket -= at(outputs, index).weight;
        if (ticket < 0)
            return index;
    }
    return -1;
}

} // namespace

bool isOnPeriod(const RulePeriod& period, Cell cell) {
    const auto [columns, rows] = period.every;
    Q_ASSERT(columns >= 1 && rows >= 1);
    Cell place = cell - period.first;
    if (period.stagger == Stagger::Rows)
        place.x += floorDivided(place.y, rows) & 1;
    else if (period.stagger == Stagger::Columns)
        place.y += floorDivided(place.x, columns) & 1;
    return place.x % columns == 0 && place.y % rows == 0;
}

bool isInNoise(const RuleNoise& noise, int layerSeed, Cell cell) {
    if (noise.size == 0)
        return true;
    // Value noise: each point of a coarse lattice has a random height, and the cells between them are blended.
    const Cell corner{floorDivided(cell.x, noise.size), floorDivided(cell.y, noise.size)};
    const auto heightAt = [&](int right, int down) {
        return randomFor({layerSeed, noise.seed, corner.x + right, corner.y + down}).below(noiseRange);
    };
    const std::int64_t across = eased(cell.x - corner.x * noise.size, noise.size);
    const std::int64_t top = blended(heightAt(0, 0), heightAt(1, 0), across);
    const std::int64_t bottom = blended(heightAt(0, 1), heightAt(1, 1), across);
    return blended(top, bottom, eased(cell.y - corner.y * noise.size, noise.size)) < noiseLevelFor(noise.cover);
}

RuleRoll rollFor(const TileRule& rule, int layerSeed, Cell cell, int mirror) {
    RuleRoll roll{.cell = cell, .rule = rule.id, .mirror = mirror};
    Random random = randomFor({layerSeed, rule.id, cell.x, cell.y});
    if (random.below(100) >= rule.chance || !isInNoise(rule.noise, layerSeed, cell))
        return roll;
    random.state += static_cast<std::uint32_t>(mirror);
    roll.output = pickOutput(rule.outputs, random);
    if (rule.jitter != Cell{})
        roll.jitter = Cell{random.below(2 * rule.jitter.x + 1), random.below(2 * rule.jitter.y + 1)} - rule.jitter;
    return roll;
}

} // namespace fuseyard
