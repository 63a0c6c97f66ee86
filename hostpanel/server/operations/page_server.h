#pragma once

#include <QTcpServer>

#include <functional>

class QTcpSocket;

namespace fuseyard {

/// Serves one page over HTTP, to a few scrapers at a time. Prometheus's own server has no IPv6 in Debian's build.
class PageServer final : public QTcpServer {
public:
    /// `render` makes the page for each request.
    PageServer(QByteArray path, QByteArray contentType, std::function<QByteArray()> render);

private:
    void accept(QTcpSocket& socket);
    void answer(QTcpSocket& socket);

    QByteArray m_path;
    QByteArray m_contentType;
    std::function<QByteArray()> m_render;
};

} // namespace fuseyard
