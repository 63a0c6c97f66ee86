#include "hostpanel/panel/host_controller.h"

#include "gamecore/base/indexing.h"
#include "hostpanel/panel/records.h"

#include "hostpanel/server/names.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QHostInfo>
#include <QTime>

namespace fuseyard {
HostController::HostController(QString dataFolder, QObject* parent)
    : QObject(parent), m_dataFolder(std::move(dataFolder)) {}

HostController::~HostController() {
    m_thread.quit();
    m_thread.wait();
}

void HostController::prepare() {
    if (m_server)
        return;
    ServerConfig config;
    config.name = cleanText(tr("Server on %1").arg(QHostInfo::localHostName()), 60);
    raiseDescriptorLimit();
    m_server = new MatchServer(config);
    m_server->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    connect(m_server, &MatchServer::statusChanged, this, &HostController::show);
    connect(m_server, &MatchServer::logged, this, &HostController::note);
    m_thread.setObjectName("match server");
    m_thread.start();
    const auto offers = builtinOffers().value_or(std::vector<OfferPtr>());
    std::for_each(offers.rbegin(), offers.rend(), [this](const OfferPtr& offer) { add(offer); });
}

Result<> HostController::offer(const QString& name, const Map& map) {
    prepare();
    return makeOffer(name, map).map([this](const OfferPtr& offer) {
        add(offer);
        note(tr("offering %1").arg(excerpt(offer->listing.title)));
    });
}

void HostController::add(const OfferPtr& offer) {
    emit mapOffered(offer->listing.hash, offer->map());
    QMetaObject::invokeMethod(m_server, [server = m_server, offer] { server->offer(offer); });
}

void HostController::start(int port, bool toNetwork, const QString& password) {
    prepare();
    if (running())
        return;
    Result<Invite> result;
    const QHostAddress address(toNetwork ? QHostAddress::Any : QHostAddress::LocalHost);
    QMetaObject::invokeMethod(
        m_server,
        [&] {
            m_server->setPassword(password);
            result = m_server->listen(address, static_cast<quint16>(port), m_dataFolder);
        },
        Qt::BlockingQueuedConnection);
    m_error = result ? QString() : result.error().toString();
    if (result) {
        m_invite = forOthers(*result);
        m_password = password;
        note(tr("listening on %1").arg(this->address()));
    }
    emit changed();
}

void HostController::stop() {
    if (!running())
        return;
    QMetaObject::invokeMethod(m_server, &MatchServer::stop, Qt::BlockingQueuedConnection);
    m_invite = {};
    note(tr("stopped"));
    emit changed();
}

void HostController::withdraw(const QString& mapId) {
    prepare();
    QMetaObject::invokeMethod(m_server,
                              [server = m_server, mapId] { server->withdraw(QByteArray::fromHex(mapId.toLatin1())); });
}

void HostController::copyInvite() const {
    QGuiApplication::clipboard()->setText(m_invite.toString());
}

void HostController::show(const ServerStatus& status) {
    QList<QVariantMap> maps;
    for (const OfferPtr& offer : status.offers)
        maps << mapRecord(offer->listing);
    m_maps.setRecords(maps);

    QList<QVariantMap> matches;
    m_visitors = status.visitors;
    m_playerCount = countOf(status.visitors);
    for (const protocol::MatchSummary& match : status.matches) {
        matches << matchRecord(match);
        m_playerCount += countOf(match.members);
    }
    m_matches.setRecords(matches);
    emit changed();
}

void HostController::note(const QString& line) {
    constexpr qsizetype longest = 200;
    m_log.prepend(QTime::currentTime().toString("HH:mm:ss  ") + line);
    if (m_log.size() > longest)
        m_log.removeLast();
    emit logChanged();
}

} // namespace fuseyard
