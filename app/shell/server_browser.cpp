#include "app/shell/server_browser.h"

#include "gamecore/base/text.h"

namespace fuseyard {

ServerBrowser::ServerBrowser(const Preferences& preferences, QObject* parent)
    : QObject(parent), m_preferences(preferences) {
    connect(&m_finder, &ServerFinder::changed, this, &ServerBrowser::updateLists);
}

void ServerBrowser::setSearching(bool searching) {
    if (searching)
        m_finder.start(ServerFinder::defaultTargets());
    else
        m_finder.stop();
    updateLists();
}

void ServerBrowser::updateLists() {
    QList<QVariantMap> nearby;
    for (const ServerFinder::Server& server : m_finder.servers()) {
        QString subtitle =
            phrase("%1  ·  %2 online  ·  %3 ms", server.invite.address.toString(), server.found.players, server.ping);
        if (server.found.locked)
            subtitle += tr("  ·  Password");
        nearby << QVariantMap{{"id", server.invite.toString()},
                              {"title", server.found.name.simplified().left(60)},
                              {"subtitle", subtitle}};
    }
    m_nearby.setRecords(nearby);
    QList<QVariantMap> recent;
    for (const auto& [address, title] : m_preferences.recentServers()) {
        const Invite invite = parseInvite(address).value_or(Invite());
        const QString subtitle = invite.alternatives.isEmpty() ? address : invite.address.toString();
        recent << QVariantMap{{"id", address}, {"title", title}, {"subtitle", subtitle}};
    }
    m_recent.setRecords(recent);
}

} // namespace fuseyard
