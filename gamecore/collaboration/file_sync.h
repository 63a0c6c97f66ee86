#pragma once

#include "gamecore/collaboration/messages.h"
#include "gamecore/collaboration/rebase.h"

namespace fuseyard::collab {

/// One run of `fuseyard sync`: it sends what has changed in a file, and then writes the shared map to it. It knows no
/// network: the caller passes it the server's messages, and sends the answers that it returns.
///
/// A hidden file beside the map holds the map as it was last synced. Before an edit is sent, that file also gets the
/// edit's identity, so a run that was cut short is neither lost nor repeated.
class FileSync {
public:
    /// What a run has done.
    struct Report {
        int revision = 0;
        bool hasSent = false;
        bool hasWritten = false;
        QStringList losses = {};
        QString keptCopy = {}; ///< Where the file as it was has been put, if there are losses.
        Warnings warnings = {};
        QString summary = {}; ///< What was sent, in a few words.
    };

    /// What the user has allowed.
    struct Options {
        QStringList allowedFolders; ///< They are as in `OpenOptions`.
        bool replaces;              ///< The file is sent even if it seems to be another map.
    };

    /// Reads the file, if it exists.
    static Result<FileSync> begin(const QString& path, const Options& options);

    Join join() const { return {m_state.replica, true, m_state.revision}; }
    /// Returns the next message to send, if there is one. After a failure, the file is as it was.
    Result<std::optional<Message>> receive(const Message& message);
    /// It is set once the run is over.
    const std::optional<Report>& report() const { return m_report; }

private:
    /// The content of the hidden file.
    struct State {
        QByteArray map; ///< The id of the shared map.
        QByteArray base = {};
        QByteArray replica = {};
        int sequence = 0;
        QByteArray sent = {};       ///< The map as the edit with that sequence number had it, until the run is over.
        RevisionMark revision = {}; ///< The revision that the file was last brought up to.
        static auto fields(auto& m) { return std::tie(m.map, m.base, m.replica, m.sequence, m.sent, m.revision); }
    };
    using Answer = Result<std::optional<Message>>;

    explicit FileSync(QString path) : m_path(std::move(path)) {}

    Answer take(const Welcome& welcome);
    Answer take(const FindBase& found);
    Answer take(const Update& update);
    Answer take(const Receipt& receipt);
    Answer take(const Notice& notice) { return failure(notice.text); }
    template <typename Other>
    Answer take(const Other&) {
        return std::nullopt;
    }

    /// `isThisMap` says that the file is a version of the shared map.
    Answer continueFrom(const Map& base, bool isThisMap);
    void warnOfUnusedFiles(const Map& written);
    void withholdFilesNamedByOthers(const Map& base);
    Answer sendChanges();
    Answer finish();
    Result<QString> keepCopy() const;
    QString statePath() const;

    QString m_path;
    bool m_maySendAnyFile = false;
    bool m_replaces = false;
    std::optional<QByteArray> m_text; ///< The file as it was read, if it exists.
    Map m_original;                   ///< Its map, with the paths of the files that it uses.
    Map m_local;                      ///< The same map, packed.
    State m_state;
    Map m_base;
    Map m_shared;
    QString m_sharedName;
    RevisionMark m_revision; ///< That of `m_shared`.
    int m_role = Viewer;
    Report m_progress;
    std::optional<Report> m_report;
};

} // namespace fuseyard::collab
