#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/matches/match.h"
#include "hostpanel/server/matches/world_views.h"

/// A match from its first tick to the vote on the next.
namespace fuseyard {

void Match::hold(Peer& peer, const protocol::Input& input) {
    Seat& seat = seatOf(peer);
    for (int index = 0; index < countOf(input.held); ++index) {
        if (hasIndex(input.aims, index))
            seat.newestAim = std::min(at(input.aims, index), fullTurn) + noAim;
        if (seat.playing && seat.sent && m_phase == protocol::Phase::Playing)
            seat.inputs.push(std::array{Controls(at(input.held, index), seat.newestAim)});
    }
}

void Match::command(Peer& peer, const Command& command) {
    constexpr int mostOfAPlayer = 4;
    if (const Seat& seat = seatOf(peer);
        seat.playing && m_phase == protocol::Phase::Playing &&
        std::ranges::count(m_commands, seat.member.id, &PlayerInput::player) < mostOfAPlayer) {
        m_commands.push_back({seat.member.id, Actions::None, {command}});
        m_scorekeeper.noteAction(seat.member.id);
    }
}

Result<> Match::order(Peer& peer, const OrderCommand& order) {
    const Entity* player = m_phase == protocol::Phase::Playing ? m_world.findPlayer(seatOf(peer).member.id) : nullptr;
    if (!player)
        return failure(phrase("you are not playing"));
    // The step asks again, so two orders of one tick cannot spend the same money.
    if (const QString objection = m_terms.content->game->objectionTo(*m_terms.content, m_world, *player, order);
        !objection.isEmpty())
        return failure(objection);
    command(peer, order);
    return {};
}

void Match::keepCareer(const Seat& seat) {
    const Content& content = *m_terms.content;
    const Entity* player = m_world.findPlayer(seat.member.id);
    const Career career = player ? content.game->careerOf(content, *player) : Career();
    if (!career.empty() && seat.peer->account() != 0 && !m_terms.cheats && m_terms.careerAdvanced)
        m_terms.careerAdvanced(seat.peer->account(), content.mode->name, career);
}

bool Match::awaitsInput(const Peer& peer) {
    return seatOf(peer).inputs.empty();
}

void Match::askToPause(Seat& seat) {
    if (m_heldByHost)
        return seat.peer->sendFrame(protocol::encode(protocol::Notice{phrase("The host paused the match")}));
    seat.votesToPause = !seat.votesToPause;
    const auto votes = std::ranges::count_if(m_seats, &Seat::votesToPause);
    const auto needed =
        std::ranges::count_if(m_seats, [](const Seat& each) { return each.playing && each.present(); }) / 2 + 1;
    const bool paused = m_world.match.paused;
    if (&seat != creator() && votes < needed) {
        sendToAll(protocol::Notice{paused ? phrase("Votes to go on: %1 of %2", votes, needed)
                                          : phrase("Votes to pause: %1 of %2", votes, needed)});
        return;
    }
    for (Seat& each : m_seats)
        each.votesToPause = false;
    m_commands.push_back({0, Actions::None, {PauseCommand{!paused}}});
}

bool Match::hasFinishedRace(PlayerId player) const {
    const Entity* racer = m_terms.content->mode->ranksByTime() ? m_world.findPlayer(player) : nullptr;
    return racer && racer->get<Player>().finishedAt != 0;
}

void Match::dropAbsentFinishers() {
    const bool needsRoom = countOf(m_world.roster) + countOf(m_commands) > limits::players;
    for (const Profile& profile : m_world.roster) {
        const auto isTheirs = [&](const Seat& seat) { return seat.member.id == profile.id; };
        const bool absent = !isBot(profile.id) && std::ranges::none_of(m_seats, isTheirs) &&
                            std::ranges::count(m_commands, profile.id, &PlayerInput::player) == 0;
        if (absent && (needsRoom || !hasFinishedRace(profile.id)))
            m_commands.insert(m_commands.begin(), {profile.id, Actions::None, {LeaveCommand{}}});
    }
}

void Match::play() {
    if (m_terms.content->mode->ranksByTime())
        dropAbsentFinishers();
    std::vector<PlayerInput> inputs;
    inputs.reserve(m_seats.size());
    for (Seat& seat : m_seats) {
        if (!seat.playing)
            continue;
        const Controls controls = seat.inputs.take();
        const Actions before = std::exchange(seat.held, controls.held);
        if (has(without(seat.held, before), Action::Pause))
            askToPause(seat);
        inputs.push_back({seat.member.id, without(seat.held, only(Action::Pause)), {}, controls.aim});
        if (inputs.back().held != Actions::None)
            m_scorekeeper.noteAction(seat.member.id);
    }
    steerBots(inputs);
    // After the held actions: the step reads a player's from its first input.
    std::ranges::move(std::exchange(m_commands, {}), std::back_inserter(inputs));
    const Events events = step(*m_terms.content, m_world, inputs);
    m_events.insert(m_events.end(), events.begin(), events.end());

    for (const Event& event : events)
        if (event.kind == EventKind::Death || event.kind == EventKind::LevelUp)
            for (const Seat& seat : m_seats)
                if (seat.member.id == event.player)
                    keepCareer(seat);
    constexpr int mostErrorsTold = 10;
    m_scriptErrors = m_world.steps == 1 ? 0 : m_scriptErrors;
    for (const ScriptLogLine& logLine : m_world.scripts->logLines) {
        if (!logLine.isError || !m_terms.scriptFailed || m_scriptErrors >= mostErrorsTold)
            continue;
        ++m_scriptErrors;
        m_terms.scriptFailed(logLine.said);
    }

    if (m_recorder)
        m_recorder->addStep(inputs, m_world, events);

    const bool ended = m_world.match.status != Status::Playing;
    const int rate = m_snapshotsPerSecond;
    if (ended || m_world.steps % ticksPerSecond * rate % ticksPerSecond < rate)
        sendSnapshots();
    if (ended)
        finish();
}

bool Match::overdraws(std::chrono::nanoseconds took, int ticks) {
    using namespace std::chrono_literals;
    constexpr std::chrono::nanoseconds share = 5ms;
    // One long stall is the machine's, not the match's.
    constexpr std::chrono::nanoseconds mostAtOnce = 250ms;
    m_overdraft = std::max(0ns, m_overdraft + std::min(took, mostAtOnce * ticks) - share * ticks);
    return m_overdraft > 1s;
}

void Match::sendSnapshots() {
    WorldViews views(m_world);
    // Clients that are in step, and see the same, share one encoding.
    using View = std::shared_ptr<const World>;
    std::map<std::pair<View, View>, QByteArray> encoded;
    for (Seat& seat : m_seats) {
        if (!seat.sent || seat.sent->steps == m_world.steps || seat.peer->backedUp() || seat.peer->classicId() != 0)
            continue;
        const View now = views.seenBy(seat.member.id);
        QByteArray& snapshot = encoded[{seat.sent, now}];
        if (snapshot.isEmpty())
            snapshot = writeSnapshot(*seat.sent, *now, m_events);
        seat.peer->sendFrame(protocol::encode(protocol::State{seat.inputs.takeUsedCount(), snapshot}));
        seat.sent = now;
    }
    m_events.clear();
}

void Match::finish() {
    constexpr std::size_t mostChoices = 4;
    conclude();
    m_phase = protocol::Phase::Finished;
    m_votingTicks = 0;
    // The maps that follow this one in the server's list, those for the same mode first.
    std::vector<HostedMapPtr> others = m_terms.offers ? m_terms.offers() : std::vector<HostedMapPtr>();
    const auto isThis = [this](const HostedMapPtr& offer) {
        return offer->listing.name == m_terms.offer->listing.name;
    };
    const auto own = std::ranges::find_if(others, isThis);
    // The host may have offered a newer version of it since.
    m_choices = {own != others.end() && (*own)->listing.game == m_terms.offer->listing.game ? *own : m_terms.offer};
    std::rotate(others.begin(), own, others.end());
    std::erase_if(others, isThis);
    std::ranges::stable_partition(others, [this](const HostedMapPtr& offer) {
        return offer->listing.mode == QLatin1String(m_terms.content->mode->name);
    });
    std::copy_n(others.begin(), std::min(others.size(), mostChoices - 1), std::back_inserter(m_choices));

    protocol::Finish finish;
    const Scorekeeper::Verdict verdict = m_scorekeeper.verdict(*m_terms.content, m_world);
    for (const auto& [row, account, won] : verdict.rows)
        if (finish.ranking.size() < protocol::Finish::longestRanking)
            finish.ranking.push_back(
                {row.place, row.player, row.name, std::max(0, row.points), row.finishedAt, row.left, row.character});
    for (const HostedMapPtr& choice : m_choices)
        finish.choices.push_back(choice->listing);
    m_finishFrame = protocol::encode(finish);
    sendToAll(finish);
    reconsider();
}

Result<> Match::vote(Peer& peer, int choice) {
    Seat& seat = seatOf(peer);
    if (m_phase != protocol::Phase::Finished || seat.member.spectator)
        return failure(phrase("only the players of a match that is over can vote"));
    if (choice > countOf(m_choices))
        return failure(phrase("there is no such choice"));
    seat.member.vote = choice;
    reconsider();
    return {};
}

/// A tie goes to the earlier choice. Those who voted are ready.
void Match::playNext() {
    std::vector<int> votes(m_choices.size() + 1);
    for (const Seat& seat : m_seats)
        ++at(votes, seat.member.vote);
    const auto winner = static_cast<int>(std::max_element(votes.begin() + 1, votes.end()) - votes.begin()) - 1;
    for (Seat& seat : m_seats)
        seat.member.ready = seat.member.vote > 0;
    m_voted = true;
    const HostedMapPtr offer = at(m_choices, winner);
    load(offer, offer->contents.at(winner == 0 ? QString(m_terms.content->mode->name) : offer->listing.mode));
    takeNewVersion();
}

} // namespace fuseyard
