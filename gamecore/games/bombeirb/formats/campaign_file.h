#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

namespace fuseyard::bombeirb {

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

/// Whether the text begins like a campaign file, sound or broken.
bool looksLikeCampaign(const std::vector<TextLine>& lines);

/// Throws DiagnosticError.
CampaignFile readCampaignFile(const std::vector<TextLine>& lines);

/// The paths of the levels of the campaign file at `path`, in order. Throws DiagnosticError when one is missing.
QStringList findLevelFiles(const CampaignFile& campaign, const QString& path, Warnings& warnings);

} // namespace fuseyard::bombeirb
