#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

class QWidget;

namespace fuseyard {

/// Remembers which files from outside a map's folder the user allows to be packed with the map, and asks about others.
class PackingPermissions {
public:
    /// What happens to a map whose files the user does not allow.
    enum class OnRefusal : std::uint8_t { Cancel, LeaveOut };

    /// Shows the map's outside files, if any are not allowed yet, and asks. Those that may be packed are then no longer
    /// among its `outsideFiles`. Returns whether that is all of them. `purpose` says who would get them.
    bool confirm(QWidget* parent, Map& map, const QString& purpose, OnRefusal onRefusal);

    /// Returns the allowed folders, and the single files that are allowed until the program ends.
    QStringList allowedPaths() const { return m_folders + m_files; }
    /// The folders are remembered from one start to the next.
    const QStringList& folders() const { return m_folders; }
    void setFolders(const QStringList& folders) { m_folders = folders; }

private:
    QStringList m_folders;
    QStringList m_files;
};

} // namespace fuseyard
