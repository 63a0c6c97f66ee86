#pragma once

#include "hostpanel/link/invite.h"

#include <QSettings>

namespace fuseyard {

/// The fingerprint that each server had on the last visit, in the user's settings file.
class Pins {
public:
    explicit Pins(QString settingsFile) : m_file(std::move(settingsFile)) {}

    /// Empty for a server that is new.
    Fingerprint of(const Address& address) const {
        return QSettings(m_file, QSettings::IniFormat).value(keyOf(address)).toByteArray();
    }
    void set(const Address& address, const Fingerprint& fingerprint) const {
        QSettings(m_file, QSettings::IniFormat).setValue(keyOf(address), fingerprint);
    }

private:
    static QString keyOf(const Address& address) {
        return "pins/" + address.toString().toLower().toUtf8().toPercentEncoding();
    }

    QString m_file;
};

} // namespace fuseyard
