#include "gamecore/analysis/game_analysis.h"

#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/topdown/analysis/topdown_analysis.h"

namespace fuseyard {

const GameAnalysis& analysisOf(const QString& game) {
    static const bombeirb::Analysis ofBombeirb;
    static const platformer::Analysis ofPlatformer;
    static const topdown::Analysis ofTopdown;
    static const std::map<QString, const GameAnalysis*> table{
        {"topdown", &ofTopdown}, {"bombeirb", &ofBombeirb}, {"platformer", &ofPlatformer}};
    return *table.at(game);
}

} // namespace fuseyard
