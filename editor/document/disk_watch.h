#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace fuseyard {

/// Notices when another program changes a document's file, its tilesets, images, scripts or sounds.
class DiskWatch final : public QObject {
    Q_OBJECT

public:
    /// The document must outlive the watch.
    explicit DiskWatch(Document& document);

    /// Whether saving would overwrite a change that the designer has not seen or decided about.
    bool wouldOverwrite() const;
    /// Takes the file as it is now for such a change.
    void distrustFile();

private:
    void watch();
    void acceptFile();
    void checkMap();
    void checkTilesets();
    void reload();

    Document& m_document;
    QFileSystemWatcher m_watcher{this};
    QTimer m_delay{this};
    QStringList m_files;
    QByteArray m_digest; ///< Of the map's file as the designer knows it.
    QByteArray m_reported;
    QByteArray m_foreignDigest; ///< Of another program's files, which are not watched but checked before saving.
};

} // namespace fuseyard
