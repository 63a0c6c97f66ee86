#pragma once

#include "gamecore/formats/map_file.h"
#include "hostpanel/server/library/hosted_map.h"

namespace fuseyard {

/// One entry of a server's map library. It may be a file that cannot be played.
struct LibraryMap {
    enum Source : std::uint8_t { BuiltIn, Folder, Upload, Generated };
    /// An error or a warning from reading or validating the map.
    struct Problem {
        bool error = false;
        QString message;
    };

    QString name;
    Source source = BuiltIn;
    /// It is null if the map cannot be read, and then the first problem says why. A generated one is also null until
    /// `GeneratedMaps` has filled it in.
    HostedMapPtr hostedMap = {};
    std::vector<Problem> problems = {};
    bool offered = false; ///< It is in the rotation.
    /// The checker has yet to look at it. That is far slower than reading it, so a server does it in the background.
    bool awaitsValidation = false;

    /// Adds the problems that the checker finds. Throws DiagnosticError if `progress` cancels it.
    void validate(const Progress& progress = {});
    bool hasErrors() const { return std::ranges::any_of(problems, &Problem::error); }
    bool isUnreadable() const { return !hostedMap && !problems.empty(); }
    /// Returns why the map cannot be read.
    Diagnostic readError() const;
};

/// Reads an upload without touching any file that it names, because a stranger may have made it.
Result<OpenedMap> openUploadedMap(const QByteArray& bytes);
/// Reads a map, and refuses it if it uses anything from outside `folder`, by a path or a link. Every guest can download
/// what a server hosts.
Result<OpenedMap> openMapWithin(const QString& folder, const QString& path, const OpenOptions& options);
/// Makes a map ready for hosting with the host's `overrides`. It does not validate it.
LibraryMap makeLibraryMap(const QString& name, LibraryMap::Source source, const Result<OpenedMap>& opened,
                          const PlayOptions& overrides);

} // namespace fuseyard
