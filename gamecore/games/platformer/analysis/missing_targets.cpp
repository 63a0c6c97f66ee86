#include "gamecore/games/platformer/analysis/missing_targets.h"

#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::platformer {

MissingTargets::MissingTargets(const ReachSearch& search, const Flood& flood, std::shared_ptr<const JumpRange> range,
                               int character, const std::optional<Objective>& objective)
    : m_graph(search.graph()), m_surfaces(search.upperBound().surfaces()), m_character(character),
      m_range(std::move(range)),
      m_bucketCount{search.level().size().width / bucketSide + 1, search.level().size().height / bucketSide + 1},
      m_buckets(m_bucketCount.area()) {
    const SearchLevel& level = search.level();
    const Vec hero = level.heroSize();
    for (int index = 0; index < countOf(level.interactables()); ++index) {
        const Entity& entity = level.interactable(index);
        const bool counts = !objective || objective->isExit(entity) || entity.hasAny<Key, PowerUp>();
        if (!counts || !search.mayReach(index, character) || m_graph.witnessOf(index, character))
            continue;
        const Box box = entity.body().box();
        const Fixed halfWidth = (box.width + hero.x + tileLength) / 2;
        const int tries = entity.has<Item>() ? triesForAnItem : std::numeric_limits<int>::max();
        add({cellAt(box.centre()), halfWidth, box.bottom() + hero.y, index, -1, tries});
        m_interactables.push_back(index);
    }
    std::ranges::stable_partition(m_interactables, [&](int index) { return level.isExit(index); });
    std::ranges::stable_partition(m_interactables,
                                  [&](int index) { return level.interactable(index).hasAny<Key, PowerUp>(); });

    for (int index = 0; index < countOf(level.platforms()); ++index) {
        const auto& [platform, sweep, trip] = at(level.platforms(), index);
        const Fixed lowestTop = sweep.bottom() - platform.body().height;
        for (const Fixed x : {sweep.x, sweep.right()})
            add({cellAt({x, sweep.bottom()}), sweep.width + hero.x, lowestTop, -1, index,
                 std::numeric_limits<int>::max()});
    }
    addGround(flood);
}

void MissingTargets::addGround(const Flood& flood) {
    const auto hasRoom = [&](Cell cell) {
        const bool isBreakable = m_surfaces.initialTerrain().at(cell) == Collision::Breakable;
        return m_surfaces.isOpen(cell) && (m_character != JumpGraph::anyCharacter || !isBreakable);
    };
    const Fixed halfWidth = (tileLength + m_surfaces.heroSize().x) / 2;
    // On a large level a character may have been given the flood without a special, to save making its own.
    const bool ignoresFlood = m_graph.isSparse() && m_character != JumpGraph::anyCharacter;
    forEachCell(m_surfaces.initialTerrain().size(), [&](Cell cell) {
        if (m_surfaces.at(cell).hasFloor && !m_graph.hasStood(cell, m_character) &&
            (ignoresFlood || flood.covers(cell)) && hasRoom(cell) && hasRoom(cell - Cell{0, 1}))
            add({cell, halfWidth, boxOf(cell).bottom()});
    });
}

void MissingTargets::add(const Target& target) {
    const Cell bucket = m_bucketCount.clamped({target.cell.x / bucketSide, target.cell.y / bucketSide});
    m_buckets[m_bucketCount.indexOf(bucket)].push_back(target);
}

bool MissingTargets::isReached(const Target& target) const {
    if (target.interactable >= 0)
        return static_cast<bool>(m_graph.witnessOf(target.interactable, m_character));
    if (target.platform >= 0)
        return m_graph.hasRidden(target.platform);
    return m_graph.hasStood(target.cell, m_character);
}

template <typename Visit>
void MissingTargets::forEachTarget(Cell first, Cell last, Visit visit) {
    const Cell firstBucket = m_bucketCount.clamped({first.x / bucketSide, first.y / bucketSide});
    const Cell lastBucket = m_bucketCount.clamped({last.x / bucketSide, last.y / bucketSide});
    for (int y = firstBucket.y; y <= lastBucket.y; ++y) {
        for (int x = firstBucket.x; x <= lastBucket.x; ++x) {
            std::vector<Target>& targets = m_buckets[m_bucketCount.indexOf({x, y})];
            std::erase_if(targets, [this](const Target& target) { return target.triesLeft == 0 || isReached(target); });
            std::ranges::for_each(targets, visit);
        }
    }
}

bool MissingTargets::hasUsualRange(const JumpGraph::Node& node) const {
    const NodeKey::Kind kind = node.key.kind;
    if (kind == NodeKey::Riding || kind == NodeKey::Sliding || node.state->hero.get<Hero>().hasWallJump)
        return false;
    const Collision floor = m_surfaces.initialTerrain().floorUnder(node.state->box());
    return floor != Collision::ConveyorLeft && floor != Collision::ConveyorRight;
}

MissingTargets::TakeOff MissingTargets::takeOffAt(const JumpGraph::Node& node) const {
    static const MoveSet leftwards = movesWhere([](const Move& move) { return move.side <= 0; });
    static const MoveSet rightwards = movesWhere([](const Move& move) { return move.side >= 0; });
    static const MoveSet singleJumps = movesWhere([](const Move& move) { return move.airJumpAt == Move::never; });

    const Box box = node.state->box();
    // What is far away is best tried from the nearer end of a ledge.
    const auto isEdge = [&](int side) {
        const Cell next = feetCell(box) + Cell{side, 0};
        return !m_graph.isSparse() || node.key.kind != NodeKey::Ground || !m_surfaces.isOpen(next) ||
               !m_surfaces.at(next).hasFloor;
    };
    return {.box = box,
            .kind = node.key.kind,
            .isThrown = node.key.isAirborne(),
            .help = hasUsualRange(node) ? Vec() : Vec{tileLength * 3, tileLength},
            .usable = node.state->hero.get<Hero>().hasDoubleJump ? ~MoveSet() : singleJumps,
            .farLeft = isEdge(-1) ? leftwards : MoveSet(),
            .farRight = isEdge(1) ? rightwards : MoveSet()};
}

MoveSet MissingTargets::movesTo(const Target& target, const TakeOff& from) const {
    static const MoveSet preparations =
        movesWhere([](const Move& move) { return move.grabs || move.kind == Move::Wait || move.kind == Move::Linger; });
    static const MoveSet centring = movesWhere([](const Move& move) { return move.kind == Move::Centre; });

    // A hero may have to go round a ledge, or through a shaft, to what is almost straight above or below it.
    constexpr int detourCells = 2;
    const Cell feet = feetCell(from.box);
    const bool isClose = std::abs(target.cell.x - feet.x) <= detourCells;
    const MoveSet towards = target.cell.x < feet.x ? from.farLeft : from.farRight;
    // Waiting changes nothing but where the platforms are.
    if ((!isClose && towards.none()) || (from.kind == NodeKey::Waiting && target.platform < 0))
        return {};
    const Fixed aside = (boxOf(target.cell).centre().x - from.box.centre().x).abs() - target.halfWidth - from.help.x;
    const Fixed drop = target.lowestFeet - from.box.bottom() + from.help.y;
    const MoveSet reaching = from.isThrown ? from.usable : m_range->movesTo(std::max(aside, 0_u), drop) & from.usable;
    if (reaching.none())
        return {};
    const MoveSet moves = (reaching | preparations) & (isClose ? ~MoveSet() : towards);
    return isClose || !m_graph.isSparse() ? moves | centring : moves;
}

MoveSet MissingTargets::movesTo(const Target& target, const JumpGraph::Node& node) const {
    return movesTo(target, takeOffAt(node));
}

MoveSet MissingTargets::promisingMoves(const JumpGraph::Node& node) {
    const TakeOff from = takeOffAt(node);
    const Cell feet = feetCell(from.box);
    const Cell range = from.isThrown ? Cell{JumpRange::mostCellsAside, JumpRange::mostCellsUp}
                                     : cellAt(m_range->extent() + from.help) + Cell{2, 2};
    MoveSet moves;
    forEachTarget(feet - range, feet + Cell{range.x, JumpRange::mostCellsDown}, [&](Target& target) {
        const MoveSet reaching = movesTo(target, from);
        moves |= reaching;
        // A hero on a platform is in a new place at each moment of its trip.
        if (reaching.any() && m_graph.isSparse() && from.kind != NodeKey::Riding)
            --target.triesLeft;
    });
    return moves;
}

std::vector<MissingTargets::Target> MissingTargets::outline() const {
    const auto isMissingGround = [this](Cell cell) {
        return m_surfaces.isOpen(cell) && m_surfaces.at(cell).hasFloor && m_surfaces.isOpen(cell - Cell{0, 1}) &&
               !m_graph.hasStood(cell, m_character);
    };
    std::vector<Target> targets;
    for (const std::vector<Target>& bucket : m_buckets) {
        for (const Target& target : bucket) {
            const bool isGround = target.interactable < 0 && target.platform < 0;
            const bool isInside =
                isGround && isMissingGround(target.cell - Cell{1, 0}) && isMissingGround(target.cell + Cell{1, 0});
            if (!isInside && !isReached(target))
                targets.push_back(target);
        }
    }
    return targets;
}

} // namespace fuseyard::platformer
