#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

inline constexpr auto ghostSuffix = ".fuseghost";

/// Names one version of a race. It changes with whatever could change a time: the levels, the objects, the scripts and
/// the settings other than those of the match. The map's name and its decoration do not count.
QString courseIdOf(const Content& content);

/// Whether two ways to play one map differ only in settings that leave its course the same.
bool isSameCourse(const PlayOptions& one, const PlayOptions& other);

/// A finished run through a race, which others can race against. It holds places and no inputs, so it outlasts any
/// change of the rules.
struct Ghost {
    /// Where the runner was after one tick.
    struct Sample {
        Tick tick = 0;
        Body body;

        bool operator==(const Sample&) const = default;
    };

    QString course; ///< See `courseIdOf`.
    QString name;
    QString character;
    Tick ticks = 0;            ///< The time of the run.
    std::vector<Sample> track; ///< It is never empty, and its ticks rise.

    bool operator==(const Ghost&) const = default;

    /// Returns the runner's body at that tick, between the two nearest samples.
    Body bodyAt(double tick) const;
};

/// Returns the bytes of a `.fuseghost` file.
QByteArray writeGhost(const Ghost& ghost);
Result<Ghost> readGhost(const QByteArray& bytes);

/// Follows the players of a race, to make a ghost of each who finishes.
class GhostTracker {
public:
    /// Call it for each world of the match, or for each snapshot.
    void add(const World& world);
    /// Returns nothing unless the player has finished, was followed from its start, and nobody has cheated.
    std::optional<Ghost> ghostOf(const World& world, PlayerId player, const QString& course) const;

private:
    std::map<PlayerId, std::vector<Ghost::Sample>> m_tracks;
    Tick m_firstTick = -1;
};

} // namespace fuseyard
