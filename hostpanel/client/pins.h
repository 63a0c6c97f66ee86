#pragma once

#include "gamecore/formats/storage/settings_file.h"
#include "hostpanel/net/invite.h"

namespace fuseyard {

/// Remembers in the user's settings file which certificate each server had when it was last connected to. This is trust
/// on first use, as with SSH's known hosts.
class Pins {
public:
    explicit Pins(QString settingsFile) : m_file(std::move(settingsFile)) {}

    /// Returns an empty fingerprint for a server that was never connected to.
    Fingerprint of(const Address& address) const { return SettingsFile(m_file).value(keyOf(address)).toByteArray(); }
    Result<> set(const Address& address, const Fingerprint& fingerprint) const {
        SettingsFile settings(m_file);
        settings.setValue(keyOf(address), fingerprint);
        return settings.sync();
    }

private:
    static QString keyOf(const Address& address) {
        return "pins/" + address.toString().toLower().toUtf8().toPercentEncoding();
    }

    QString m_file;
};

} // namespace fuseyard
