#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/games/bombeirb/formats/level_file.h"

/// The three ways to open Bombeirb files. Where no path is passed, it is `opened.place.path`. Each guesses the dialect
/// from the whole folder, and throws DiagnosticError.
namespace fuseyard::bombeirb {

void readCampaign(const QString& path, const std::vector<TextLine>& lines, const OpenOptions& options,
                  OpenedMap& opened);
void readSingleLevel(const QByteArray& bytes, const OpenOptions& options, OpenedMap& opened);
void readFolder(const OpenOptions& options, OpenedMap& opened);

/// Returns the campaign files in a folder, and the numbered series of levels that none of them names, such as "easy_N".
QStringList campaignsIn(const QString& folder);

} // namespace fuseyard::bombeirb
