#include "hostpanel/panel/dashboard.h"

#include "gamecore/scene/models/image_urls.h"
#include "hostpanel/accounts/address_range.h"
#include "hostpanel/client/csv.h"
#include "hostpanel/panel/records.h"

namespace fuseyard {

Dashboard::Dashboard(QObject* parent) : QObject(parent) {
    m_timer.setInterval(500);
    connect(&m_timer, &QTimer::timeout, this, &Dashboard::poll);
    m_mapsTimer.setSingleShot(true);
    m_mapsTimer.setInterval(std::chrono::seconds(1));
    connect(&m_mapsTimer, &QTimer::timeout, this, [this] { request("maps", {}, &Dashboard::showMaps); });
    connect(&m_previews, &MatchPreviews::mapArrived, this, &Dashboard::refresh, Qt::QueuedConnection);
}

void Dashboard::setRpcClient(RpcClient* rpc) {
    m_rpc = rpc;
    m_reachable = true;
    m_pending = std::make_shared<std::map<QString, bool>>();
    m_previews.setRpcClient(rpc);
    showStatus(QJsonObject());
    showMaps(QJsonObject());
    showSection(QJsonObject());
    refresh();
}

void Dashboard::setReachable(bool reachable) {
    m_reachable = reachable;
    m_pending = std::make_shared<std::map<QString, bool>>();
    m_previews.setRpcClient(reachable ? m_rpc : nullptr);
    refresh();
}

void Dashboard::setLive(bool live) {
    m_live = live;
    updateTimer();
    refresh();
}

void Dashboard::setSection(const QString& section) {
    if (section == m_section)
        return;
    m_section = section;
    m_query.clear();
    showSection(QJsonObject());
    emit sectionChanged();
    updateTimer();
    refresh();
}

void Dashboard::setQuery(const QVariantMap& query) {
    if (query == m_query)
        return;
    m_query = query;
    emit sectionChanged();
    requestSection();
}

void Dashboard::updateTimer() {
    if (m_live && !m_section.isEmpty())
        m_timer.start();
    else
        m_timer.stop();
}

void Dashboard::refresh() {
    request("status", {}, &Dashboard::showStatus);
    request("maps", {}, &Dashboard::showMaps);
    requestSection();
}

/// Asks for the status twice a second, for the section every second, and for the maps every three seconds.
void Dashboard::poll() {
    constexpr int pollsWhileScrolling = 4;
    if (!std::exchange(m_hasScrolled, false) || m_pollCount % pollsWhileScrolling == 0)
        request("status", {}, &Dashboard::showStatus);
    ++m_pollCount;
    if (m_pollCount % 6 == 1)
        request("maps", {}, &Dashboard::showMaps);
    // The settings are not polled, because the form must not change while it is being filled in.
    if (m_pollCount % 2 == 0 && m_section != "config")
        requestSection();
}

void Dashboard::requestSection() {
    if (m_section == "maps")
        request("popular-maps", {}, &Dashboard::showPopularity);
    else if (!QStringList{"matches", "online", "help"}.contains(m_section))
        request(m_section, QJsonObject::fromVariantMap(m_query), &Dashboard::showSection);
}

void Dashboard::request(const QString& command, const QJsonObject& arguments, Handler handler) {
    if (!m_rpc || !m_reachable || m_section.isEmpty())
        return;
    const auto [entry, isNew] = m_pending->try_emplace(command, false);
    if (!isNew) {
        entry->second = true;
        return;
    }
    m_rpc->call(command, arguments, [this, command, handler, pending = m_pending](const Result<QJsonObject>& result) {
        const bool again = pending->extract(command).mapped();
        const bool ofSection = handler == &Dashboard::showSection;
        if (pending != m_pending || (ofSection && command != m_section))
            return;
        (this->*handler)(result);
        if (again && ofSection)
            requestSection();
        else if (again)
            request(command, {}, handler);
    });
}

QVariantList Dashboard::playersOf(const QJsonObject& match) {
    return livePlayerRecords(match);
}

QStringList Dashboard::othersAtAddressOf(const QString& name) const {
    const QJsonArray people = m_status["online"].toArray();
    std::optional<AddressRange> range;
    for (const QJsonValue person : people)
        if (person["name"] == name)
            range = AddressRange::parse(person["address"].toString());
    QStringList names;
    for (const QJsonValue person : people)
        if (range && person["name"] != name && range->contains(QHostAddress(person["address"].toString())))
            names << person["name"].toString();
    return names;
}

QByteArray Dashboard::sectionAsCsv() const {
    if (m_section == "online")
        return toCsv(m_section, m_status["online"].toArray());
    return toCsv(listKeyOf(m_section), m_sectionList);
}

QVariantMap Dashboard::withThumbnail(QVariantMap record, const QString& hash) {
    record["thumbnail"] = m_previews.ensureMap(hash) ? thumbnailUrl(hash) : QString();
    return record;
}

void Dashboard::showStatus(const Result<QJsonObject>& status) {
    if (!status)
        return;
    m_status = *status;
    QList<QVariantMap> matches;
    for (const QJsonValue match : status->value("matches").toArray())
        matches << withThumbnail(liveMatchRecord(match.toObject()), match["hash"].toString());
    m_matches.setRecords(matches);
    const QJsonArray people = status->value("online").toArray();
    QList<QVariantMap> online;
    if (m_section == "online")
        for (const QJsonValue person : people)
            online << rowRecord(person.toObject());
    m_online.setRecords(online);
    m_playerCount = static_cast<int>(people.size());
    m_designerCount = status->value("designers").toInt();
    m_serverName = status->value("name").toString();
    m_drainSeconds = status->value("drain_seconds").toInt(-1);
    emit statusChanged();
}

void Dashboard::showMaps(const Result<QJsonObject>& maps) {
    if (!maps)
        return;
    QList<QVariantMap> all;
    QList<QVariantMap> offered;
    for (const QJsonValue map : maps->value("maps").toArray()) {
        all << withThumbnail(libraryRecord(map.toObject()), map["hash"].toString());
        all.back()["place"] = all.size();
        if (map["offered"].toBool() && all.back()["readable"].toBool())
            offered << all.back();
    }
    m_maps.setRecords(all);
    m_offered.setRecords(offered);
    // A stopped server is not polled, but goes on checking and generating maps.
    if (!m_live && std::ranges::any_of(all, [](const QVariantMap& map) { return map["checking"].toBool(); }))
        m_mapsTimer.start();

    QList<QVariantMap> waiting;
    for (const QJsonValue map : maps->value("waiting").toArray())
        waiting << withThumbnail(libraryRecord(map.toObject()), map["hash"].toString());
    m_waiting.setRecords(waiting);

    QList<QVariantMap> generators;
    for (const QJsonValue generator : maps->value("generators").toArray())
        generators << generatorRecord(generator.toObject());
    m_generators.setRecords(generators);
}

void Dashboard::showPopularity(const Result<QJsonObject>& answer) {
    QVariantMap popularity;
    for (const QJsonValue map : answer.value_or(QJsonObject()).value("popular").toArray())
        popularity[map["name"].toString()] = map.toVariant();
    if (std::exchange(m_popularity, popularity) != popularity)
        emit popularityChanged();
}

void Dashboard::showSection(const Result<QJsonObject>& answer) {
    QJsonObject rest = answer.value_or(QJsonObject());
    const bool showsRows = m_section != "graphs" && m_section != "config";
    m_sectionList = showsRows ? rest.take(listKeyOf(m_section)).toArray() : QJsonArray();
    QList<QVariantMap> rows;
    for (const QJsonValue row : std::as_const(m_sectionList))
        rows << rowRecord(row.toObject());
    m_rows.setRecords(rows);
    const QString error = answer ? QString() : answer.error().toString();
    const QVariantMap others = m_section == "graphs" ? graphSeries(rest["seconds"].toArray()) : rest.toVariantMap();
    if (error == m_error && others == m_answer)
        return;
    m_error = error;
    m_answer = others;
    emit answered();
}

} // namespace fuseyard
