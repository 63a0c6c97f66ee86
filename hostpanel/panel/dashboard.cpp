#include "hostpanel/panel/dashboard.h"

#include "hostpanel/accounts/address_range.h"
#include "hostpanel/panel/records.h"

namespace fuseyard {

Dashboard::Dashboard(QObject* parent) : QObject(parent) {
    m_timer.setInterval(500);
    connect(&m_timer, &QTimer::timeout, this, &Dashboard::beat);
    connect(&m_glimpses, &MatchPreviews::mapArrived, this, &Dashboard::refresh, Qt::QueuedConnection);
}

void Dashboard::setLine(RpcClient* line) {
    m_line = line;
    m_reachable = true;
    m_awaited = std::make_shared<std::map<QString, bool>>();
    m_glimpses.setLine(line);
    showStatus(QJsonObject());
    showMaps(QJsonObject());
    showSection(QJsonObject());
    refresh();
}

void Dashboard::setReachable(bool reachable) {
    m_reachable = reachable;
    m_awaited = std::make_shared<std::map<QString, bool>>();
    m_glimpses.setLine(reachable ? m_line : nullptr);
    refresh();
}

void Dashboard::setLive(bool live) {
    m_live = live;
    pace();
    refresh();
}

void Dashboard::setSection(const QString& section) {
    if (std::exchange(m_section, section) == section)
        return;
    m_query.clear();
    showSection(QJsonObject());
    emit sectionChanged();
    pace();
    refresh();
}

void Dashboard::setQuery(const QVariantMap& query) {
    if (std::exchange(m_query, query) == query)
        return;
    emit sectionChanged();
    askForSection();
}

void Dashboard::pace() {
    m_live && !m_section.isEmpty() ? m_timer.start() : m_timer.stop();
}

void Dashboard::refresh() {
    ask("status", {}, &Dashboard::showStatus);
    ask("maps", {}, &Dashboard::showMaps);
    askForSection();
}

void Dashboard::beat() {
    ask("status", {}, &Dashboard::showStatus);
    ++m_beats;
    if (m_beats % 6 == 1)
        ask("maps", {}, &Dashboard::showMaps);
    // A form must not change under the hand that fills it in.
    if (m_beats % 2 == 0 && m_section != "config")
        askForSection();
}

void Dashboard::askForSection() {
    if (!QStringList{"matches", "online", "maps", "help"}.contains(m_section))
        ask(m_section, QJsonObject::fromVariantMap(m_query), &Dashboard::showSection);
}

void Dashboard::ask(const QString& command, const QJsonObject& arguments, Show show) {
    if (!m_line || !m_reachable || m_section.isEmpty())
        return;
    if (const auto [entry, isNew] = m_awaited->try_emplace(command, false); !isNew) {
        entry->second = true;
        return;
    }
    m_line->call(command, arguments, [this, command, show, awaited = m_awaited](const Result<QJsonObject>& result) {
        const bool again = awaited->extract(command).mapped();
        const bool ofSection = show == &Dashboard::showSection;
        if (awaited != m_awaited || (ofSection && command != m_section))
            return;
        (this->*show)(result);
        if (again)
            ofSection ? askForSection() : ask(command, {}, show);
    });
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

QVariantMap Dashboard::withThumbnail(QVariantMap record, const QString& hash) {
    record["thumbnail"] = m_glimpses.has(hash) ? "image://map/" + hash : QString();
    return record;
}

void Dashboard::showStatus(const Result<QJsonObject>& status) {
    if (!status)
        return;
    m_status = *status;
    QList<QVariantMap> matches, online;
    for (const QJsonValue match : status->value("matches").toArray())
        matches << withThumbnail(liveMatchRecord(match.toObject()), match["hash"].toString());
    m_matches.setRecords(matches);
    const QJsonArray people = status->value("online").toArray();
    for (const QJsonValue person : m_section == "online" ? people : QJsonArray())
        online << rowRecord(person.toObject());
    m_online.setRecords(online);
    m_playerCount = static_cast<int>(people.size());
    m_serverName = status->value("name").toString();
    m_drainSeconds = status->value("drain_seconds").toInt(-1);
    emit statusChanged();
}

void Dashboard::showMaps(const Result<QJsonObject>& maps) {
    if (!maps)
        return;
    QList<QVariantMap> all, offered;
    for (const QJsonValue map : maps->value("maps").toArray()) {
        all << withThumbnail(libraryRecord(map.toObject()), map["hash"].toString());
        all.back()["place"] = all.size();
        if (map["offered"].toBool())
            offered << all.back();
    }
    m_maps.setRecords(all);
    m_offered.setRecords(offered);
}

void Dashboard::showSection(const Result<QJsonObject>& answer) {
    QJsonObject rest = answer.value_or(QJsonObject());
    const QString listKey = m_section == "leaderboard" ? "leaders" : m_section;
    m_listed = rest.take(listKey).toArray();
    QList<QVariantMap> rows;
    for (const QJsonValue row : std::as_const(m_listed))
        rows << rowRecord(row.toObject());
    m_rows.setRecords(rows);
    const QString trouble = answer ? QString() : answer.error().toString();
    const QVariantMap others = m_section == "graphs" ? graphSeries(rest["seconds"].toArray()) : rest.toVariantMap();
    if (trouble == m_trouble && others == m_answer)
        return;
    m_trouble = trouble;
    m_answer = others;
    emit answered();
}

} // namespace fuseyard
