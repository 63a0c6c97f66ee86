#pragma once

#include "gamecore/base/diagnostic.h"

#include <QVariantMap>

namespace fuseyard {

/// An INI file of settings that is replaced whole or not at all. QSettings alone empties its file on a full disk.
class SettingsFile {
public:
    explicit SettingsFile(QString path);

    /// As the file was at the last `sync`, with the changes since.
    QVariant value(const QString& key, const QVariant& fallback = {}) const { return m_values.value(key, fallback); }
    /// The keys that begin with `group` and a slash, without those.
    QStringList keysIn(const QString& group) const;

    void setValue(const QString& key, const QVariant& value);
    void removeGroup(const QString& group);

    /// Writes the changes, over whatever other programs have stored meanwhile. After a failure they are kept for the
    /// next call.
    Result<> sync();

private:
    QString m_path;
    QVariantMap m_values;
    QVariantMap m_changes; ///< An invalid value removes its key.
};

} // namespace fuseyard
