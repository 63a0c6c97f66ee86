#pragma once

#include "gamecore/replay/recording.h"

namespace fuseyard {

/// The recordings in a server's data folder. Each is named by the token of its result, so the names sort by age.
class Recordings {
public:
    explicit Recordings(const QString& dataFolder) : m_folder(dataFolder + "/recordings") {}

    /// Deletes the oldest to make room. A recording that is larger than the whole budget is not kept.
    Result<> add(const QString& token, const Recording& recording, qint64 budgetBytes) const;
    /// The path is inside the folder, whatever `token` holds.
    QString pathOf(const QString& token) const;
    const QString& folder() const { return m_folder; }
    qint64 totalBytes() const;

private:
    QString m_folder;
};

} // namespace fuseyard
