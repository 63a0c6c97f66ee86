#pragma once

#include "gamecore/generation/steering.h"

namespace fuseyard::generation {

/// Returns the name of the mode in which a map is played.
QString playedModeOf(const Map& map);

/// Proposes new parts for one level, and rejects the candidates that are worse than the level. Its functions throw
/// DiagnosticError if they are cancelled.
class Reviser {
public:
    /// The arguments must outlive it.
    Reviser(const Map& map, const Steering& steering, const Generator& generator, const Progress& progress);

    const Rating& originalRating() const { return m_rating; }
    int wantedDifficulty() const { return m_steering.difficulty.value_or(m_rating.difficulty()); }
    CellSet cellsToVary(Change change);

    /// `isWanted` is asked before the solver, which takes the longest.
    std::optional<Version> propose(CellSet cells, int difficulty, const Progress& progress,
                                   const std::function<bool(const Version&)>& isWanted);
    /// Returns `cause`, followed by why the candidates failed.
    QString withReason(const QString& cause) const;

private:
    /// Checks a candidate, or its level alone, after removing the pick-ups on the cells that it has cut off.
    ValidationReport checkAndPrune(Map& candidate, const CellSet& cells, bool isAlone, const Progress& progress);
    /// Returns whether `report` has no more problems of any kind than `before`.
    bool isNoWorse(const ValidationReport& report, const ValidationReport& before);
    bool wasSolved(const Progress& progress);

    const Map& m_map;
    const Steering& m_steering;
    const Generator& m_generator;
    Dice m_dice;
    ValidationReport m_report;
    Rating m_rating;
    /// The check of the level by itself, if it is one of several and makes sense alone. That rejects a candidate
    /// sooner.
    std::optional<ValidationReport> m_reportAlone;
    std::optional<bool> m_wasSolved;
    bool m_hasProposed = false;
    QString m_lastRejection;
};

} // namespace fuseyard::generation
