#include "hostpanel/client/load_bots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// A server lets only so many connections from one address wait for their login.
constexpr int connectingAtOnce = 24;
constexpr int setUpMilliseconds = 60'000;

} // namespace

LoadBots::LoadBots(LoadPlan plan, QObject* parent)
    : QObject(parent), m_plan(std::move(plan)),
      m_bots(static_cast<std::size_t>(m_plan.matches) * static_cast<std::size_t>(m_plan.playersPerMatch)) {
    Q_ASSERT(m_plan.playersPerMatch > 0);
    int number = 0;
    const TlsContext tls = TlsContext::forClients();
    for (Bot& bot : m_bots) {
        bot.number = number++;
        bot.client =
            std::make_unique<GameClient>(GameClient::Options{.realTime = false, .withReplica = false, .tls = tls});
        GameClient* client = bot.client.get();
        for (const auto signal : {&GameClient::stateChanged, &GameClient::listingChanged, &GameClient::matchChanged})
            connect(client, signal, this, [this, &bot] { react(bot); });
        connect(client, &GameClient::snapshotArrived, this, [this, &bot] { countSnapshot(bot); });
        connect(client, &GameClient::refused, this, &LoadBots::finishWithError);
        connect(client, &GameClient::failed, this,
                [this, &bot](const ConnectionError& error) { handleFailure(bot, error); });
    }
    connect(&m_ticker, &Ticker::due, this, &LoadBots::play);
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (m_measuring.isValid())
            finish();
        else
            finishWithError(tr("not every player was playing after %1 seconds").arg(setUpMilliseconds / 1000));
    });
}

void LoadBots::start() {
    m_deadline.start(setUpMilliseconds);
    m_ticker.start();
    for (int count = 0; count < connectingAtOnce; ++count)
        connectNext();
}

void LoadBots::connectNext() {
    if (m_opened == countOf(m_bots) || m_finished)
        return;
    const Bot& bot = at(m_bots, m_opened);
    ++m_opened;
    bot.client->open(
        {.invite = m_plan.invite, .name = QString("Bot %1").arg(bot.number + 1), .password = m_plan.password});
}

LoadBots::Bot& LoadBots::leaderOf(const Bot& bot) {
    return at(m_bots, bot.number - bot.number % m_plan.playersPerMatch);
}

void LoadBots::react(Bot& bot) {
    if (m_finished || bot.client->state() < GameClient::State::Browsing)
        return;
    if (bot.client->reconnecting() && !bot.dropped) {
        bot.dropped = true;
        if (m_error.isEmpty())
            m_error = tr("a connection was lost");
    }
    voteForRematch(bot);
    if (!bot.connected) {
        bot.connected = true;
        connectNext();
    }
    // The others of the group may have been waiting for this bot to create the match.
    for (Bot& member : std::span(&leaderOf(bot), static_cast<std::size_t>(m_plan.playersPerMatch)))
        enterMatch(member);
    getReady(bot);
}

void LoadBots::voteForRematch(Bot& bot) {
    const bool voteIsOpen = !bot.client->finish().choices.empty();
    if (voteIsOpen && !bot.voted)
        bot.client->vote(1);
    bot.voted = voteIsOpen;
}

void LoadBots::enterMatch(Bot& bot) {
    if (bot.askedToEnter || bot.client->state() != GameClient::State::Browsing)
        return;
    const Bot& leader = leaderOf(bot);
    if (&bot == &leader) {
        createMatch(bot);
    } else if (leader.client->match().id != 0) {
        bot.askedToEnter = true;
        bot.client->join({leader.client->match().id});
    }
}

void LoadBots::createMatch(Bot& leader) {
    const auto& maps = leader.client->listing().maps;
    if (maps.empty())
        return;
    leader.askedToEnter = true;
    const auto map = std::ranges::find_if(maps, [&](const protocol::OfferedMap& offered) {
        return offered.name == m_plan.map || offered.title == m_plan.map;
    });
    if (map == maps.end())
        finishWithError(tr("the server offers no map \"%1\"").arg(m_plan.map));
    else
        leader.client->create({.map = map->hash, .mode = m_plan.mode, .capacity = m_plan.playersPerMatch});
}

void LoadBots::getReady(Bot& bot) {
    GameClient& client = *bot.client;
    if (client.state() != GameClient::State::InLobby) {
        bot.sentReady = false;
        return;
    }
    const auto& members = client.match().members;
    const auto self = std::ranges::find(members, client.player(), &protocol::Member::id);
    // The match begins by itself when all are ready, so the leader gets ready only once all have joined.
    const bool waitsForOthers =
        !client.match().hosted && &bot == &leaderOf(bot) && countOf(members) < m_plan.playersPerMatch;
    if (bot.sentReady || self == members.end() || self->ready || waitsForOthers)
        return;
    bot.sentReady = true;
    const auto characters = charactersOf(*client.content());
    client.choose(at(characters, bot.number % countOf(characters))->name, true);
    if (m_plan.playersPerMatch == 1 && !client.match().hosted)
        client.start();
}

void LoadBots::countSnapshot(Bot& bot) {
    const World& world = bot.client->world();
    constexpr qint64 longestGapMilliseconds = 120;
    if (bot.sinceSnapshot.isValid() && bot.sinceSnapshot.hasExpired(longestGapMilliseconds) && world.steps > bot.steps)
        ++bot.stalls;
    if (world.match.status == Status::Playing)
        bot.sinceSnapshot.start();
    else
        bot.sinceSnapshot.invalidate();
    // A rematch counts its steps from 0 again.
    if (world.steps < bot.steps)
        bot.stepsAtStart -= bot.steps;
    bot.steps = world.steps;
    if (const Entity* self = world.findPlayer(bot.client->player())) {
        const Vec place{self->body().x, self->body().y};
        if (bot.snapshots == 0 && !m_measuring.isValid())
            bot.firstPlace = place;
        if (place != bot.firstPlace && world.tick > 0)
            bot.moved = true;
    }
    ++bot.snapshots;
}

void LoadBots::handleFailure(Bot& bot, const ConnectionError& error) {
    bot.dropped = bot.connected;
    if (m_error.isEmpty())
        m_error = error.reason;
    if (!m_measuring.isValid() || std::ranges::all_of(m_bots, &Bot::dropped))
        finish();
}

void LoadBots::beginMeasuringIfAllPlay() {
    const auto playing = [](const Bot& bot) { return bot.client->world().tick > 0; };
    if (m_measuring.isValid() || !std::ranges::all_of(m_bots, playing))
        return;
    for (Bot& bot : m_bots) {
        bot.snapshots = 0;
        bot.stalls = 0;
        bot.stepsAtStart = bot.steps;
        bot.bytesAtStart = bot.client->bytesReceived();
    }
    emit measuring();
    m_measuring.start();
    m_deadline.start(qRound(m_plan.seconds * 1000));
}

void LoadBots::play(int ticks) {
    constexpr int meanTicksBetweenChanges = 15;
    static constexpr std::array moves{Action::Left,  Action::Right, Action::Left,
                                      Action::Right, Action::Up,    Action::Down};
    for (Bot& bot : m_bots) {
        if (bot.held == Actions::None || m_random.below(meanTicksBetweenChanges) == 0) {
            const Action move = at(moves, m_random.below(countOf(moves)));
            bot.held = only(move) | only(Action::Shoot);
            if (m_random.below(2) == 0)
                bot.held = bot.held | only(Action::Jump);
        }
        bot.client->advance(ticks);
        for (int count = 0; count < ticks && bot.client->state() == GameClient::State::Playing; ++count)
            bot.client->hold(bot.held);
    }
    if (!m_finished)
        beginMeasuringIfAllPlay();
}

void LoadBots::finishWithError(const QString& error) {
    m_error = error;
    finish();
}

void LoadBots::finish() {
    if (m_finished)
        return;
    m_finished = true;
    m_ticker.stop();
    m_deadline.stop();
    const LoadReport report = makeReport();
    for (const Bot& bot : m_bots)
        bot.client->close();
    emit finished(report);
}

LoadReport LoadBots::makeReport() const {
    LoadReport report;
    report.error = m_error;
    const double seconds = m_measuring.isValid() ? static_cast<double>(m_measuring.nsecsElapsed()) / 1e9 : 0;
    const double playerSeconds = seconds * countOf(m_bots);
    for (const Bot& bot : m_bots) {
        report.connected += int{bot.connected};
        report.dropped += int{bot.dropped};
        report.moved += int{bot.moved};
        if (playerSeconds <= 0)
            continue;
        report.snapshotsPerSecond += bot.snapshots / playerSeconds;
        report.stallsPerMinute += 60 * bot.stalls / playerSeconds;
        report.serverTicksPerSecond += (bot.steps - bot.stepsAtStart) / playerSeconds;
        // A new connection counts its bytes from 0 again.
        if (!bot.dropped)
            report.bytesPerSecond +=
                static_cast<double>(bot.client->bytesReceived() - bot.bytesAtStart) / playerSeconds;
    }
    return report;
}

} // namespace fuseyard
