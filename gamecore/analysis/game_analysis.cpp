#include "gamecore/analysis/game_analysis.h"

#include "gamecore/base/named_table.h"

namespace fuseyard {
namespace {

NamedTable<GameAnalysis>& analyses() {
    static NamedTable<GameAnalysis> table;
    return table;
}

} // namespace

void registerAnalysis(const QString& game, const GameAnalysis& analysis) {
    analyses().add(game, analysis);
}

const GameAnalysis& analysisOf(const QString& game) {
    return analyses().get(game);
}

} // namespace fuseyard
