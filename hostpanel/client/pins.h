#pragma once

#include "gamecore/formats/storage/settings_file.h"
#include "hostpanel/net/invite.h"

namespace fuseyard {

/// Remembers in the user's settings file which key each server had when it was last connected to. This is trust
/// on first use, as with SSH's known hosts.
class Pins {
public:
    explicit Pins(QString settingsFile) : m_file(std::move(settingsFile)) {}

    /// Returns the fingerprint of the key, or that of the certificate if the last visit was with version 1.0. It is
    /// empty for a server that was never connected to.
    Fingerprint of(const Address& address) const {
        const SettingsFile settings(m_file);
        const Fingerprint key = settings.value("key-pins/" + nameOf(address)).toByteArray();
        return key.isEmpty() ? settings.value("pins/" + nameOf(address)).toByteArray() : key;
    }
    Result<> set(const Address& address, const Fingerprints& fingerprints) const {
        SettingsFile settings(m_file);
        settings.setValue("pins/" + nameOf(address), fingerprints.certificate);
        settings.setValue("key-pins/" + nameOf(address), fingerprints.key);
        return settings.sync();
    }

private:
    static QString nameOf(const Address& address) { return address.toString().toLower().toUtf8().toPercentEncoding(); }

    QString m_file;
};

} // namespace fuseyard
