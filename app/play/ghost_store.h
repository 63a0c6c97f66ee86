#pragma once

#include "gamecore/replay/ghost.h"

#include <QDir>

namespace fuseyard {

/// The best runs that this computer knows: a folder for each course, with a ghost's file for each runner.
class GhostStore {
public:
    /// Runs that were made here are kept apart, because two computers' players may have one name.
    enum class Source : std::uint8_t { Own, Other };

    /// A runner's best.
    struct Entry {
        Source source = Source::Own;
        Ghost ghost;
    };

    explicit GhostStore(const QString& folder) : m_folder(folder) {}

    /// Returns the fastest first. A file that cannot be read is left out.
    std::vector<Entry> entriesOf(const QString& course) const;
    /// Stores a run, unless its runner has one that is as fast. Returns whether it was stored.
    Result<bool> keepIfBest(const Ghost& ghost, Source source) const;
    bool isEmpty() const { return !m_folder.exists(); }

private:
    QDir folderOf(const QString& course) const;

    QDir m_folder;
};

Result<Ghost> openGhost(const QString& path);

} // namespace fuseyard
