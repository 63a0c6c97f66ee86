#include "gamecore/rules/briefing.h"

#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/mode.h"

namespace fuseyard {
namespace {

/// The map's words describe its own mode, and a match may be played in another.
QString briefingTextOf(const Content& content, const char* key, qsizetype longest) {
    const bool isOwnMode = content.source.mode.isEmpty() || content.source.mode == content.mode->name;
    return isOwnMode ? propertyOf(content.map.properties, key).left(longest).simplified() : QString();
}

} // namespace

QString ownModeTitleOf(const Content& content) {
    return briefingTextOf(content, "mode-title", 40);
}

QString ownGoalTextOf(const Content& content) {
    return briefingTextOf(content, "goal-text", 300);
}

QString modeTitleOf(const Content& content) {
    const QString own = ownModeTitleOf(content);
    return own.isEmpty() ? translated(content.mode->label) : own;
}

QString goalTextOf(const Content& content) {
    const QString own = ownGoalTextOf(content);
    return own.isEmpty() ? translated(content.mode->goal) : own;
}

} // namespace fuseyard
