#include "hostpanel/server/hosting/generated_maps.h"

#include "gamecore/generation/daily.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/library/generated_names.h"

#include <QRandomGenerator>

namespace fuseyard {

GeneratedMaps::GeneratedMaps(MatchServer& server, std::function<void()> changed)
    : m_server(server), m_changed(std::move(changed)) {
    connect(&server, &MatchServer::published, this, &GeneratedMaps::renew);
    connect(&m_dateCheck, &QTimer::timeout, this, &GeneratedMaps::renew);
    m_dateCheck.setInterval(std::chrono::minutes(1));
}

void GeneratedMaps::follow(const std::vector<LibraryMap>& library) {
    std::map<QString, Entry> before = std::exchange(m_entries, {});
    for (const LibraryMap& map : library) {
        if (map.source != LibraryMap::Generated || !checkGeneratedName(map.name))
            continue;
        Entry& entry = m_entries[map.name] = before[map.name];
        if (!std::exchange(entry.error, {}).isEmpty())
            entry.order = {};
    }
    if (m_entries.contains(dailyMapName))
        m_dateCheck.start();
    else
        m_dateCheck.stop();
    renew();
}

void GeneratedMaps::fillIn(std::vector<LibraryMap>& library) const {
    for (LibraryMap& map : library) {
        const auto entry = m_entries.find(map.name);
        if (map.source != LibraryMap::Generated || entry == m_entries.end())
            continue;
        map.hostedMap = entry->second.map;
        map.problems.clear();
        if (!entry->second.error.isEmpty())
            map.problems.push_back({true, entry->second.error});
    }
}

void GeneratedMaps::obtain(const QString& name, const MapGenerator::Then& then) {
    constexpr int mostPending = 100;
    if (const Result<> known = checkGeneratedName(name); !known)
        then(failure(known.error()));
    else if (const HostedMapPtr map = findUnused(name))
        then(map);
    else if (m_server.mapGenerator().pending() >= mostPending)
        then(failure(phrase("the server has too many maps to generate"), phrase("Try again in a minute")));
    else
        m_server.mapGenerator().generate(newOrderFor(name), then);
    // If `then` has given the map to a match, the next is begun at once.
    renew();
}

void GeneratedMaps::whenReady(const QString& name, const std::function<void()>& then) {
    renew();
    const auto entry = m_entries.find(name);
    if (entry != m_entries.end() && entry->second.isPending)
        m_waiting[name].push_back(then);
    else
        then();
}

Result<HostedMapPtr> GeneratedMaps::obtainNow(const QString& name) {
    if (HostedMapPtr map = findUnused(name))
        return map;
    return MapGenerator::generateNow(newOrderFor(name));
}

MapOrder GeneratedMaps::newOrderFor(const QString& name) const {
    const std::uint32_t seed = QRandomGenerator::global()->generate();
    return m_server.mapGenerator().orderFor(name, seed, generation::utcDateAt(m_server.time()));
}

bool GeneratedMaps::isCurrent(const Entry& entry) const {
    const QDate today = generation::utcDateAt(m_server.time());
    const MapOrder& order = entry.order;
    return !order.name.isEmpty() && order == m_server.mapGenerator().orderFor(order.name, order.seed, today);
}

HostedMapPtr GeneratedMaps::findUnused(const QString& name) {
    renew();
    const auto found = m_entries.find(name);
    if (found == m_entries.end())
        return nullptr;
    const Entry& entry = found->second;
    return entry.error.isEmpty() && isCurrent(entry) && !entry.isTaken ? entry.map : nullptr;
}

void GeneratedMaps::renew() {
    for (auto& [name, entry] : m_entries) {
        const auto hasIt = [&map = entry.map](const auto& match) { return match.second.map() == map; };
        if (entry.map && entry.map->use == MapUse::Single && std::ranges::any_of(m_server.matchTable().all(), hasIt))
            entry.isTaken = true;
        // An order that has failed is not repeated at once, which would keep a core busy for ever.
        const bool needsMap = !isCurrent(entry) || (entry.isTaken && entry.error.isEmpty());
        if (!needsMap || entry.isPending)
            continue;
        entry.isPending = true;
        const MapOrder order = newOrderFor(name);
        m_server.mapGenerator().generate(order,
                                         [this, order](const Result<HostedMapPtr>& map) { receive(order, map); });
    }
}

void GeneratedMaps::receive(const MapOrder& order, const Result<HostedMapPtr>& map) {
    // The name may have left the library meanwhile.
    if (const auto found = m_entries.find(order.name); found != m_entries.end()) {
        Entry& entry = found->second;
        entry.order = order;
        entry.isPending = false;
        entry.error = map ? QString() : map.error().toString();
        entry.map = map.value_or(entry.map);
        entry.isTaken = entry.isTaken && !map;
        m_changed();
    }
    if (auto waiting = m_waiting.extract(order.name))
        for (const std::function<void()>& then : waiting.mapped())
            then();
    // The host's settings may have changed meanwhile.
    renew();
}

} // namespace fuseyard
