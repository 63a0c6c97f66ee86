#include "gamecore/autotile/rule_evaluator.h"

#include "gamecore/autotile/rule_dice.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"

#include <bit>

namespace fuseyard {
namespace {

/// The kinds of a rule set have the bits of their indices. Every tile has the first of these, and none the second.
constexpr std::size_t anyTileBit = KindSet().size() - 1;
constexpr std::size_t unknownKindBit = anyTileBit - 1;
static_assert(limits::tileKinds <= unknownKindBit);

Cell mirroredOffset(Cell offset, int mirror) {
    return {(mirror & 1) != 0 ? -offset.x : offset.x, (mirror & 2) != 0 ? -offset.y : offset.y};
}

int lengthOf(Cell offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

std::size_t bitOfKind(const RuleSet& rules, const QString& name) {
    if (name.isEmpty())
        return anyTileBit;
    const TileKind* kind = findNamed(rules.kinds, name);
    return kind ? static_cast<std::size_t>(kind - rules.kinds.data()) : unknownKindBit;
}

} // namespace

void sortForDrawing(std::vector<RuleMatch>& matches) {
    std::ranges::stable_sort(
        matches, {}, [](const RuleMatch& match) { return std::tuple(-match.rule, match.cell.y, match.cell.x); });
}

std::vector<int> sourceLayersOf(const Level& level, const LayerRules& rules) {
    if (!rules.source.isEmpty()) {
        const auto index = static_cast<int>(idsOf(level.layers).indexOf(rules.source));
        return index < 0 ? std::vector<int>() : std::vector{index};
    }
    std::vector<int> solid;
    for (int index = 0; index < countOf(level.layers); ++index)
        if (at(level.layers, index).solid)
            solid.push_back(index);
    return solid;
}

std::vector<TileGrid> sourceGridsOf(const Level& level, const LayerRules& rules) {
    std::vector<TileGrid> grids;
    for (const int index : sourceLayersOf(level, rules))
        grids.push_back(at(level.layers, index).tiles);
    return grids;
}

RuleEvaluator::RuleEvaluator(const Map& map, const LayerRules& layer)
    : m_layer(layer), m_tilesets{.name = {}, .game = {}, .tilesets = map.tilesets} {
    if (const auto found = map.ruleSets.find(layer.ruleSet); found != map.ruleSets.end())
        m_set = found->second;
    Q_ASSERT(countOf(m_set->kinds) <= limits::tileKinds);
    compilePatterns(map);
    compileOutputs(map);
}

void RuleEvaluator::compilePatterns(const Map& map) {
    TileResolver resolver(map, *m_set);
    for (std::size_t bit = 0; bit < m_set->kinds.size(); ++bit) {
        for (const RuleTile& tile : m_set->kinds[bit].tiles)
            for (const TileValue id : resolver.idsOf(tile))
                m_kindsById[id].set(bit);
        for (const Collision collision : m_set->kinds[bit].collisions)
            m_kindsByCollision.at(static_cast<std::size_t>(collision)).set(bit);
    }
    // A kind's first member stands for it, so that the outside also belongs to the wider kinds which hold that member.
    const auto kindsOfExample = [&](const QString& name) {
        KindSet kinds = KindSet().set(anyTileBit);
        const TileKind* kind = findNamed(m_set->kinds, name);
        if (kind && !kind->tiles.empty())
            kinds |= kindsOf(resolver.valueOf(kind->tiles.front()));
        else if (kind && !kind->collisions.empty())
            kinds |= m_kindsByCollision.at(static_cast<std::size_t>(kind->collisions.front()));
        return kind ? kinds.set(bitOfKind(*m_set, name)) : kinds;
    };

    std::vector<Pattern> patterns;
    for (int index = 0; index < countOf(m_set->rules); ++index) {
        const TileRule& rule = at(m_set->rules, index);
        if (!rule.enabled || rule.outputs.empty() || m_layer.skippedGroups.contains(rule.group))
            continue;
        const int allowedMirrors = (rule.flipX ? 1 : 0) | (rule.flipY ? 2 : 0);
        for (int mirror = 0; mirror < 4; ++mirror) {
            if ((mirror & ~allowedMirrors) != 0)
                continue;
            Pattern& pattern = patterns.emplace_back(Pattern{.outside = rule.outside});
            if (rule.outside == Outside::Kind)
                pattern.outsideKinds = kindsOfExample(rule.outsideKind);
            for (const auto& [offset, kind, negated] : rule.pattern) {
                pattern.tests.push_back({mirroredOffset(offset, mirror), bitOfKind(*m_set, kind), negated});
                m_radius = std::max(m_radius, lengthOf(offset));
            }
            m_variants.push_back({index, mirror});
        }
    }
    m_matcher = PatternMatcher(std::move(patterns));
}

void RuleEvaluator::compileOutputs(const Map& map) {
    TileResolver resolver(map, *m_set);
    const int cellPixels = std::min(map.tilePixels.width, map.tilePixels.height);
    for (const TileRule& rule : m_set->rules) {
        auto& outputs = m_values.emplace_back();
        for (const RuleOutput& output : rule.outputs) {
            auto& values = outputs.emplace_back();
            const int shiftedCells = (lengthOf(output.shift) + lengthOf(rule.jitter) + cellPixels - 1) / cellPixels;
            m_reach = std::max(m_reach, shiftedCells);
            for (const RulePiece& piece : output.pieces) {
                values.push_back(resolver.valueOf(piece.tile));
                m_reach = std::max(m_reach, lengthOf(piece.offset) + shiftedCells);
            }
        }
    }
}

KindSet RuleEvaluator::kindsOf(TileValue value) const {
    KindSet kinds;
    if (value == 0)
        return kinds;
    if (const auto listed = m_kindsById.find(value & tile::idMask); listed != m_kindsById.end())
        kinds = listed->second;
    if (const Tile* tile = m_tilesets.tileOf(value).tile)
        kinds |= m_kindsByCollision.at(static_cast<std::size_t>(tile->collision));
    return kinds.set(anyTileBit);
}

void RuleEvaluator::readWindow(GridSize size, std::span<const TileGrid> sources, const QRect& window) {
    // Several sources can combine their tiles in more ways than are worth remembering.
    constexpr std::size_t mostSymbols = 1024;
    if (m_matcher.symbolCount() > mostSymbols)
        m_matcher.forgetSymbols();
    m_window.clear();
    const auto symbolOf = [this](std::span<const TileValue> values, bool isOutside) {
        KindSet kinds;
        for (const TileValue value : values)
            kinds |= kindsOf(value);
        return m_matcher.symbolOf(kinds, isOutside);
    };
    // A window has few different tiles, and a tile is far quicker to look up than its kinds.
    std::unordered_map<TileValue, PatternMatcher::Symbol> symbolsOfTiles;
    const auto symbolOfTile = [&](TileValue value) {
        const auto [entry, isNew] = symbolsOfTiles.try_emplace(value);
        if (isNew)
            entry->second = symbolOf({&value, 1}, false);
        return entry->second;
    };
    // Most cells are like the one before them, which spares looking them up.
    std::vector<TileValue> values(sources.size());
    bool wasOutside = false;
    PatternMatcher::Symbol symbol = m_matcher.symbolOf({});
    for (int y = window.top(); y <= window.bottom(); ++y) {
        for (int x = window.left(); x <= window.right(); ++x) {
            const Cell nearest = size.clamped({x, y});
            const bool isOutside = nearest != Cell{x, y};
            bool differs = std::exchange(wasOutside, isOutside) != isOutside;
            for (std::size_t source = 0; source < sources.size(); ++source) {
                const TileValue value = sources[source].at(nearest);
                differs |= std::exchange(values[source], value) != value;
            }
            if (differs)
                symbol = values.size() == 1 && !isOutside ? symbolOfTile(values[0]) : symbolOf(values, isOutside);
            m_window.push_back(symbol);
        }
    }
}

void RuleEvaluator::evaluate(GridSize size, std::span<const TileGrid> sources, const QRect& area,
                             std::vector<RuleMatch>& matches) {
    Q_ASSERT(QRect(0, 0, size.width, size.height).contains(area));
    if (m_variants.empty())
        return;
    const QRect window = area.adjusted(-m_radius, -m_radius, m_radius, m_radius);
    readWindow(size, sources, window);
    std::vector<int> steps;
    for (const Cell offset : m_matcher.offsets())
        steps.push_back(offset.y * window.width() + offset.x);
    std::vector<PatternMatcher::Word> matched(m_matcher.wordCount());
    const auto matchAt = [&](int x, int y) {
        const PatternMatcher::Symbol* centre = &at(m_window, (y - window.top()) * window.width() + x - window.left());
        return m_matcher.match([&](std::size_t offset) { return centre[steps[offset]]; }, matched);
    };
    // In open sky or solid rock, the same patterns match everywhere.
    const bool isUniform = std::ranges::adjacent_find(m_window, std::not_equal_to()) == m_window.end();
    if (isUniform && !matchAt(area.left(), area.top()))
        return;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (isUniform || matchAt(x, y))
                applyRules({x, y}, matched, matches);
}

void RuleEvaluator::evaluateAll(GridSize size, std::span<const TileGrid> sources,
                                const std::function<bool(const std::vector<RuleMatch>&)>& visit) {
    constexpr int side = TileGrid::chunkSide;
    std::vector<RuleMatch> matches;
    for (int top = 0; top < size.height; top += side) {
        for (int left = 0; left < size.width; left += side) {
            matches.clear();
            evaluate(size, sources, QRect(left, top, side, side) & QRect(0, 0, size.width, size.height), matches);
            if (!visit(matches))
                return;
        }
    }
}

void RuleEvaluator::applyRules(Cell cell, std::span<const PatternMatcher::Word> matched,
                               std::vector<RuleMatch>& matches) const {
    const Cell place = cell - m_layer.origin;
    // An opaque output ends the cell, but only after the other mirrors of its rule.
    int lastRule = std::numeric_limits<int>::max();
    for (std::size_t word = 0; word < matched.size(); ++word) {
        for (PatternMatcher::Word bits = matched[word]; bits != 0; bits &= bits - 1) {
            const auto [index, mirror] =
                m_variants[word * PatternMatcher::wordBits + static_cast<std::size_t>(std::countr_zero(bits))];
            if (index > lastRule)
                return;
            const TileRule& rule = at(m_set->rules, index);
            if (rule.period.every != GridSize{1, 1} && !isOnPeriod(rule.period, place))
                continue;
            const RuleRoll roll = rule.isRandom() ? rollAt(rule, place, mirror) : RuleRoll{.output = 0};
            if (!hasIndex(rule.outputs, roll.output))
                continue;
            matches.push_back({cell, index, roll.output, mirror, roll.jitter});
            if (rule.stops)
                return;
            if (at(rule.outputs, roll.output).opaque)
                lastRule = index;
        }
    }
}

RuleRoll RuleEvaluator::rollAt(const TileRule& rule, Cell place, int mirror) const {
    RuleRoll roll = rollFor(rule, m_layer.seed, place, mirror);
    const std::vector<RuleRoll>& saved = *m_layer.savedRolls;
    const auto found = std::ranges::lower_bound(saved, roll.key(), {}, &RuleRoll::key);
    if (found != saved.end() && found->key() == roll.key() && found->output < countOf(rule.outputs)) {
        roll.output = found->output;
        roll.jitter = {std::clamp(found->jitter.x, -rule.jitter.x, rule.jitter.x),
                       std::clamp(found->jitter.y, -rule.jitter.y, rule.jitter.y)};
    }
    if (m_rollFilter)
        m_rollFilter(roll);
    return roll;
}

const RuleOutput& RuleEvaluator::outputOf(const RuleMatch& match) const {
    return at(at(m_set->rules, match.rule).outputs, match.output);
}

Cell RuleEvaluator::shiftOf(const RuleMatch& match) const {
    return mirroredOffset(outputOf(match).shift + match.jitter, match.mirror);
}

void RuleEvaluator::appendTiles(const RuleMatch& match, std::vector<DerivedTile>& tiles) const {
    const TileValue flips = ((match.mirror & 1) != 0 ? tile::flippedHorizontally : 0) |
                            ((match.mirror & 2) != 0 ? tile::flippedVertically : 0);
    const std::vector<RulePiece>& pieces = outputOf(match).pieces;
    const std::vector<TileValue>& values = at(at(m_values, match.rule), match.output);
    const Cell shift = shiftOf(match);
    for (std::size_t index = 0; index < pieces.size(); ++index)
        if (values[index] != 0)
            tiles.push_back({match.cell + mirroredOffset(pieces[index].offset, match.mirror), shift,
                             values[index] ^ flips, at(m_set->rules, match.rule).opacity});
}

} // namespace fuseyard
