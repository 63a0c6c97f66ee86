#pragma once

#include "gamecore/base/diagnostic.h"

#include <QStringList>

namespace fuseyard {

/// What rotation.yaml holds: the order of a server's maps, and which of them players do not get. Maps that it does not
/// name come first, and are offered. The order may also hold names that stand for generated maps.
struct RotationFile {
    QStringList order;
    QStringList withheld;

    /// A missing file counts as one that names no map.
    static Result<RotationFile> read(const QString& path);
    QByteArray toYaml() const;
};

} // namespace fuseyard
