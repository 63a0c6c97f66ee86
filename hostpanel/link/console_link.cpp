#include "hostpanel/link/console_link.h"

namespace fuseyard {

ConsoleLink::ConsoleLink(const Login& login, bool paced, QObject* parent)
    : QObject(parent),
      m_connection({login.invite,
                    login.pinned,
                    {protocol::version, login.name.left(100), {}, {}, protocol::Console, login.password.left(200)},
                    TlsContext::forClients(),
                    paced},
                   this),
      m_line([this](const protocol::Call& call) { m_connection.send(call); }) {
    connect(&m_ticker, &Ticker::due, this, &ConsoleLink::advance);
    connect(&m_connection, &Connection::received, this, [this](const protocol::Message& message) {
        if (const auto* reply = std::get_if<protocol::Reply>(&message))
            m_line.receive(*reply);
        if (const auto* accept = std::get_if<protocol::Accept>(&message); accept && m_accepted.version == 0) {
            m_accepted = *accept;
            emit opened();
        }
    });
    connect(&m_connection, &Connection::ended, this, [this](const Trouble& trouble) {
        m_ticker.stop();
        emit ended(trouble);
        m_line.fail(trouble.reason);
    });
    if (paced)
        m_ticker.start();
}

ConsoleLink::~ConsoleLink() {
    m_connection.close(tr("the console was closed"));
}

} // namespace fuseyard
