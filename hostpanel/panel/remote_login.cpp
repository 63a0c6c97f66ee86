#include "hostpanel/panel/remote_login.h"

#include "hostpanel/client/pins.h"

namespace fuseyard {

void RemoteLogin::start(const QString& address, const QString& name, const QString& password, const Then& then) {
    const auto invite = parseInvite(address);
    if (!invite) {
        then(failure(invite.error()));
        return;
    }
    // A fingerprint in the invite comes from the server's host, so it takes precedence over the stored one.
    const Fingerprint pinned = invite->hasFingerprint() ? Fingerprint() : Pins(m_settingsFile).of(invite->address);
    m_client = std::make_unique<AdminClient>(AdminClient::Login{*invite, name, password, pinned});
    connect(m_client.get(), &AdminClient::opened, this, [this, then, invite = *invite] {
        m_client->disconnect(this);
        Pins(m_settingsFile).set(invite.address, m_client->fingerprints());
        Invite known = invite;
        known.match = 0;
        known.setFingerprints(m_client->fingerprints());
        then(std::make_unique<RemoteServer>(std::move(m_client), known));
    });
    connect(m_client.get(), &AdminClient::ended, this, [then](const ConnectionError& error) {
        const bool certificateChanged = error.kind == ConnectionError::Certificate;
        then(failure(error.reason,
                     certificateChanged ? tr("If you expected this change, use the server's new invite") : QString()));
    });
}

} // namespace fuseyard
