#include "hostpanel/client/admin_client.h"

namespace fuseyard {
namespace {

Connection::Config consoleConfigOf(const AdminClient::Login& login, bool realTime) {
    // The texts are cut, so that the Hello fits into the frame that a server allows before the login.
    const protocol::Hello hello{.version = protocol::version,
                                .name = login.name.left(100),
                                .access = protocol::Console,
                                .secret = login.password.left(200)};
    return {.invite = login.invite,
            .pinned = login.pinned,
            .hello = hello,
            .tls = TlsContext::forClients(),
            .readsOnArrival = realTime};
}

} // namespace

AdminClient::AdminClient(const Login& login, bool realTime, QObject* parent)
    : QObject(parent), m_config(consoleConfigOf(login, realTime)),
      m_rpc([this](const protocol::Call& call) { send(call); }) {
    connect(&m_ticker, &Ticker::due, this, &AdminClient::advance);
    connectToServer();
}

AdminClient::~AdminClient() {
    m_connection->close(tr("the console was closed"));
}

void AdminClient::reconnect() {
    Q_ASSERT(!m_open);
    connectToServer();
}

void AdminClient::connectToServer() {
    m_connection = std::make_unique<Connection>(m_config, this);
    connect(m_connection.get(), &Connection::received, this, &AdminClient::receive);
    connect(m_connection.get(), &Connection::ended, this, &AdminClient::handleEnd);
    connect(m_connection.get(), &Connection::stalledChanged, this, &AdminClient::stalledChanged);
    if (m_config.readsOnArrival)
        m_ticker.start();
}

void AdminClient::send(const protocol::Call& call) {
    if (m_open)
        m_connection->send(call);
    else
        m_rpc.fail(tr("there is no connection to the server"));
}

void AdminClient::receive(const protocol::Message& message) {
    if (const auto* reply = std::get_if<protocol::Reply>(&message))
        m_rpc.receive(*reply);
    const auto* accept = std::get_if<protocol::Accept>(&message);
    if (accept && !m_open) {
        m_accepted = *accept;
        m_config.pinned = m_connection->fingerprints().key;
        m_open = true;
        emit opened();
    }
}

void AdminClient::handleEnd(const ConnectionError& error) {
    m_open = false;
    m_ticker.stop();
    emit ended(error);
    m_rpc.fail(error.reason);
}

} // namespace fuseyard
