#pragma once

#include "gamecore/replay/recording.h"
#include "hostpanel/accounts/history.h"
#include "hostpanel/server/library/hosted_map.h"

#include <functional>

namespace fuseyard {

/// What a game that was played leaves behind.
struct Conclusion {
    MatchResult result;
    /// Builds the recording, which is slow and may be done on any thread. It is empty if the game was not recorded.
    std::function<Recording()> recording = {};
};

/// All that a match needs from the server around it. Apart from this and its peers, a match touches nothing that
/// another match can change. The defaults are those of a match that runs alone and keeps nothing.
///
/// Matches on several threads may call it at once.
class MatchHost {
public:
    virtual ~MatchHost() = default;

    /// Returns the maps that could be played next, in the order of the rotation.
    virtual std::vector<HostedMapPtr> rotation() const { return {}; }
    /// Returns true if the server waits for its games to end, so that a lost one must not be continued.
    virtual bool isDraining() const { return false; }
    /// Does slow work, on another thread if ticks must not wait for it.
    virtual void runSlowWork(const std::function<void()>& work) { work(); }
    /// Runs a step of a match that is over its `TimeBudget`, on a thread that no other match waits for.
    virtual void runStepInBackground(const std::function<void()>& step) { step(); }
    /// Returns the progress that an account has stored for a mode.
    virtual Career loadCareer(AccountId /*account*/, const QString& /*mode*/) const { return {}; }
    virtual void saveCareer(AccountId /*account*/, const QString& /*mode*/, const Career& /*career*/) {}
    virtual void reportConclusion(protocol::MatchId /*match*/, const Conclusion& /*conclusion*/) {}
    /// Receives the first few script errors of each game.
    virtual void reportScriptError(protocol::MatchId /*match*/, const Diagnostic& /*error*/) {}
};

} // namespace fuseyard
