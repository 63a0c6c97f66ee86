#pragma once

#include "hostpanel/net/discovery.h"
#include "hostpanel/net/invite.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>

namespace fuseyard {

/// Finds the servers on the local network, by sending a search every two seconds. A server that has missed two searches
/// in a row is dropped from the list.
class ServerFinder : public QObject {
    Q_OBJECT

public:
    /// A server that has answered.
    struct Server {
        Invite invite;
        protocol::Found found;
        int ping = 0;  ///< The round trip in milliseconds.
        int round = 0; ///< The number of the last search that it answered.
    };

    explicit ServerFinder(QObject* parent = nullptr);

    /// Returns this computer and the broadcast address of each network that it is on. If FUSEYARD_SEARCH is set,
    /// returns the comma-separated addresses in it instead.
    static std::vector<Address> defaultTargets();

    void start(std::vector<Address> targets);
    void stop();
    const std::vector<Server>& servers() const { return m_servers; }

signals:
    void changed();

private:
    void search();
    void readAnswers();
    void addAnswer(const QHostAddress& sender, const protocol::Found& found);

    QUdpSocket m_socket{this};
    QTimer m_rounds{this};
    QElapsedTimer m_sinceSearch;
    std::vector<Address> m_targets;
    std::vector<Server> m_servers;
    int m_round = 0;
};

} // namespace fuseyard
