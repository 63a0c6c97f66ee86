#include "gamecore/games/platformer/analysis/diagnosis/obstruction.h"

#include "gamecore/games/platformer/analysis/part_names.h"

namespace fuseyard::platformer {
namespace {

constexpr std::int64_t workOfAllQuestions = 12'000'000;

Box boxAround(Cell first, Cell second) {
    return boxOf(first).swept(boxOf(second).centre() - boxOf(first).centre());
}

Obstruction blameTiles(const Frontier& frontier, int level) {
    if (!frontier.walls.empty())
        return {phrase("it is walled off"),
                {{phrase("Wall"), level, boxAround(frontier.walls.front(), frontier.walls.back())}}};
    const int height = frontier.from.y - frontier.to.y;
    const int width = std::abs(frontier.to.x - frontier.from.x) - 1;
    const Box between = boxAround(frontier.from, frontier.to);
    if (height > 1 && height * 2 > width)
        return {phrase("the way climbs %1 tiles at once, which is too high", height),
                {{phrase("Climb too high"), level, between}}};
    if (width > 1)
        return {phrase("a gap of %1 tiles is too wide", width), {{phrase("Gap too wide"), level, between}}};
    return {phrase("the way to it is too narrow"), {{phrase("Passage too narrow"), level, between}}};
}

} // namespace

ObstructionFinder::ObstructionFinder(const ReachSearch& search, const MapLinks& links, FineBound& bound,
                                     FineBound::Query start, const Progress& progress)
    : m_search(search), m_content(search.level().content()), m_links(links), m_bound(bound), m_start(std::move(start)),
      m_progress(progress),
      m_lastWork(bound.work() + std::min(workOfAllQuestions, 4 * FineBound::usualWorkFor(search.level()))) {
    for (const Entity& entity : m_content.placed)
        if (entity.body().level == m_content.firstLevel && entity.hasAny<Solid, Gate, OnOffBlock>() &&
            !entity.has<Crumble>())
            m_blocks.push_back(&entity);
    // Of two blocks that would each make a way, the one that is meant to open is kept.
    std::ranges::stable_partition(m_blocks,
                                  [](const Entity* block) { return !block->hasAny<Lock, Gate, OnOffBlock>(); });
}

bool ObstructionFinder::helps(const std::vector<Box>& targets, std::span<const Entity* const> opened,
                              bool ignoresHarm) {
    FineBound::Query query = m_start;
    query.targets = targets;
    query.stopsAtFirstTarget = true;
    query.ignoresHarm = ignoresHarm;
    for (const Entity* block : opened)
        query.openedBlocks.push_back(block->body().box());
    for (const int character : everyCharacter(m_content)) {
        query.workLimit = m_lastWork - m_bound.work();
        const FineBound::Result result = m_bound.search(character, query, m_progress);
        if (!result.gaveUp && std::ranges::count(result.mayTouch, true) > 0)
            return true;
    }
    return false;
}

std::vector<const Entity*> ObstructionFinder::openersOf(const Entity& block) const {
    std::vector<const Entity*> openers;
    for (const Entity& entity : m_content.placed) {
        const int level = entity.body().level;
        const auto works = [&](const auto* part) {
            if (part && part->gate == 0)
                return block.has<OnOffBlock>() && part->colour == block.get<OnOffBlock>().colour &&
                       level == m_content.firstLevel;
            return part != nullptr && m_links.names(part->gate, level, block);
        };
        const bool fits =
            block.has<Lock>() && entity.has<Key>() && entity.get<Key>().colour == block.get<Lock>().colour &&
            (m_links.leadsTo(level, m_content.firstLevel) || m_links.leadsTo(m_content.firstLevel, level));
        if (fits || works(entity.tryGet<Switch>()) || works(entity.tryGet<Plate>()))
            openers.push_back(&entity);
    }
    std::ranges::stable_partition(openers,
                                  [this](const Entity* each) { return each->body().level == m_content.firstLevel; });
    return openers;
}

/// A hero may get to the opener, and still not past the block.
QString ObstructionFinder::whyOpenerFails(const Entity& block, const Entity& opener, std::size_t openers) const {
    const QString blockName = nameOfPart(m_content, block);
    const QString openerName = nameOfPart(m_content, opener);
    const auto isAlike = [&](const Entity* other) {
        return other->has<Lock>() && other->get<Lock>().colour == block.get<Lock>().colour;
    };
    if (block.has<Lock>() && std::cmp_greater(std::ranges::count_if(m_blocks, isAlike), openers))
        return phrase("there are too few %1 keys for the locks on the way", nameOf(block.get<Lock>().colour));
    if (opener.has<Plate>() || opener.getOrDefault<Switch>().resetTicks > 0)
        return phrase("the %1 shuts before a player can get there from the %2", blockName, openerName);
    if (block.has<OnOffBlock>())
        return phrase("the %1 cannot open this %2 without shutting the way", openerName, blockName);
    return phrase("no way leads from the %1 back to the %2", openerName, blockName);
}

Obstruction ObstructionFinder::blameBlock(const Entity& block, int depth) {
    const QString blockName = nameOfPart(m_content, block);
    Obstruction found{.blockers = {blockerOf(m_content, block)}};
    const std::vector<const Entity*> openers = openersOf(block);
    if (openers.empty()) {
        if (block.has<Lock>())
            found.reason = phrase("there is no key for the %1", blockName);
        else
            found.reason = block.hasAny<Gate, OnOffBlock>() ? phrase("nothing opens the %1", blockName)
                                                            : phrase("the %1 is in the way", blockName);
        return found;
    }
    const auto isOutOfReach = [&](const Entity* opener) {
        return opener->body().level != m_content.firstLevel || !helps({opener->body().box()}, {});
    };
    const auto missing = std::ranges::find_if(openers, isOutOfReach);
    const Entity& opener = missing != openers.end() ? **missing : *openers.front();
    const QString openerName = nameOfPart(m_content, opener);
    found.blockers.push_back(blockerOf(m_content, opener));
    if (missing == openers.end()) {
        found.reason = whyOpenerFails(block, opener, openers.size());
        return found;
    }
    found.openers = {opener};
    const std::vector<Box> place{opener.body().box()};
    if (opener.body().level != m_content.firstLevel) {
        found.reason = phrase("the %1 needs the %2 from the level \"%3\", which players cannot bring here", blockName,
                              openerName, excerpt(at(m_content.map.levels, opener.body().level).name));
    } else if (helps(place, std::array{&block})) {
        found.reason = phrase("the %1 lies behind the %2", openerName, blockName);
    } else if (const Obstruction deeper = blameBlocks(place, depth + 1); !deeper.reason.isEmpty()) {
        found.reason = phrase("the %1 needs the %2, and %3", blockName, openerName, deeper.reason);
        std::ranges::copy(deeper.blockers, std::back_inserter(found.blockers));
    } else {
        found.reason = phrase("the %1 for the %2 is out of reach", openerName, blockName);
    }
    return found;
}

Obstruction ObstructionFinder::blameBlocks(const std::vector<Box>& targets, int depth) {
    constexpr int deepest = 2;
    std::vector<const Entity*> needed = m_blocks;
    if (needed.empty() || depth > deepest || !helps(targets, needed))
        return {};
    // It leaves out whole groups at first, since most blocks have nothing to do with the target.
    for (std::size_t group = (needed.size() + 1) / 2; group > 0 && m_bound.work() < m_lastWork; group /= 2) {
        for (std::size_t first = 0; first < needed.size() && needed.size() > 1;) {
            std::vector<const Entity*> rest = needed;
            const auto begin = rest.begin() + static_cast<std::ptrdiff_t>(first);
            rest.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(group, rest.size() - first)));
            if (!rest.empty() && helps(targets, rest))
                needed = std::move(rest);
            else
                first += group;
        }
    }
    if (m_bound.work() >= m_lastWork)
        return {};
    const auto isMet = [&](const Entity* block) { return helps({grown(block->body().box(), 1_u)}, {}); };
    const auto first = needed.size() > 1 ? std::ranges::find_if(needed, isMet) : needed.end();
    Obstruction found = blameBlock(first != needed.end() ? **first : *needed.front(), depth);
    for (const Entity* block : needed)
        found.blocks.push_back(*block);
    return found;
}

/// The routes may end at something that a hero can pass after all. The end of the bound is taken then.
std::optional<Frontier> ObstructionFinder::frontierBefore(const std::vector<Box>& targets) {
    const std::vector<int> characters = everyCharacter(m_content);
    const auto hasARoute = [&](Cell cell) {
        return std::ranges::any_of(characters,
                                   [&](int character) { return m_search.graph().hasStood(cell, character); });
    };
    std::optional<Frontier> frontier = findFrontier(m_search, targets.front(), hasARoute);
    if (!frontier || !frontier->walls.empty() || !helps({boxOf(frontier->to).moved({0_u, tileLength / 2})}, {}))
        return frontier;

    const GridSize size = m_search.level().size();
    std::vector<bool> mayStand(size.area());
    FineBound::Query query = m_start;
    query.targets = targets;
    for (const int character : characters) {
        query.workLimit = m_lastWork - m_bound.work();
        const FineBound::Result result = m_bound.search(character, query, m_progress);
        if (result.gaveUp)
            return frontier;
        const Vec hero = m_search.level().heroSize();
        for (const Region::Run& run : result.ground.runs()) {
            const int row = cellIndex(Region::rowHeight * run.row - 1_u);
            for (int x = cellIndex(run.left + hero.x / 2); x <= cellIndex(run.right + hero.x / 2); ++x)
                mayStand[size.indexOf(size.clamped({x, row}))] = true;
        }
    }
    return findFrontier(m_search, targets.front(), [&](Cell cell) -> bool { return mayStand[size.indexOf(cell)]; });
}

Obstruction ObstructionFinder::explain(const std::vector<Box>& targets) {
    Q_ASSERT(!targets.empty());
    if (Obstruction found = blameBlocks(targets); !found.reason.isEmpty())
        return found;
    const std::optional<Frontier> frontier = frontierBefore(targets);
    if (!frontier)
        return {phrase("players find no ground to stand on")};
    // A level may have several faults, and then only the first can be named.
    const std::vector<Box> nextPlace{boxOf(frontier->to)};
    if (Obstruction found = blameBlocks(nextPlace); !found.reason.isEmpty() && !helps(nextPlace, {}))
        return found;
    const Box between = boxAround(frontier->from, frontier->to);
    const auto liesBetween = [&](const SearchLevel::Traveller& hazard) {
        return hazard.sweep.overlaps(grown(between, tileLength));
    };
    const bool isDangerous = m_search.upperBound().surfaces().initialTerrain().dangerAt(
                                 between.swept({0_u, tileLength})) != Collision::None ||
                             std::ranges::any_of(m_search.level().hazards(), liesBetween);
    if (frontier->walls.empty() && isDangerous && helps(nextPlace, {}, true))
        return {phrase("no player can survive the dangers on the way"),
                {{phrase("Too dangerous"), m_content.firstLevel, between}}};
    return blameTiles(*frontier, m_content.firstLevel);
}

} // namespace fuseyard::platformer
