#include "hostpanel/server/tournaments/round_maps.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace fuseyard {
namespace {

/// A map notes its seed, and the hash keeps that from telling players the maps of later rounds.
std::uint32_t seedOfRound(const Tournament::Course& course, int round) {
    const QByteArray text = course.seed.toUtf8() + ' ' + QByteArray::number(round);
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

} // namespace

std::optional<MapOrder> RoundMaps::orderFor(const Tournament& tournament, int round, QDate today) const {
    const bool isPastTheEnd = tournament.format == Tournament::Format::League && round > tournament.rounds();
    const Tournament::Course& course = tournament.courseOf(round);
    if (tournament.finished || isPastTheEnd || !course.isGenerated())
        return std::nullopt;
    const bool hasBegun = round == tournament.round && tournament.roundDay.isValid();
    return m_generator.orderFor(course.map, seedOfRound(course, round), hasBegun ? tournament.roundDay : today);
}

void RoundMaps::prepare(const Tournament& tournament, QDate today) {
    const std::optional<MapOrder> coming = orderFor(tournament, tournament.comingRound(), today);
    const std::optional<MapOrder> next = orderFor(tournament, tournament.comingRound() + 1, today);
    const std::vector<Ordered> before = std::exchange(m_ordered, {});
    m_isComingGenerated = coming.has_value();
    for (const std::optional<MapOrder>& order : {coming, next}) {
        if (!order || std::ranges::count(m_ordered, *order, &Ordered::order) > 0)
            continue;
        if (const auto known = std::ranges::find(before, *order, &Ordered::order); known != before.end()) {
            m_ordered.push_back(*known);
            continue;
        }
        m_ordered.push_back({*order});
        m_generator.generate(*order, [this, order = *order](const Result<HostedMapPtr>& map) { receive(order, map); });
    }
}

void RoundMaps::whenReady(const std::function<void()>& then) {
    m_waiting.push_back(then);
    callWaitingIfReady();
}

bool RoundMaps::isReady() const {
    if (!m_isComingGenerated)
        return true;
    const Result<HostedMapPtr>& map = m_ordered.front().map;
    return !map || *map != nullptr;
}

const Result<HostedMapPtr>& RoundMaps::comingMap() const {
    Q_ASSERT(m_isComingGenerated && isReady());
    return m_ordered.front().map;
}

void RoundMaps::receive(const MapOrder& order, const Result<HostedMapPtr>& map) {
    const auto ordered = std::ranges::find(m_ordered, order, &Ordered::order);
    if (ordered != m_ordered.end())
        ordered->map = map;
    callWaitingIfReady();
}

void RoundMaps::callWaitingIfReady() {
    if (!isReady())
        return;
    for (const std::function<void()>& then : std::exchange(m_waiting, {}))
        then();
}

} // namespace fuseyard
