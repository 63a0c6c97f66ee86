#pragma once

#include "gamecore/formats/bombeirb/level_file.h"
#include "gamecore/map/map.h"

/// The three ways to open Bombeirb files. Each guesses the dialect from the whole folder, and throws Refusal.
namespace fuseyard::bombeirb {

Map readCampaign(const QString& path, const std::vector<TextLine>& lines, Warnings& warnings);
Map readSingleLevel(const QString& path, const std::vector<TextLine>& lines);
/// A folder that holds one campaign file, or one numbered series of levels.
Map readFolder(const QString& path, Warnings& warnings);

} // namespace fuseyard::bombeirb
