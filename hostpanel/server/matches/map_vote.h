#pragma once

#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/matches/roster.h"

namespace fuseyard {

/// The vote on what is played next. The votes themselves are in the roster's members, where everyone can see them.
class MapVote {
public:
    static constexpr std::size_t maxChoices = 4;

    /// The first of the `choices` is a rematch in `rematchMode`.
    MapVote(std::vector<HostedMapPtr> choices, QString rematchMode);

    /// Adds the choice to continue the lost game on `played`. It takes the place of the last map if the vote is full.
    void offerToContinue(const HostedMapPtr& played);

    /// `choice` counts from 1, and 0 takes a vote back.
    Result<> cast(Seat& seat, int choice) const;
    void tick(const Roster& roster);

    /// Returns true once every active player of the last game has voted, or twenty seconds after the first vote.
    bool isDecided(const Roster& roster) const;
    /// Returns true if a minute has passed and there is no vote.
    bool isIgnored() const;
    /// Returns true if the choice to continue is offered, and no other has more votes.
    bool favoursContinuing(const Roster& roster) const;
    /// Returns the choice with the most votes. A tie goes to the earlier one.
    MapSelection winner(const Roster& roster) const;

    const std::vector<HostedMapPtr>& choices() const { return m_choices; }
    /// It counts from 1, and is 0 unless that choice is offered.
    int continueChoice() const { return m_continueChoice; }
    /// Returns the time until the vote is decided at the latest, or 0 while nobody has voted.
    int secondsLeft() const;

private:
    std::vector<int> countVotes(const Roster& roster) const;

    std::vector<HostedMapPtr> m_choices;
    QString m_rematchMode;
    int m_continueChoice = 0;
    Tick m_ticksOpen = 0;
    Tick m_ticksWithVotes = 0; ///< It falls back to 0 when the last vote is taken back.
};

} // namespace fuseyard
