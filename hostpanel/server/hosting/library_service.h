#pragma once

#include "hostpanel/server/classic/formats/classic_files.h"
#include "hostpanel/server/hosting/generated_maps.h"
#include "hostpanel/server/hosting/server_options.h"
#include "hostpanel/server/library/map_checker.h"
#include "hostpanel/server/library/submissions.h"
#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

class MatchServer;

/// Runs the map library on the file worker's thread, and gives the match server the maps that it finds.
class LibraryService {
public:
    /// Runs on the file worker's thread.
    using Change = std::function<Result<>(MapLibrary&)>;

    /// The references must outlive it, and the worker must have finished its jobs before it is destroyed.
    LibraryService(const ServerOptions& options, MatchServer& server, Worker& fileWorker, LogSink log);

    /// Reads all maps, and blocks until that is done. They are validated in the background, as after each later scan.
    Result<> open();
    /// Applies a change, and then scans the library again.
    void change(const Change& change, const Completion& then);
    /// Does the same for a change that players' maps are part of.
    void changeSubmissions(const std::function<Result<>(Submissions&)>& change, const Completion& then);
    void rescan(const Completion& then);
    bool isValidating() const { return m_checker.busy(); }

    /// Returns the result of the last scan.
    const std::vector<LibraryMap>& maps() const { return m_maps; }
    /// Returns the maps that wait for the host's approval, the oldest first.
    const std::vector<LibraryMap>& waiting() const { return m_waiting; }
    /// Whether a name stands for generated maps, which it does not if one of the host's own maps has it.
    bool generates(const QString& name) const;
    GeneratedMaps& generated() { return m_generated; }

private:
    PlayOptions overrides() const;
    Result<> applyScan(const Result<std::vector<LibraryMap>>& scanned);
    /// Gives the match server the maps that are offered and ready.
    void applyRotation();
    void applyCheck(const LibraryMap& checked);
    void logNewError(const LibraryMap& map);

    const ServerOptions& m_options;
    MatchServer& m_server;
    Worker& m_fileWorker;
    LogSink m_log;
    QString m_mapsFolder;
    MapLibrary m_library;      ///< Only the file worker's thread uses it.
    Submissions m_submissions; ///< The same holds for this.
    std::vector<LibraryMap> m_maps;
    std::vector<LibraryMap> m_waiting;
    ClassicMapIndex m_classicIndex;
    std::map<QString, QString> m_loggedErrors; ///< The keys are the names of maps.
    GeneratedMaps m_generated{m_server, [this] { applyRotation(); }};
    MapChecker m_checker{[this](const LibraryMap& checked) { applyCheck(checked); }};
};

} // namespace fuseyard
