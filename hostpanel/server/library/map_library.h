#pragma once

#include "gamecore/formats/map_file.h"
#include "hostpanel/server/library/hosted_map.h"

#include <QDateTime>

namespace fuseyard {

struct LibraryMap {
    enum Source : std::uint8_t { BuiltIn, Folder, Upload };
    struct Problem {
        bool error = false;
        QString message;
    };

    QString name;
    Source source = BuiltIn;
    HostedMapPtr offer = {}; ///< Null for one that cannot be read.
    std::vector<Problem> problems = {};
    bool offered = false;

    bool hasErrors() const { return std::ranges::any_of(problems, &Problem::error); }
};

/// All the maps that a server has, and which of them are in its rotation. Every function reads or writes files.
/// It never changes the host's folder of maps: uploads have a folder of their own.
class MapLibrary {
public:
    enum class Offering : std::uint8_t { Withhold, UnlessFaulty, AsBefore };

    MapLibrary(const QString& dataFolder, QString mapsFolder, OpenOptions opening);

    /// In the order of the rotation. Of two maps with one name, the newer file counts.
    Result<std::vector<LibraryMap>> scan();
    /// The next scan reads every file again.
    void forget() { m_cache.clear(); }
    void setOverrides(const PlayOptions& overrides);

    /// `packed` is a stranger's: it is read without touching any file that it names.
    Result<> add(const QString& name, const QByteArray& packed, Offering offering);
    Result<> remove(const QString& name);
    Result<> setOffered(const QString& name, bool offered);
    /// `place` is from 0.
    Result<> move(const QString& name, int place);

private:
    struct Rotation {
        QStringList order;
        QStringList withheld;
    };

    Result<Rotation> readRotation() const;
    Result<> changeRotation(const QString& name, const std::function<Result<>(const LibraryMap&, Rotation&)>& change);
    static QByteArray textOf(const Rotation& rotation);
    QString uploadPath(const QString& name) const;
    LibraryMap read(const QString& name, LibraryMap::Source source, const QString& path);
    LibraryMap examine(const QString& name, LibraryMap::Source source, const Result<OpenedMap>& opened) const;

    QString m_rotationFile;
    QString m_uploadsFolder;
    QString m_mapsFolder;
    OpenOptions m_opening;
    PlayOptions m_overrides;
    std::map<QString, std::pair<QDateTime, LibraryMap>> m_cache; ///< By path.
};

} // namespace fuseyard
