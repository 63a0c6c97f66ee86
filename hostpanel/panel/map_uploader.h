#pragma once

#include "gamecore/map/map.h"
#include "hostpanel/client/rpc_client.h"

#include <QObject>

#include <set>

namespace fuseyard {

/// Sends maps from this program to the server that the panel manages, and keeps the hosted ones up to date.
class MapUploader : public QObject {
    Q_OBJECT

public:
    /// `rpc` must stay alive until `switchTo` names another.
    explicit MapUploader(RpcClient& rpc, QObject* parent = nullptr) : QObject(parent), m_rpc(&rpc) {}

    /// Turns to another server, on which no map counts as hosted.
    void switchTo(RpcClient& rpc);
    /// Puts a map into the library, without offering it.
    void add(const QString& name, const Map& map);
    /// Uploads a map, and offers it to players unless it has errors.
    void host(const QString& name, const Map& map);
    /// Uploads a new version of a map. It does nothing unless `host` was called with that name for this server.
    void update(const QString& name, const Map& map);

signals:
    /// The server checks a map before it answers, which can take seconds.
    void began(const QString& title);
    /// The server has answered an upload. The signals below follow this one.
    void answered(const fuseyard::Result<QJsonObject>& answer);
    void added(const QString& title);
    /// These two report the outcome of `host`.
    void offered(const QString& name);
    void withheld(const QString& title);
    /// Reports the outcome of `update`, which the designer should see even when the panel is hidden.
    void updated(const QString& message);

private:
    void upload(const QString& name, const Map& map, const QString& offer, const RpcClient::Then& then);

    RpcClient* m_rpc;
    std::set<QString> m_hostedMaps;
};

} // namespace fuseyard
