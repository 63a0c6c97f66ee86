#pragma once

#include "hostpanel/net/invite.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>

namespace fuseyard {

/// The size of a search, and so the most that an answer may have.
inline constexpr int searchBytes = 400;

/// Asks the local network, every two seconds, which servers it has.
class ServerFinder : public QObject {
    Q_OBJECT

public:
    struct Server {
        Invite invite;
        protocol::Found said;
        int ping = 0; ///< Milliseconds.
        int round = 0;
    };

    explicit ServerFinder(QObject* parent = nullptr);

    /// This computer, and the broadcast address of each network that it is on; or, where FUSEYARD_SEARCH is set, the
    /// addresses that it lists with commas.
    static std::vector<Address> usualTargets();

    void start(std::vector<Address> targets);
    void stop();
    const std::vector<Server>& servers() const { return m_servers; }

signals:
    void changed();

private:
    void search();
    void readAnswers();

    QUdpSocket m_socket{this};
    QTimer m_rounds{this};
    QElapsedTimer m_sinceSearch;
    std::vector<Address> m_targets;
    std::vector<Server> m_servers;
    int m_round = 0;
};

} // namespace fuseyard
