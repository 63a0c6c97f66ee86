#pragma once

#include "hostpanel/panel/remote_server.h"

namespace fuseyard {

/// The panel's first login to a remote server. It checks the server's certificate against the stored fingerprint, and
/// stores the one that it accepts.
class RemoteLogin : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void(Result<std::unique_ptr<RemoteServer>>)>;

    explicit RemoteLogin(QString settingsFile, QObject* parent = nullptr)
        : QObject(parent), m_settingsFile(std::move(settingsFile)) {}

    /// `address` may also be an invite. A login that is still under way is abandoned.
    void start(const QString& address, const QString& name, const QString& password, const Then& then);

private:
    QString m_settingsFile;
    std::unique_ptr<AdminClient> m_client;
};

} // namespace fuseyard
