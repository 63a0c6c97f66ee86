#pragma once

#include "hostpanel/client/admin_client.h"

#include <QTimer>

namespace fuseyard {

/// A server elsewhere that the panel is attached to. When the connection ends it logs in again, for as long as that
/// could succeed.
class RemoteServer : public QObject {
    Q_OBJECT

public:
    /// `link` must be open.
    RemoteServer(std::unique_ptr<AdminClient> link, Invite invite);

    /// Its calls fail while the server cannot be reached.
    RpcClient& line() { return m_link->line(); }
    const Invite& invite() const { return m_invite; }
    int role() const { return m_link->accepted().role; }
    bool reachable() const { return m_link->isOpen(); }
    /// Why it cannot be reached, and what happens next. Empty while it can.
    const QString& trouble() const { return m_trouble; }

signals:
    void changed();

private:
    void lose(const Trouble& trouble);

    std::unique_ptr<AdminClient> m_link;
    Invite m_invite;
    QString m_trouble;
    QTimer m_redialling;
    int m_failures = 0;
};

} // namespace fuseyard
