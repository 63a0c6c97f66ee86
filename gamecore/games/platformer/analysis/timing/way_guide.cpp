#include "gamecore/games/platformer/analysis/timing/way_guide.h"

#include "gamecore/games/platformer/analysis/move_filter.h"
#include "gamecore/games/platformer/analysis/timing/timed_path.h"

#include <numeric>

namespace fuseyard::platformer {
namespace {

bool leavesTheGround(const Move& move, const NodeKey& key) {
    return (move.kind == Move::Jump || move.kind == Move::LateJump) && !key.isAirborne();
}

/// Sorts the indices below `count` by their group, which is below `groups`. `firsts` gets the place at which each group
/// begins, and then `count`.
template <typename GroupOf>
std::vector<int> sortIntoGroups(int count, int groups, std::vector<int>& firsts, GroupOf groupOf) {
    firsts.assign(static_cast<std::size_t>(groups) + 1, 0);
    for (int index = 0; index < count; ++index)
        ++at(firsts, groupOf(index) + 1);
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<int> next = firsts;
    std::vector<int> sorted(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        int& place = at(next, groupOf(index));
        at(sorted, place) = index;
        ++place;
    }
    return sorted;
}

} // namespace

int surchargeFor(const Move& move, const NodeKey& key) {
    constexpr int forAJump = 30;
    constexpr int forAnAirJump = 20;
    constexpr int forStopping = 6;
    constexpr std::array byTier{0, 12, 150};
    int surcharge = at(byTier, move.tier);
    if (leavesTheGround(move, key))
        surcharge += forAJump;
    if (move.airJumpAt != Move::never)
        surcharge += forAnAirJump;
    if (move.kind == Move::Brake)
        surcharge += forStopping;
    return surcharge;
}

WayGuide::WayGuide(const ReachSearch& search, const Objective& objective, int character)
    : m_search(search), m_objective(objective) {
    const JumpGraph::Witness route = search.witnessOf(objective, character);
    if (route)
        m_specialist = route.character;
    m_places.reserve(search.graph().nodes().size());
    for (const JumpGraph::Node& node : search.graph().nodes())
        m_places.push_back({{node.state->box().centre().x, node.state->box().bottom()}, node.key, countOf(m_places)});
    collectArcs();
    addRecordedMoves(route);
    joinLedges();
    priceArcs();
    indexArcs();
    setBans({});
}

void WayGuide::collectArcs() {
    const JumpGraph& graph = m_search.graph();
    const int moves = countOf(allMoves());
    const auto add = [&](int from, int to, int move, Tick ticks) {
        if (move >= 0 && move < moves)
            m_arcs.push_back({from, to, move, ticks});
    };
    m_arcs.reserve(graph.edges().size());
    for (const JumpGraph::Edge& edge : graph.edges())
        add(edge.from, edge.to, edge.move, edge.ticks);
    for (const JumpGraph::Edge& touch : graph.touches())
        if (m_objective.isExit(m_search.level().interactable(touch.to)) &&
            graph.worthAt(touch.from) >= m_objective.worth)
            add(touch.from, -1, touch.move, touch.ticks);
    if (!needsSpecial())
        return;
    // Of the moves that only one character can make, the graph keeps just those that found a node.
    for (int index = 0; index < countOf(m_places); ++index)
        if (const JumpGraph::Witness link = graph.witnessOfNode(index); link && link.character == m_specialist)
            add(link.node, index, link.move, link.ticks);
    const JumpGraph::Witness last = m_search.witnessOf(m_objective, m_specialist);
    add(last.node, -1, last.move, last.ticks);
    addPlainMovesOfSpecialist();
}

/// Recorded inputs often work only from the very state in which they were found, but they are worth a try.
void WayGuide::addRecordedMoves(const JumpGraph::Witness& route) {
    const JumpGraph& graph = m_search.graph();
    int to = -1;
    for (JumpGraph::Witness link = route; link; link = graph.witnessOfNode(to)) {
        if (link.move >= countOf(allMoves())) {
            const JumpGraph::Path path = graph.pathOf(link);
            m_recordedInputs[link.move] = inputsOf(std::span(path.frames).last(static_cast<std::size_t>(link.ticks)));
            m_arcs.push_back({link.node, to, link.move, link.ticks});
        }
        to = link.node;
    }
}

const std::vector<Actions>* WayGuide::recordedInputs(int move) const {
    const auto found = m_recordedInputs.find(move);
    return found != m_recordedInputs.end() ? &found->second : nullptr;
}

void WayGuide::addPlainMovesOfSpecialist() {
    constexpr Tick mostTicks = 300'000;
    const JumpGraph& graph = m_search.graph();
    MoveSimulator simulator(m_search.level());
    Tick ticks = 0;
    for (int from = 0; from < countOf(m_places) && ticks < mostTicks; ++from) {
        const JumpGraph::Node& node = at(graph.nodes(), from);
        for (int move = 0; node.character == m_specialist && moveAt(move).tier == Move::Plain; ++move) {
            if (!isWorthTrying(simulator, *node.state, node.key, moveAt(move)))
                continue;
            HeroState state = *node.state;
            const std::optional<NodeKey> key = simulator.play(state, moveAt(move));
            ticks += countOf(simulator.frames());
            if (const Tick toExit = ticksToObjective(simulator, *node.state); toExit > 0)
                m_arcs.push_back({from, -1, move, toExit});
            else if (const int to = key ? nodeAt(*key) : -1; to >= 0 && to != from)
                m_arcs.push_back({from, to, move, countOf(simulator.frames())});
        }
    }
}

Tick WayGuide::ticksToObjective(const MoveSimulator& simulator, const HeroState& start) const {
    for (const MoveSimulator::Touch& touch : simulator.touches())
        if (m_objective.isExit(m_search.level().interactable(touch.interactable)) &&
            start.stage().worth >= m_objective.worth)
            return touch.ticks;
    return 0;
}

bool WayGuide::isJump(const Arc& arc) const {
    return recordedInputs(arc.move) != nullptr || leavesTheGround(moveAt(arc.move), at(m_places, arc.from).key);
}

bool WayGuide::staysOnLedge(const Arc& arc) const {
    constexpr Tick longestStepOnASlope = 12;
    if (arc.to < 0 || isJump(arc))
        return false;
    const Place& from = at(m_places, arc.from);
    const Place& to = at(m_places, arc.to);
    if (from.key.stage != to.key.stage || from.key.isAirborne() || to.key.isAirborne())
        return false;
    for (const NodeKey::Kind kind : {NodeKey::Riding, NodeKey::Climbing, NodeKey::Swimming, NodeKey::Sliding})
        if (from.key.kind == kind || to.key.kind == kind)
            return from.key.kind == to.key.kind &&
                   (kind != NodeKey::Riding || from.key.platform() == to.key.platform());
    const Vec way = to.feet - from.feet;
    return way.x.abs() <= tileLength * 2 && (way.y == 0_u || arc.cost <= longestStepOnASlope);
}

int WayGuide::findLedge(int node) {
    while (at(m_places, node).ledge != node) {
        int& parent = at(m_places, node).ledge;
        parent = at(m_places, parent).ledge;
        node = parent;
    }
    return node;
}

void WayGuide::joinLedges() {
    for (const Arc& arc : m_arcs) {
        if (!staysOnLedge(arc))
            continue;
        const int ledge = findLedge(arc.from);
        at(m_places, findLedge(arc.to)).ledge = ledge;
    }
    for (int node = 0; node < countOf(m_places); ++node)
        at(m_places, node).ledge = findLedge(node);
}

void WayGuide::priceArcs() {
    constexpr int forAnOnlyJump = 160;
    const auto ledgeAfter = [this](const Arc& arc) { return ledgeOf(arc.to) + 1; };
    std::vector<int> firsts;
    const std::vector<int> byLedge = sortIntoGroups(countOf(m_arcs), countOf(m_places), firsts, [this](int index) {
        return at(m_places, at(m_arcs, index).from).ledge;
    });
    std::vector<int> waysTo(m_places.size() + 1);
    for (int ledge = 0; ledge < countOf(m_places); ++ledge) {
        const std::span<const int> leaving(byLedge.begin() + at(firsts, ledge),
                                           byLedge.begin() + at(firsts, ledge + 1));
        for (const int index : leaving)
            ++at(waysTo, ledgeAfter(at(m_arcs, index)));
        for (const int index : leaving) {
            Arc& arc = at(m_arcs, index);
            if (!recordedInputs(arc.move))
                arc.cost += surchargeFor(moveAt(arc.move), at(m_places, arc.from).key);
            if (isJump(arc))
                arc.cost += forAnOnlyJump / at(waysTo, ledgeAfter(arc));
        }
        for (const int index : leaving)
            at(waysTo, ledgeAfter(at(m_arcs, index))) = 0;
    }
}

void WayGuide::indexArcs() {
    const int count = countOf(m_arcs);
    const auto sourceOf = [this](int index) { return at(m_arcs, index).from; };
    std::vector<Arc> sorted;
    sorted.reserve(m_arcs.size());
    for (const int index : sortIntoGroups(count, countOf(m_places), m_firstArcs, sourceOf))
        sorted.push_back(at(m_arcs, index));
    m_arcs = std::move(sorted);
    // The first group is that of the objective.
    const auto targetOf = [this](int index) { return at(m_arcs, index).to + 1; };
    m_incoming = sortIntoGroups(count, countOf(m_places) + 1, m_firstIncoming, targetOf);
}

int WayGuide::nodeAt(const NodeKey& key) const {
    const auto find = [this](const NodeKey& wanted) {
        const int shared = m_search.graph().find(wanted);
        return shared < 0 && needsSpecial() ? m_search.graph().find(wanted, m_specialist) : shared;
    };
    const int node = find(key);
    if (node >= 0 || (key.kind != NodeKey::Ground && key.kind != NodeKey::Centred && key.kind != NodeKey::Waiting))
        return node;
    NodeKey standing = key;
    standing.kind = NodeKey::Ground;
    standing.heading = 0;
    standing.detail = key.kind == NodeKey::Waiting ? 0 : key.detail;
    return find(standing);
}

std::span<const WayGuide::Arc> WayGuide::arcsFrom(int node) const {
    return {m_arcs.begin() + at(m_firstArcs, node), m_arcs.begin() + at(m_firstArcs, node + 1)};
}

int WayGuide::costVia(const Arc& arc) const {
    if (isBanned(arc.from, arc.to) && isJump(arc))
        return noWay;
    return arc.to < 0 ? arc.cost : std::min(noWay, arc.cost + costFrom(arc.to));
}

bool WayGuide::isBanned(int from, int to) const {
    constexpr Fixed reach = tileLength * 10;
    const Place& start = at(m_places, from);
    return at(m_hasBan, start.ledge) && std::ranges::any_of(m_bans, [&](const Ban& ban) {
               const Place& banned = at(m_places, ban.from);
               return banned.ledge == start.ledge && ledgeOf(ban.to) == ledgeOf(to) &&
                      (banned.feet.x - start.feet.x).abs() <= reach;
           });
}

bool WayGuide::hasPlainJump(const Ban& ban) const {
    return std::ranges::any_of(m_arcs, [&](const Arc& arc) {
        return ledgeOf(arc.from) == ledgeOf(ban.from) && ledgeOf(arc.to) == ledgeOf(ban.to) &&
               recordedInputs(arc.move) == nullptr && isJump(arc);
    });
}

void WayGuide::setBans(std::vector<Ban> bans) {
    if (bans == m_bans && !m_costs.empty())
        return;
    m_bans = std::move(bans);
    m_hasBan.assign(m_places.size(), false);
    for (const Ban& ban : m_bans)
        at(m_hasBan, at(m_places, ban.from).ledge) = true;
    measure();
}

/// It runs Dijkstra's algorithm backwards from the objective.
void WayGuide::measure() {
    m_costs.assign(m_places.size(), noWay);
    MinQueue<int> open;
    open.emplace(0, -1);
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        if (node >= 0 && cost != costFrom(node))
            continue;
        for (int place = at(m_firstIncoming, node + 1); place < at(m_firstIncoming, node + 2); ++place) {
            const Arc& arc = at(m_arcs, at(m_incoming, place));
            if (cost + arc.cost >= costFrom(arc.from) || costVia(arc) == noWay)
                continue;
            at(m_costs, arc.from) = cost + arc.cost;
            open.emplace(cost + arc.cost, arc.from);
        }
    }
}

} // namespace fuseyard::platformer
