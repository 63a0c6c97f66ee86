#include "hostpanel/server/operations/page_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace fuseyard {
namespace {

constexpr int maxScrapers = 16;
constexpr int scrapeTimeoutMilliseconds = 3000;
constexpr int maxRequestBytes = 8 << 10;

} // namespace

PageServer::PageServer(QByteArray path, QByteArray contentType, std::function<QByteArray()> render)
    : m_path(std::move(path)), m_contentType(std::move(contentType)), m_render(std::move(render)) {
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = nextPendingConnection())
            accept(*socket);
    });
}

void PageServer::accept(QTcpSocket& socket) {
    // The oldest give way, so silent connections cannot keep a scraper out.
    const auto open = findChildren<QTcpSocket*>();
    for (qsizetype index = 0; index < open.size() - maxScrapers; ++index)
        open[index]->abort();
    socket.setReadBufferSize(maxRequestBytes);
    QTimer::singleShot(scrapeTimeoutMilliseconds, &socket, &QObject::deleteLater);
    connect(&socket, &QTcpSocket::disconnected, &socket, &QObject::deleteLater);
    connect(&socket, &QTcpSocket::readyRead, this, [this, &socket] { answer(socket); });
}

void PageServer::answer(QTcpSocket& socket) {
    const bool hasAllHeaders = socket.peek(maxRequestBytes).replace('\r', "").contains("\n\n");
    if (!hasAllHeaders)
        return;
    const QByteArrayList words = socket.readLine().split(' ');
    const bool found = words.value(1).split('?').front() == m_path && words[0] == "GET";
    const QByteArray body = found ? m_render() : "Only GET " + m_path + " is served here.\n";
    socket.disconnect(this);
    socket.write(QByteArray("HTTP/1.1 ") + (found ? "200 OK" : "404 Not Found") + "\r\nContent-Type: " + m_contentType +
                 "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\nConnection: close\r\n\r\n" + body);
    socket.disconnectFromHost();
}

} // namespace fuseyard
