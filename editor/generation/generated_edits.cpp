#include "editor/generation/generated_edits.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/rebase.h"
#include "gamecore/map/identity.h"

namespace fuseyard {

generation::CellSet toCellSet(const QRegion& cells, GridSize level) {
    generation::CellSet set(level);
    for (const QRect& rect : cells)
        set.add(rect);
    return set;
}

bool canAdoptVersionOf(const Document& document, const Map& original) {
    return document.sharing() || document.map() == original;
}

Map broughtUpToDate(Document& document, const Map& original, const Map& version) {
    Q_ASSERT(canAdoptVersionOf(document, original));
    collab::Rebased rebased = collab::rebase({original, version}, document.map());
    if (!rebased.losses.isEmpty())
        emit document.noticeRequested({rebased.losses.join(u'\n'), "generated"});
    return std::move(rebased.map);
}

void adoptVersion(Document& document, const Map& version, const QString& label) {
    Q_ASSERT(!document.inGesture());
    const QString layer = idsOf(document.level().layers).at(document.layerIndex());
    document.change([&](Map& map) { map = version; });
    // The version may have added layers, and what a moved selection covered is no longer there.
    document.setLayerIndex(static_cast<int>(idsOf(document.level().layers).indexOf(layer)));
    Selection selection = document.selection();
    selection.floating.clear();
    document.select(selection);
    document.commit(label);
}

} // namespace fuseyard
