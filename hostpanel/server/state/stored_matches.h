#pragma once

#include "gamecore/analysis/bots.h"
#include "hostpanel/server/matches/match_options.h"

namespace fuseyard {

/// What it takes to open one of the host's matches again.
struct StoredMatch {
    protocol::MatchId id = 0;
    QString map;
    QString mode;
    MatchSetup setup;
    bool cheats = false;
    QString password;
    int bots = 0;
    Strength strength = Strength::Normal;

    bool operator==(const StoredMatch&) const = default;
};

/// These two write and read matches.yaml.
QByteArray writeStoredMatches(const std::vector<StoredMatch>& matches);
Result<std::vector<StoredMatch>> readStoredMatches(const QString& path);

} // namespace fuseyard
