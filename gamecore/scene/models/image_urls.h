#pragma once

#include <QString>

/// The URLs under which QML finds pictures. The window registers the image providers that answer them.
namespace fuseyard {

/// `name` has the form SHEET/ANIMATION.
inline QString artUrl(const QString& name) {
    return "image://art/" + name;
}

inline QString portraitUrl(const QString& game, const QString& character) {
    return artUrl(game + '/' + character + "/portrait");
}

inline QString thumbnailUrl(const QString& mapId) {
    return "image://map/" + mapId;
}

} // namespace fuseyard
