#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

namespace fuseyard::bombeirb {

/// Says where the player begins, and on which line of the campaign file that is written.
struct Start {
    int level = 0;
    Cell cell;
    int line = 0;
};

/// The short text file that names a campaign's levels.
struct CampaignFile {
    int levelCount = 0;
    std::optional<Start> start;
    QString prefix;
};

/// Returns whether the text begins like a campaign file, even a damaged one.
bool looksLikeCampaign(const std::vector<TextLine>& lines);

/// `looksLikeCampaign` must be true for the beginning of the file. Throws DiagnosticError.
CampaignFile readCampaignFile(const std::vector<TextLine>& lines);

/// Returns the paths of the levels of the campaign file at `path`, in order. Throws DiagnosticError if one is missing.
QStringList findLevelFiles(const CampaignFile& campaign, const QString& path, Warnings& warnings);

} // namespace fuseyard::bombeirb
