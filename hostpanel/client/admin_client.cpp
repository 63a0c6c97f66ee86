#include "hostpanel/client/admin_client.h"

namespace fuseyard {

AdminClient::AdminClient(const Login& login, bool paced, QObject* parent)
    : QObject(parent),
      m_plan{login.invite,
             login.pinned,
             {protocol::version, login.name.left(100), {}, {}, protocol::Console, login.password.left(200)},
             TlsContext::forClients(),
             paced},
      m_line([this](const protocol::Call& call) { send(call); }) {
    connect(&m_ticker, &Ticker::due, this, &AdminClient::advance);
    dial();
}

AdminClient::~AdminClient() {
    m_connection->close(tr("the console was closed"));
}

void AdminClient::redial() {
    Q_ASSERT(!m_open);
    dial();
}

void AdminClient::dial() {
    m_connection = std::make_unique<Connection>(m_plan, this);
    connect(m_connection.get(), &Connection::received, this, &AdminClient::receive);
    connect(m_connection.get(), &Connection::ended, this, [this](const Trouble& trouble) {
        m_open = false;
        m_ticker.stop();
        emit ended(trouble);
        m_line.fail(trouble.reason);
    });
    if (m_plan.wakes)
        m_ticker.start();
}

void AdminClient::send(const protocol::Call& call) {
    if (m_open)
        m_connection->send(call);
    else
        m_line.fail(tr("there is no connection to the server"));
}

void AdminClient::receive(const protocol::Message& message) {
    if (const auto* reply = std::get_if<protocol::Reply>(&message))
        m_line.receive(*reply);
    if (const auto* accept = std::get_if<protocol::Accept>(&message); accept && !m_open) {
        m_accepted = *accept;
        m_plan.pinned = m_connection->fingerprint();
        m_open = true;
        emit opened();
    }
}

} // namespace fuseyard
