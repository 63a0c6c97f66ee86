#include "app/play/briefing.h"

#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/mode.h"

namespace fuseyard {
namespace {

/// The map's words describe its own mode, and a match may be played in another.
QString mapsTextOr(const Content& content, const char* key, qsizetype longest, const char* usual) {
    const bool isOwnMode = content.source.mode.isEmpty() || content.source.mode == content.mode->name;
    const QString text = propertyOf(content.map.properties, key).left(longest).simplified();
    return isOwnMode && !text.isEmpty() ? text : translated(usual);
}

} // namespace

QString modeTitleOf(const Content& content) {
    return mapsTextOr(content, "mode-title", 40, content.mode->label);
}

QString goalTextOf(const Content& content) {
    return mapsTextOr(content, "goal-text", 300, content.mode->goal);
}

} // namespace fuseyard
