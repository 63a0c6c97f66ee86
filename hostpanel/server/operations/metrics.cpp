#include "hostpanel/server/operations/metrics.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/operations/page_server.h"

#include <QCoreApplication>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace fuseyard {
namespace {

using prometheus::Counter;
using prometheus::Gauge;

} // namespace

struct Metrics::Figures {
    template <class Kind>
    prometheus::Family<Kind>& declare(const std::string& name, const char* help) {
        return prometheus::detail::Builder<Kind>().Name("fuseyard_" + name).Help(help).Register(registry);
    }

    prometheus::Registry registry;
    Gauge& players = declare<Gauge>("players", "Players and spectators who are connected or keep a seat.").Add({});
    Gauge& draining = declare<Gauge>("draining", "1 while the server takes no new matches.").Add({});
    prometheus::Family<Gauge>& matches = declare<Gauge>("matches", "Matches by their phase.");
    prometheus::Family<Counter>& results = declare<Counter>("results_total", "Matches that ended with a result.");
    prometheus::Family<Counter>& logLines = declare<Counter>("log_lines_total", "Lines of the log.");
    Counter& ticks = declare<Counter>("ticks_total", "Ticks played. An idle server plays none.").Add({});
    Counter& lostTicks = declare<Counter>("lost_ticks_total", "Ticks that came too late to be made up for.").Add({});
    Counter& received = declare<Counter>("received_bytes_total", "Bytes from clients.").Add({});
    Counter& sent = declare<Counter>("sent_bytes_total", "Bytes to clients.").Add({});
    prometheus::Histogram& tickSeconds =
        declare<prometheus::Histogram>("tick_duration_seconds", "Time to read, play and write one tick.")
            .Add({}, prometheus::Histogram::BucketBoundaries{0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.1});
    PageServer page{"/metrics", "text/plain; version=0.0.4; charset=utf-8", [this] {
                        return QByteArray::fromStdString(prometheus::TextSerializer().Serialize(registry.Collect()));
                    }};
};

Metrics::Metrics(MatchServer& server) : m_server(server), m_figures(std::make_unique<Figures>()) {
    m_figures->declare<Gauge>("build_info", "Always 1. Its label is the version.")
        .Add({{"version", QCoreApplication::applicationVersion().toStdString()}})
        .Set(1);
    // A series that begins at 0 has a rate from its first event.
    for (const char* topic : topicNames)
        m_figures->logLines.Add({{"topic", topic}});
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            m_figures->results.Add({{"mode", mode->name}});
    connect(&server, &MatchServer::ticked, this, [this](const Meter::Sample& turn) {
        m_figures->ticks.Increment(turn.ticks);
        m_figures->lostTicks.Increment(turn.lostTicks);
        m_figures->received.Increment(static_cast<double>(turn.bytesIn));
        m_figures->sent.Increment(static_cast<double>(turn.bytesOut));
        m_figures->tickSeconds.Observe(turn.milliseconds / 1000 / std::max(1, turn.ticks));
    });
    connect(&server, &MatchServer::concluded, this, [this](protocol::MatchId, const Conclusion& conclusion) {
        m_figures->results.Add({{"mode", conclusion.result.mode.toStdString()}}).Increment();
    });
    connect(&server, &MatchServer::published, this, &Metrics::takeStock);
    takeStock();
}

Metrics::~Metrics() = default;

void Metrics::countLogLine(Topic topic) {
    m_figures->logLines.Add({{"topic", at(topicNames, static_cast<int>(topic))}}).Increment();
}

void Metrics::takeStock() {
    std::array<int, protocol::phaseNames.size()> counts{};
    for (const auto& [id, match] : m_server.matches())
        ++at(counts, static_cast<int>(match.phase()));
    for (int phase = 0; phase < countOf(counts); ++phase)
        m_figures->matches.Add({{"phase", at(protocol::phaseNames, phase)}}).Set(at(counts, phase));
    m_figures->players.Set(m_server.playerCount());
    m_figures->draining.Set(m_server.drainSecondsLeft() ? 1 : 0);
}

Result<quint16> Metrics::listen(const QHostAddress& address, quint16 port) {
    if (!m_figures->page.listen(address, port))
        return failure(listeningTrouble(m_figures->page, port));
    return m_figures->page.serverPort();
}

} // namespace fuseyard
