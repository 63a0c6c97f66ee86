#pragma once

#include "gamecore/replay/recording.h"

namespace fuseyard {

/// The recordings in a server's data folder, each named by the token of its result.
class Recordings {
public:
    explicit Recordings(const QString& dataFolder) : m_folder(dataFolder + "/recordings") {}

    /// Deletes the oldest to make room. One that is larger than the whole budget is not kept.
    Result<> add(const QString& token, const Recording& recording, qint64 budget) const;
    /// Whatever `token` holds, the path is in the folder.
    QString pathOf(const QString& token) const;
    const QString& folder() const { return m_folder; }
    qint64 bytes() const;

private:
    QString m_folder;
};

} // namespace fuseyard
