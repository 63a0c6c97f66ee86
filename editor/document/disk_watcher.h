#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace fuseyard {

/// Notices when another program changes a document's file, its tilesets, images, scripts or sounds.
class DiskWatcher final : public QObject {
    Q_OBJECT

public:
    /// The document must outlive the watcher.
    explicit DiskWatcher(Document& document);

    /// Whether saving would overwrite a change that the designer has not seen or decided about.
    bool wouldOverwrite() const;
    /// Treats the file as changed by another program, so that the next save asks first.
    void markFileChanged();

private:
    void updateWatchedPaths();
    void acceptFile();
    void checkMap();
    void checkTilesets();
    void checkRuleSets();
    void reload();

    Document& m_document;
    QFileSystemWatcher m_watcher{this};
    QTimer m_delay{this};
    QStringList m_watchedPaths;     ///< The paths that are being watched.
    QByteArray m_digest;            ///< The digest of the map's file as the designer knows it.
    QByteArray m_lastCheckedDigest; ///< The digest at the last check, so that each change is reported once.
    /// The digest of a map's files in another program's format. They are not watched, but checked before saving.
    QByteArray m_foreignDigest;
};

} // namespace fuseyard
