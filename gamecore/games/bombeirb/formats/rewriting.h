#pragma once

#include "gamecore/games/bombeirb/formats/campaign_file.h"

/// New contents for files that exist, in their own spelling and encoding. Without `old`, as specified.
namespace fuseyard::bombeirb {

/// While the size is the same, no byte changes but those of the changed cells.
QByteArray levelBytes(const TileGrid& cells, const QByteArray& old);

/// `campaign.start` is left out where the old file has none.
QByteArray campaignBytes(const CampaignFile& campaign, const QByteArray& old);

} // namespace fuseyard::bombeirb
