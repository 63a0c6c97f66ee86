#include "gamecore/analysis/game_analysis.h"

#include "gamecore/analysis/bombeirb/bombeirb_analysis.h"
#include "gamecore/analysis/platformer/platformer_analysis.h"

namespace fuseyard {

const GameAnalysis& analysisOf(const QString& game) {
    static const bombeirb::Analysis ofBombeirb;
    static const platformer::Analysis ofPlatformer;
    static const std::map<QString, const GameAnalysis*> table{{"bombeirb", &ofBombeirb}, {"platformer", &ofPlatformer}};
    return *table.at(game);
}

} // namespace fuseyard
