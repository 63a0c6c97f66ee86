#include "hostpanel/server/match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"

#include <algorithm>

namespace fuseyard {
namespace {

using protocol::Phase;

constexpr Tick longestEmpty = 60 * ticksPerSecond;
constexpr std::size_t longestInputQueue = 8;

} // namespace

Match::Match(Terms terms)
    : m_terms(std::move(terms)), m_world(createWorld(*m_terms.content, m_terms.seed, Countdown::Run)),
      m_blank(std::make_shared<const World>(blankWorld(*m_terms.content))) {}

Result<> Match::admit(Peer& peer, const QString& name) {
    if (m_phase == Phase::Finished)
        return failure(phrase("that match is over"));
    if (countOf(m_seats) >= m_terms.capacity)
        return failure(phrase("that match is full"));
    // In turn, so that players who choose nothing can still tell each other apart.
    const auto characters = charactersOf(*m_terms.content);
    const QString character = at(characters, m_lastPlayer % countOf(characters))->name;
    m_seats.push_back({&peer, {++m_lastPlayer, name, character}});
    protocol::Entered entered{m_lastPlayer, summary(), {}};
    for (const auto& [key, value] : m_terms.content->options.settings)
        entered.settings.push_back({key, value});
    peer.sendFrame(protocol::encode(entered));
    sendLobby();
    return {};
}

void Match::remove(Peer& peer) {
    if (const Seat& seat = seatOf(peer); seat.playing)
        m_commands.push_back({seat.member.id, Actions::None, {LeaveCommand{}}});
    std::erase_if(m_seats, [&](const Seat& seat) { return seat.peer == &peer; });
    // Nobody would be left to end the pause.
    if (m_world.match.paused && std::ranges::none_of(m_seats, &Seat::playing))
        m_commands.push_back({0, Actions::None, {PauseCommand{false}}});
    beginIfAllReady();
    sendLobby();
}

Match::Seat& Match::seatOf(const Peer& peer) {
    return *std::ranges::find(m_seats, &peer, &Seat::peer);
}

void Match::choose(Peer& peer, const protocol::Choose& choice) {
    Seat& seat = seatOf(peer);
    if (seat.playing)
        return;
    seat.hasMap = true;
    seat.member.ready = choice.ready;
    for (const Prefab* character : charactersOf(*m_terms.content))
        if (character->name == choice.character)
            seat.member.character = character->name;
    if (m_phase == Phase::Playing && choice.ready)
        enter(seat);
    beginIfAllReady();
    sendLobby();
}

Result<> Match::start(Peer& peer) {
    if (m_seats.front().peer != &peer)
        return failure(phrase("only the match's creator can start it"));
    if (m_phase == Phase::Lobby) {
        begin();
        sendLobby();
    }
    return {};
}

void Match::beginIfAllReady() {
    if (m_phase == Phase::Lobby && m_seats.size() > 1 &&
        std::ranges::all_of(m_seats, [](const Seat& seat) { return seat.member.ready; }))
        begin();
}

void Match::begin() {
    m_phase = Phase::Playing;
    for (Seat& seat : m_seats)
        if (seat.hasMap)
            enter(seat);
}

void Match::enter(Seat& seat) {
    seat.playing = seat.member.ready = true;
    seat.sent = m_blank;
    m_commands.push_back({seat.member.id, Actions::None, {JoinCommand{seat.member.name, seat.member.character}}});
}

void Match::hold(Peer& peer, Actions held) {
    // One change a tick, so a tap counts even when its press and release arrive together.
    auto& changes = seatOf(peer).changes;
    if (changes.size() == longestInputQueue)
        changes.pop_front();
    changes.push_back(held);
}

Result<> Match::cheat(Peer& peer, int cheat) {
    const Seat& seat = seatOf(peer);
    if (!m_terms.cheats)
        return failure(phrase("cheats are off in this match"));
    if (cheat >= cheatCount || !seat.playing || m_phase != Phase::Playing)
        return failure(phrase("that cheat cannot be used now"));
    m_commands.push_back({seat.member.id, Actions::None, {CheatCommand{static_cast<Cheat>(cheat)}}});
    return {};
}

void Match::askToPause(Seat& seat) {
    seat.votesToPause = !seat.votesToPause;
    const auto votes = std::ranges::count_if(m_seats, &Seat::votesToPause);
    const auto needed = std::ranges::count_if(m_seats, &Seat::playing) / 2 + 1;
    const bool paused = m_world.match.paused;
    if (&seat != &m_seats.front() && votes < needed) {
        sendToAll(protocol::Notice{paused ? phrase("Votes to go on: %1 of %2", votes, needed)
                                          : phrase("Votes to pause: %1 of %2", votes, needed)});
        return;
    }
    for (Seat& each : m_seats)
        each.votesToPause = false;
    m_commands.push_back({0, Actions::None, {PauseCommand{!paused}}});
}

void Match::tick() {
    m_emptyTicks = m_seats.empty() ? m_emptyTicks + 1 : 0;
    if (m_phase == Phase::Finished)
        sendSnapshots();
    if (m_phase != Phase::Playing)
        return;

    std::vector<PlayerInput> inputs;
    for (Seat& seat : m_seats) {
        const Actions before = seat.held;
        if (!seat.changes.empty()) {
            seat.held = seat.changes.front();
            seat.changes.pop_front();
        }
        if (!seat.playing)
            continue;
        if (has(without(seat.held, before), Action::Pause))
            askToPause(seat);
        inputs.push_back({seat.member.id, without(seat.held, only(Action::Pause))});
    }
    // After the held actions: the step reads a player's from its first input.
    std::ranges::move(std::exchange(m_commands, {}), std::back_inserter(inputs));
    const Events events = step(*m_terms.content, m_world, inputs);
    m_events.insert(m_events.end(), events.begin(), events.end());

    if (m_world.match.status != Status::Playing)
        m_phase = Phase::Finished;
    if (m_world.steps % stepsPerSnapshot == 0 || m_phase == Phase::Finished)
        sendSnapshots();
    if (m_phase == Phase::Finished)
        sendLobby();
}

void Match::sendSnapshots() {
    std::shared_ptr<const World> now;
    // Clients that are in step share one encoding.
    std::vector<std::pair<std::shared_ptr<const World>, QByteArray>> frames;
    for (Seat& seat : m_seats) {
        if (!seat.playing || seat.sent->steps == m_world.steps || seat.peer->backedUp())
            continue;
        auto frame = std::ranges::find_if(frames, [&](const auto& entry) { return entry.first == seat.sent; });
        if (frame == frames.end())
            frame = frames.emplace(frame, seat.sent,
                                   protocol::encode(protocol::State{writeSnapshot(*seat.sent, m_world, m_events)}));
        seat.peer->sendFrame(frame->second);
        if (!now)
            now = std::make_shared<const World>(m_world);
        seat.sent = now;
    }
    m_events.clear();
}

void Match::sendLobby() {
    sendToAll(protocol::Lobby{summary()});
}

void Match::sendToAll(const protocol::Message& message) {
    const QByteArray frame = protocol::encode(message);
    for (const Seat& seat : m_seats)
        seat.peer->sendFrame(frame);
}

protocol::MatchSummary Match::summary() const {
    const Tick endsAt = m_world.match.endsAt;
    const int seconds = endsAt != 0 ? (std::max(0, endsAt - m_world.tick) + ticksPerSecond - 1) / ticksPerSecond
                                    : m_world.tick / ticksPerSecond;
    protocol::MatchSummary summary{m_terms.id,
                                   m_terms.offer->listing,
                                   m_terms.content->mode->name,
                                   m_phase,
                                   m_terms.capacity,
                                   m_terms.cheats,
                                   seconds,
                                   {}};
    for (const Seat& seat : m_seats) {
        protocol::Member& member = summary.members.emplace_back(seat.member);
        member.creator = &seat == &m_seats.front();
        if (const Entity* player = m_world.findPlayer(member.id))
            member.points = player->get<Player>().points;
    }
    return summary;
}

bool Match::over() const {
    if (m_phase == Phase::Finished)
        return m_seats.empty();
    const bool onTheClock = m_phase == Phase::Playing && m_world.match.endsAt != 0;
    return !onTheClock && m_emptyTicks >= longestEmpty;
}

} // namespace fuseyard
