#pragma once

#include "gamecore/base/diagnostic.h"

#include <QVariantMap>

namespace fuseyard {

/// An INI file of settings that is replaced whole or not at all. QSettings alone empties its file on a full disk.
class SettingsFile {
public:
    explicit SettingsFile(QString path);

    /// Returns the value that the file had at the last `sync`, unless it was changed since.
    QVariant value(const QString& key, const QVariant& fallback = {}) const { return m_values.value(key, fallback); }
    /// Returns the keys in a group, without the group's name and the slash.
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
