#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/matches/match.h"

/// What a host does to a match, and what a match leaves behind.
namespace fuseyard {

void Match::setService(int snapshotsPerSecond, bool recorded) {
    m_snapshotsPerSecond = snapshotsPerSecond;
    m_recorded = recorded;
}

Result<> Match::setPaused(bool paused) {
    if (m_phase != protocol::Phase::Playing)
        return failure(phrase("that match is not in play"));
    m_heldByHost = paused;
    m_commands.push_back({0, Actions::None, {PauseCommand{paused}}});
    sendToAll(protocol::Notice{paused ? phrase("The host paused the match") : phrase("The host resumed the match")});
    return {};
}

void Match::cutShort() {
    if (m_phase == protocol::Phase::Playing)
        conclude();
}

void Match::conclude() {
    for (const Seat& seat : m_seats)
        keepCareer(seat);
    const Status status = m_world.match.status;
    const Scorekeeper::Verdict verdict = m_scorekeeper.verdict(*m_terms.content, m_world);
    Conclusion conclusion{{m_terms.offer->listing.name, m_terms.offer->listing.title, m_terms.content->mode->name,
                           m_world.tick / ticksPerSecond,
                           status == Status::Playing ? "stopped" : at(statusNames, static_cast<int>(status)),
                           m_terms.cheats}};
    conclusion.result.byTime = verdict.byTime;
    bool hadPeople = false;
    for (const auto& [row, account, won] : verdict.rows) {
        conclusion.result.placings.push_back(
            {row.place, row.name, account, std::max(0, row.points), row.finishedAt, won, row.left});
        hadPeople = hadPeople || !isBot(row.player);
    }
    if (const std::shared_ptr<const Recorder> recorder = std::move(m_recorder))
        conclusion.recording = [recorder, last = m_world] { return recorder->recording(last); };
    if (m_terms.concluded && hadPeople && m_world.tick > 0)
        m_terms.concluded(conclusion);
}

void Match::changeMap(const HostedMapPtr& offer, const ContentPtr& content) {
    cutShort();
    const bool waited = m_phase == protocol::Phase::Lobby;
    for (Seat& seat : m_seats)
        seat.member.ready = waited && seat.member.ready;
    m_voted = m_voted && waited;
    load(offer, content);
}

void Match::takeNewVersion() {
    if (m_phase != protocol::Phase::Lobby || !m_terms.offers)
        return;
    for (const HostedMapPtr& offer : m_terms.offers()) {
        if (offer->listing.name != m_terms.offer->listing.name)
            continue;
        const ContentPtr content =
            offer->contentFor(m_terms.content->mode->name).value_or(offer->contents.at(offer->listing.mode));
        if (offer->listing.hash != m_terms.offer->listing.hash || content->options != m_terms.content->options)
            changeMap(offer, content);
        return;
    }
}

void Match::rotate() {
    const std::vector<HostedMapPtr> offers = m_terms.offers ? m_terms.offers() : std::vector<HostedMapPtr>();
    auto next = std::ranges::find_if(
        offers, [this](const HostedMapPtr& offer) { return offer->listing.name == m_terms.offer->listing.name; });
    if (next != offers.end())
        ++next;
    if (next == offers.end())
        next = offers.begin();
    const HostedMapPtr offer = next != offers.end() ? *next : m_terms.offer;
    m_voted = false;
    for (Seat& seat : m_seats)
        seat.member.ready = false;
    load(offer, offer->contents.at(offer->listing.mode));
}

void Match::load(const HostedMapPtr& offer, const ContentPtr& content) {
    m_terms.offer = offer;
    m_terms.content = content;
    m_terms.seed = Random{m_terms.seed}.next();
    m_world = createWorld(*m_terms.content, m_terms.seed, Countdown::Run);
    m_blank = std::make_shared<const World>(blankWorld(*m_terms.content));
    m_scorekeeper = {};
    m_commands.clear();
    m_events.clear();
    m_recorder.reset();
    m_phase = protocol::Phase::Lobby;
    m_heldByHost = false;
    m_finishedTicks = 0;
    m_botController.reset();
    m_bots.clear();
    fillWithBots();

    const auto characters = charactersOf(*m_terms.content);
    for (Seat& seat : m_seats) {
        protocol::Member member = seat.member;
        member.vote = 0;
        if (std::ranges::count(characters, member.character, &Prefab::name) == 0)
            member.character = at(characters, member.id % countOf(characters))->name;
        seat = {seat.peer, member};
    }
    for (Seat& seat : m_seats)
        welcome(seat);
}

} // namespace fuseyard
