#pragma once

#include "gamecore/protocol/messages.h"

#include <QUdpSocket>

#include <functional>

namespace fuseyard {

/// Answers searches from the local network.
class Beacon : public QObject {
    Q_OBJECT

public:
    Beacon(std::function<protocol::Found()> describe, QObject* parent);

    /// For a server that listens on `address`. False when the port cannot be had.
    bool open(const QHostAddress& address, quint16 port);
    void close() { m_socket.close(); }

private:
    void answer();

    std::function<protocol::Found()> m_describe;
    QUdpSocket m_socket{this};
};

} // namespace fuseyard
