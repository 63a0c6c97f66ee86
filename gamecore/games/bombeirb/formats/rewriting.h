#pragma once

#include "gamecore/games/bombeirb/formats/campaign_file.h"

/// Produces the new content of a file in the style and the encoding of its `old` content, because each project's
/// program reads only its own style. If `old` is empty, the style is the specification's.
namespace fuseyard::bombeirb {

/// While the size is the same, no byte changes but those of the changed cells.
QByteArray levelBytes(const TileGrid& cells, const QByteArray& old);

/// `campaign.start` is left out where the old file has none.
QByteArray campaignBytes(const CampaignFile& campaign, const QByteArray& old);

} // namespace fuseyard::bombeirb
