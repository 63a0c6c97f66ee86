#pragma once

#include "editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace fuseyard {

/// Keeps a copy of a document's unsaved work in a folder of its own, for after a crash. It never touches the map's
/// file. The copy is an ordinary map, whose first lines are comments that say where it came from.
class Draft final : public QObject {
    Q_OBJECT

public:
    /// The document must outlive the draft. `file` need not exist.
    Draft(Document& document, const QString& file);
    /// Removes the copy: the designer has saved the work, or chosen not to.
    ~Draft() override;

    /// Returns a path that no other draft has.
    static QString newFileIn(const QString& folder);

private:
    void update();
    void finishWrite(const Result<>& written);
    void retryLater(const Diagnostic& error);

    Document& m_document;
    QString m_file;
    QLockFile m_lock;
    QTimer m_delay{this};
    /// It has one thread, so that writes keep their order and a large map does not hold up the window.
    QThreadPool m_writer;
    std::optional<Map> m_written; ///< What the file holds, or will hold once the writer is done.
    QTimer m_retry{this};
    bool m_failing = false; ///< The designer has been told that the copy cannot be written.
};

/// Returns the drafts in a folder that no running program has locked, oldest first.
QStringList abandonedDrafts(const QString& folder);

/// The work in a draft. Its location and folder are those of the map that was being edited.
struct OpenedDraft {
    OpenedMap opened;
    QString source;
};

Result<OpenedDraft> openDraft(const QString& file);

} // namespace fuseyard
