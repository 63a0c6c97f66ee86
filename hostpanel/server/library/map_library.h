#pragma once

#include "hostpanel/server/library/library_map.h"

#include <QDateTime>
#include <QFileInfo>

namespace fuseyard {

struct RotationFile;

/// All the maps that a server has, and which of them are in its rotation. Nearly every function reads or writes files.
/// It never changes the host's folder of maps, because uploads have a folder of their own.
class MapLibrary {
public:
    /// Whether an upload goes into the rotation.
    enum class Offering : std::uint8_t { Withhold, UnlessFaulty, AsBefore };

    MapLibrary(const QString& dataFolder, QString mapsFolder, OpenOptions opening);

    /// Returns the maps in the order of the rotation, and last those that cannot be read. Of two maps with one name,
    /// the newer file counts. Only a map that was just added has been validated.
    Result<std::vector<LibraryMap>> scan();
    /// Makes the next scan read every file again.
    void clearCache() { m_cache.clear(); }
    const PlayOptions& overrides() const { return m_overrides; }
    void setOverrides(const PlayOptions& overrides);

    static QString fileNameOfUpload(const QString& name);
    static Result<> checkUploadName(const QString& name);
    /// Stores an upload, in place of any with the same name.
    Result<> add(const QString& name, const QByteArray& packed, Offering offering);
    Result<> remove(const QString& name);
    /// Offering a name that stands for generated maps adds it to the library, at the end of the rotation.
    Result<> setOffered(const QString& name, bool offered);
    /// `place` counts from 0.
    Result<> move(const QString& name, int place);

private:
    /// A map as it was read when its file had that time.
    struct Cached {
        QDateTime modified;
        LibraryMap map;
    };
    /// What an edit does about a name that the library lacks.
    enum class IfMissing : std::uint8_t { Fail, AddGenerated };
    using RotationEdit = std::function<Result<>(const LibraryMap&, RotationFile&)>;

    /// A file or a folder that should hold a map.
    struct Candidate {
        QString name;
        LibraryMap::Source source = LibraryMap::Folder;
        QString path;
        QDateTime modified = {};
    };

    std::vector<Candidate> findHostsMaps() const;
    std::vector<LibraryMap> readAll();
    void updateCache(std::span<const Candidate> candidates);
    Result<OpenedMap> open(LibraryMap::Source source, const QString& path) const;
    Result<> editRotation(const QString& name, const RotationEdit& edit, IfMissing ifMissing = IfMissing::Fail);
    QString uploadPath(const QString& name) const;

    QString m_rotationPath;
    QString m_uploadsFolder;
    QString m_mapsFolder;
    OpenOptions m_opening;
    PlayOptions m_overrides;
    std::map<QString, Cached> m_cache; ///< The keys are paths.
};

} // namespace fuseyard
