#include "hostpanel/server/operations/metrics.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/operations/page_server.h"
#include "hostpanel/sockets/tcp_listener.h"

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

struct Metrics::Series {
    template <typename Kind>
    prometheus::Family<Kind>& declare(const std::string& name, const char* help) {
        return prometheus::detail::Builder<Kind>().Name("fuseyard_" + name).Help(help).Register(collector);
    }

    prometheus::Registry collector;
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
                        return QByteArray::fromStdString(prometheus::TextSerializer().Serialize(collector.Collect()));
                    }};
};

Metrics::Metrics(MatchServer& server) : m_server(server), m_series(std::make_unique<Series>()) {
    m_series->declare<Gauge>("build_info", "Always 1. Its label is the version.")
        .Add({{"version", QCoreApplication::applicationVersion().toStdString()}})
        .Set(1);
    // A series that begins at 0 has a rate from its first event.
    for (const char* topic : topicNames)
        m_series->logLines.Add({{"topic", topic}});
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            m_series->results.Add({{"mode", mode->name}});
    connect(&server, &MatchServer::ticked, this, [this](const Meter::Sample& pass) {
        m_series->ticks.Increment(pass.ticks);
        m_series->lostTicks.Increment(pass.lostTicks);
        m_series->received.Increment(static_cast<double>(pass.bytesIn));
        m_series->sent.Increment(static_cast<double>(pass.bytesOut));
        m_series->tickSeconds.Observe(pass.milliseconds / 1000 / std::max(1, pass.ticks));
    });
    connect(&server, &MatchServer::concluded, this, [this](protocol::MatchId, const Conclusion& conclusion) {
        m_series->results.Add({{"mode", conclusion.result.mode.toStdString()}}).Increment();
    });
    connect(&server, &MatchServer::published, this, &Metrics::updateGauges);
    updateGauges();
}

Metrics::~Metrics() = default;

void Metrics::countLogLine(Topic topic) {
    m_series->logLines.Add({{"topic", at(topicNames, static_cast<int>(topic))}}).Increment();
}

void Metrics::updateGauges() {
    std::array<int, protocol::phaseNames.size()> counts{};
    for (const auto& [id, match] : m_server.matchTable().all())
        ++at(counts, static_cast<int>(match.phase()));
    for (int phase = 0; phase < countOf(counts); ++phase)
        m_series->matches.Add({{"phase", at(protocol::phaseNames, phase)}}).Set(at(counts, phase));
    m_series->players.Set(m_server.playerCount());
    m_series->draining.Set(m_server.drainSecondsLeft() ? 1 : 0);
}

Result<quint16> Metrics::listen(const QHostAddress& address, quint16 port) {
    if (!m_series->page.listen(address, port))
        return failure(listenError(port, m_series->page.serverError() == QAbstractSocket::AddressInUseError,
                                   m_series->page.errorString()));
    return m_series->page.serverPort();
}

} // namespace fuseyard
