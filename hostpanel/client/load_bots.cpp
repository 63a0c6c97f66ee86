#include "hostpanel/client/load_bots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

using State = GameClient::State;

constexpr int connectingAtOnce = 24;
constexpr int setUpMilliseconds = 60'000;

} // namespace

LoadBots::LoadBots(LoadPlan plan, QObject* parent)
    : QObject(parent), m_plan(std::move(plan)),
      m_bots(static_cast<std::size_t>(m_plan.matches) * static_cast<std::size_t>(m_plan.playersPerMatch)) {
    int number = 0;
    const TlsContext tls = TlsContext::forClients();
    for (Bot& bot : m_bots) {
        bot.number = number++;
        bot.link = std::make_unique<GameClient>(GameClient::Options{.paced = false, .viewed = false, .tls = tls});
        GameClient* link = bot.link.get();
        for (const auto signal : {&GameClient::stateChanged, &GameClient::listingChanged, &GameClient::matchChanged})
            connect(link, signal, this, [this, &bot] { advance(bot); });
        connect(link, &GameClient::snapshotArrived, this, [this, &bot] { observe(bot); });
        connect(link, &GameClient::refused, this, &LoadBots::abandon);
        connect(link, &GameClient::failed, this, [this, &bot](const Trouble& trouble) {
            bot.dropped = bot.connected;
            if (m_trouble.isEmpty())
                m_trouble = trouble.reason;
            if (!m_measuring.isValid() || std::ranges::all_of(m_bots, &Bot::dropped))
                finish();
        });
    }
    connect(&m_ticker, &Ticker::due, this, &LoadBots::play);
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (m_measuring.isValid())
            finish();
        else
            abandon(tr("not every player was playing after %1 seconds").arg(setUpMilliseconds / 1000));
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
    const Bot& bot = at(m_bots, m_opened++);
    bot.link->open({m_plan.invite, QString("Bot %1").arg(bot.number + 1), m_plan.password});
}

LoadBots::Bot& LoadBots::leaderOf(const Bot& bot) {
    return at(m_bots, bot.number - bot.number % m_plan.playersPerMatch);
}

void LoadBots::advance(Bot& bot) {
    GameClient& link = *bot.link;
    if (m_finished || link.state() < State::Browsing)
        return;
    if (link.reconnecting() && !std::exchange(bot.dropped, true) && m_trouble.isEmpty())
        m_trouble = tr("a connection was lost");
    if (!link.finish().choices.empty() && !std::exchange(bot.voted, true))
        link.vote(1);
    bot.voted &= !link.finish().choices.empty();
    if (!std::exchange(bot.connected, true))
        connectNext();
    Bot& leader = leaderOf(bot);
    for (Bot& teammate : std::span(&leader, static_cast<std::size_t>(m_plan.playersPerMatch)))
        ask(teammate);
    bot.readied &= link.state() == State::InLobby;
    if (link.state() != State::InLobby || bot.readied)
        return;
    // The match begins by itself when all are ready, so the leader is ready only once all have come.
    const auto& members = link.match().members;
    const auto self = std::ranges::find(members, link.player(), &protocol::Member::id);
    if (self == members.end() || self->ready || (&bot == &leader && countOf(members) < m_plan.playersPerMatch))
        return;
    bot.readied = true;
    const auto characters = charactersOf(*link.content());
    link.choose(at(characters, bot.number % countOf(characters))->name, true);
    if (m_plan.playersPerMatch == 1)
        link.start();
}

void LoadBots::ask(Bot& bot) {
    const auto& maps = bot.link->listing().maps;
    const GameClient& leader = *leaderOf(bot).link;
    if (bot.asked || bot.link->state() != State::Browsing)
        return;
    if (&leader != bot.link.get()) {
        bot.asked = leader.match().id != 0;
        if (bot.asked)
            bot.link->join({leader.match().id});
        return;
    }
    if (maps.empty())
        return;
    bot.asked = true;
    const auto map = std::ranges::find_if(maps, [&](const protocol::OfferedMap& offered) {
        return offered.name == m_plan.map || offered.title == m_plan.map;
    });
    if (map == maps.end())
        return abandon(tr("the server offers no map \"%1\"").arg(m_plan.map));
    bot.link->create({map->hash, m_plan.mode, m_plan.playersPerMatch});
}

void LoadBots::observe(Bot& bot) {
    const World& world = bot.link->world();
    // A rematch counts from 0 again.
    bot.firstSteps -= world.steps < bot.steps ? bot.steps : 0;
    bot.steps = world.steps;
    if (const Entity* self = world.findPlayer(bot.link->player())) {
        const Vec place{self->body().x, self->body().y};
        if (bot.snapshots == 0 && !m_measuring.isValid())
            bot.firstPlace = place;
        bot.moved |= place != bot.firstPlace && world.tick > 0;
    }
    ++bot.snapshots;
}

void LoadBots::beginMeasuringIfAllPlay() {
    const auto playing = [](const Bot& other) { return other.link->world().tick > 0; };
    if (m_measuring.isValid() || !std::ranges::all_of(m_bots, playing))
        return;
    for (Bot& each : m_bots) {
        each.snapshots = 0;
        each.firstSteps = each.steps;
        each.firstBytes = each.link->bytesReceived();
    }
    emit measuring();
    m_measuring.start();
    m_deadline.start(qRound(m_plan.seconds * 1000));
}

void LoadBots::play(int ticks) {
    static constexpr std::array moves{Action::Left,  Action::Right, Action::Left,
                                      Action::Right, Action::Up,    Action::Down};
    for (Bot& bot : m_bots) {
        if (bot.held == Actions::None || m_random.below(15) == 0) {
            const Action move = at(moves, m_random.below(countOf(moves)));
            bot.held = only(move) | only(Action::Shoot) | (m_random.below(2) == 0 ? only(Action::Jump) : Actions::None);
        }
        bot.link->advance(ticks);
        for (int count = 0; count < ticks && bot.link->state() == State::Playing; ++count)
            bot.link->hold(bot.held);
    }
    if (!m_finished)
        beginMeasuringIfAllPlay();
}

void LoadBots::abandon(const QString& trouble) {
    m_trouble = trouble;
    finish();
}

void LoadBots::finish() {
    if (std::exchange(m_finished, true))
        return;
    m_ticker.stop();
    m_deadline.stop();
    LoadReport report;
    report.trouble = m_trouble;
    const double playerSeconds =
        m_measuring.isValid() ? static_cast<double>(m_measuring.nsecsElapsed()) / 1e9 * countOf(m_bots) : 0;
    for (const Bot& bot : m_bots) {
        report.connected += int{bot.connected};
        report.dropped += int{bot.dropped};
        report.moved += int{bot.moved};
        report.snapshotsPerSecond += playerSeconds > 0 ? bot.snapshots / playerSeconds : 0;
        report.serverTicksPerSecond += playerSeconds > 0 ? (bot.steps - bot.firstSteps) / playerSeconds : 0;
        report.bytesPerSecond += playerSeconds > 0 && !bot.dropped
                                     ? static_cast<double>(bot.link->bytesReceived() - bot.firstBytes) / playerSeconds
                                     : 0;
        bot.link->close();
    }
    emit finished(report);
}

} // namespace fuseyard
