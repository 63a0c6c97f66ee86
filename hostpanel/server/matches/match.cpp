#include "hostpanel/server/matches/match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "hostpanel/accounts/passwords.h"

#include <QThreadPool>

namespace fuseyard {

using protocol::Phase;

Match::Match(Terms terms)
    : m_terms(std::move(terms)), m_world(createWorld(*m_terms.content, m_terms.seed, Countdown::Run)),
      m_blank(std::make_shared<const World>(blankWorld(*m_terms.content))) {}

bool Match::opensTo(const QString& password) const {
    return m_terms.password.isEmpty() || sameSecret(m_terms.password.toUtf8(), password.toUtf8());
}

Result<> Match::admit(Peer& peer, const QString& name, bool spectator) {
    constexpr int mostSpectators = 16;
    const auto alike = std::ranges::count(m_seats, spectator, [](const Seat& seat) { return seat.member.spectator; });
    if (m_phase == Phase::Finished)
        return failure(phrase("that match is over"));
    if (alike >= (spectator ? mostSpectators : capacity()))
        return failure(spectator ? phrase("that match has all the spectators that it may")
                                 : phrase("that match is full"));
    // In turn, so that players who choose nothing can still tell each other apart.
    const auto characters = charactersOf(*m_terms.content);
    const QString character = at(characters, m_lastPlayer % countOf(characters))->name;
    m_seats.push_back({&peer, {.id = ++m_lastPlayer, .name = name, .character = character, .spectator = spectator}});
    fillWithBots();
    welcome(m_seats.back());
    reconsider();
    return {};
}

void Match::welcome(Seat& seat) {
    seat.hasMap = false;
    seat.sent.reset();
    seat.inputs = {};
    seat.newestAim = noAim;
    protocol::Entered entered{seat.member.id, summary(), {}};
    for (const auto& [key, value] : m_terms.content->options.settings)
        entered.settings.push_back({key, value});
    seat.peer->sendFrame(protocol::encode(entered));
}

void Match::remove(Peer& peer) {
    keepCareer(seatOf(peer));
    const bool played = seatOf(peer).playing;
    if (played) {
        m_scorekeeper.noteDeparture(seatOf(peer).member.id, m_world);
        // A racer who has finished stays in the world, so that the live ranking and the recording keep their place.
        if (!hasFinishedRace(seatOf(peer).member.id))
            m_commands.push_back({seatOf(peer).member.id, Actions::None, {LeaveCommand{}}});
    }
    std::erase_if(m_seats, [&](const Seat& seat) { return seat.peer == &peer; });
    // Nobody would be left to end the pause, or to wait for its end.
    if (m_world.match.paused && (!m_heldByHost || (played && m_seats.empty())) &&
        std::ranges::none_of(m_seats, &Seat::playing)) {
        m_heldByHost = false;
        m_commands.push_back({0, Actions::None, {PauseCommand{false}}});
    }
    reconsider();
    if (played)
        finishIfUnopposed();
}

void Match::finishIfUnopposed() {
    const auto contestants = std::ranges::count_if(m_seats, &Seat::playing) + countOf(m_bots);
    if (m_phase == Phase::Playing && m_terms.content->mode->leastPlayers > 1 && contestants == 1)
        m_commands.push_back(finishingInput());
}

void Match::suspend(Peer& peer) {
    Seat& seat = seatOf(peer);
    seat.member.away = true;
    seat.hasMap = seat.votesToPause = false;
    seat.sent.reset();
    seat.inputs = {};
    reconsider();
}

void Match::resume(Peer& peer) {
    Seat& seat = seatOf(peer);
    seat.member.away = false;
    welcome(seat);
    if (m_phase == Phase::Finished)
        peer.sendFrame(m_finishFrame);
    reconsider();
}

Match::Seat& Match::seatOf(const Peer& peer) {
    return *std::ranges::find(m_seats, &peer, &Seat::peer);
}

Profile Match::profileOf(const Peer& peer) const {
    const protocol::Member& member = std::ranges::find(m_seats, &peer, &Seat::peer)->member;
    return {member.id, member.name, member.character};
}

std::uint16_t Match::classicIdOf(PlayerId player) const {
    const auto seat = std::ranges::find(m_seats, player, [](const Seat& each) { return each.member.id; });
    return seat != m_seats.end() ? seat->peer->classicId() : 0;
}

const Match::Seat* Match::creator() const {
    const auto first = std::ranges::find_if(m_seats, &Seat::present);
    return first != m_seats.end() ? &*first : nullptr;
}

void Match::choose(Peer& peer, const protocol::Choose& choice) {
    Seat& seat = seatOf(peer);
    if (seat.sent || (!choice.map.isEmpty() && choice.map != m_terms.offer->listing.hash))
        return;
    seat.hasMap = true;
    if (!seat.playing) {
        seat.member.ready = choice.ready;
        for (const Prefab* character : charactersOf(*m_terms.content))
            if (character->name == choice.character)
                seat.member.character = character->name;
    }
    if (m_phase != Phase::Lobby &&
        (seat.playing || seat.member.spectator || (choice.ready && m_phase == Phase::Playing)))
        enter(seat);
    reconsider();
}

Result<> Match::start(Peer& peer) {
    if (creator() != &seatOf(peer))
        return failure(phrase("only the match's creator can start it"));
    if (peer.classicId() != 0 && m_phase == Phase::Lobby)
        m_world.match.countdown = 0;
    return startNow();
}

Result<> Match::startNow() {
    if (m_phase != Phase::Lobby)
        return failure(phrase("the match has begun already"));
    begin();
    reconsider();
    return {};
}

void Match::reconsider() {
    const auto present = std::ranges::count_if(m_seats, &Seat::present);
    const auto isReady = [](const Seat& seat) { return !seat.present() || (seat.member.ready && seat.hasMap); };
    fillWithBots();
    if (m_phase == Phase::Lobby && present >= (m_voted || !m_bots.empty() ? 1 : 2) &&
        std::ranges::all_of(m_seats, isReady))
        begin();
    sendToAll(protocol::Lobby{summary()});
}

void Match::begin() {
    m_phase = Phase::Playing;
    m_emptyTicks = 0;
    if (m_recorded) {
        const auto inBackground = [](std::function<void()> work) {
            QThreadPool::globalInstance()->start(std::move(work));
        };
        m_recorder = std::make_unique<Recorder>(m_terms.content, m_world, 0, Recorder::Source::Simulation,
                                                Spooling{m_terms.recordingFolder, inBackground});
    }
    for (Seat& seat : m_seats)
        if (seat.hasMap)
            enter(seat);
    m_bots.clear();
    fillWithBots();
}

void Match::enter(Seat& seat) {
    seat.sent = m_blank;
    if (seat.member.spectator || std::exchange(seat.playing, true))
        return;
    seat.member.ready = true;
    m_scorekeeper.noteEntry(seat.member.id, seat.peer->account(), m_world);
    const Career career =
        m_terms.careerOf ? m_terms.careerOf(seat.peer->account(), m_terms.content->mode->name) : Career();
    m_commands.push_back(
        {seat.member.id, Actions::None, {JoinCommand{seat.member.name, seat.member.character, career}}});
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

void Match::sendToAll(const protocol::Message& message) {
    const QByteArray frame = protocol::encode(message);
    for (const Seat& seat : m_seats)
        seat.peer->sendFrame(frame);
}

void Match::tick() {
    constexpr Tick longestVote = 20 * ticksPerSecond;
    constexpr Tick longestSilence = 60 * ticksPerSecond;
    m_emptyTicks = m_seats.empty() ? m_emptyTicks + 1 : 0;
    if (m_terms.standing && m_phase != Phase::Lobby && spent()) {
        cutShort();
        return rotate();
    }
    if (m_phase == Phase::Playing)
        return play();
    if (m_phase != Phase::Finished)
        return;
    ++m_finishedTicks;
    sendSnapshots();
    const auto hasVoted = [](const Seat& seat) { return seat.member.vote > 0; };
    const auto holdsUp = [&](const Seat& seat) { return seat.present() && !hasVoted(seat); };
    m_votingTicks = std::ranges::any_of(m_seats, hasVoted) ? m_votingTicks + 1 : 0;
    if (m_votingTicks > 0 && (m_votingTicks >= longestVote || std::ranges::none_of(m_seats, holdsUp)))
        playNext();
    else if (m_terms.standing && m_votingTicks == 0 && m_finishedTicks >= longestSilence)
        rotate();
}

protocol::MatchSummary Match::summary() const {
    const Tick endsAt = m_world.match.endsAt;
    // What is left of the stragglers' time says nothing about a race that is over.
    const bool countsDown = endsAt != 0 && !(m_terms.content->mode->ranksByTime() && m_phase == Phase::Finished);
    const int seconds = countsDown ? wholeSeconds(endsAt - m_world.tick) : m_world.tick / ticksPerSecond;
    protocol::MatchSummary summary{m_terms.id,
                                   m_terms.offer->listing,
                                   m_terms.content->mode->name,
                                   m_phase,
                                   capacity(),
                                   m_terms.cheats,
                                   seconds,
                                   {},
                                   !m_terms.password.isEmpty(),
                                   m_world.match.paused};
    for (const Seat& seat : m_seats) {
        protocol::Member& member = summary.members.emplace_back(seat.member);
        member.creator = &seat == creator();
        member.ping = seat.peer->ping();
    }
    summary.members.insert(summary.members.end(), m_bots.begin(), m_bots.end());
    const Standings standings = m_phase == Phase::Lobby ? Standings() : m_scorekeeper.standings(*content(), m_world);
    summary.byTime = m_phase == Phase::Lobby ? m_terms.content->mode->ranksByTime() : standings.byTime;
    for (protocol::Member& member : summary.members) {
        const auto row = std::ranges::find(standings.rows, member.id, &Standing::player);
        if (row == standings.rows.end())
            continue;
        member.points = std::max(0, row->points);
        member.place = row->place;
        member.finishedAt = row->finishedAt;
        member.progress = row->progress;
    }
    return summary;
}

bool Match::spent() const {
    constexpr Tick longestEmpty = 60 * ticksPerSecond;
    if (m_phase == Phase::Finished)
        return m_seats.empty();
    const bool onTheClock = m_phase == Phase::Playing && m_world.match.endsAt != 0;
    return !onTheClock && m_emptyTicks >= longestEmpty;
}

} // namespace fuseyard
