#pragma once

#include "gamecore/protocol/messages.h"

#include <QUdpSocket>

#include <functional>

namespace fuseyard {

/// Answers the UDP broadcasts by which players discover servers on their local network.
class Beacon final : public QObject {
public:
    /// `describe` makes each answer.
    Beacon(std::function<protocol::Found()> describe, QObject* parent);

    /// `address` is the one that the server listens on. Returns false if the port is taken.
    bool open(const QHostAddress& address, quint16 port);
    void close() { m_socket.close(); }

private:
    void answerSearches();

    std::function<protocol::Found()> m_describe;
    QUdpSocket m_socket{this};
};

} // namespace fuseyard
