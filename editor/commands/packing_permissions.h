#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

class QWidget;

namespace fuseyard {

/// Which files from outside a map's folder the user lets go to other people with it.
class PackingPermissions {
public:
    /// What happens to a map whose files the user does not allow.
    enum class Otherwise : std::uint8_t { Cancel, LeaveOut };

    /// Shows the map's outside files, if any are not allowed yet, and asks. Those that may be packed are then no longer
    /// among its `outsideFiles`. Returns whether that is all of them. `purpose` says who would get them.
    bool confirm(QWidget* parent, Map& map, const QString& purpose, Otherwise otherwise);

    /// The folders, and the files that are allowed until the program ends.
    QStringList places() const { return m_folders + m_files; }
    /// These are remembered from one start to the next.
    const QStringList& folders() const { return m_folders; }
    void setFolders(const QStringList& folders) { m_folders = folders; }

private:
    QStringList m_folders;
    QStringList m_files;
};

} // namespace fuseyard
