#pragma once

#include "gamecore/formats/json/json.h"

namespace fuseyard::ldtk {

/// One level of a project that is being saved.
struct LevelText {
    QByteArray text;
    Json node;         ///< `text`, parsed.
    QString path = {}; ///< That of its own file, if it has one.
    int edited = -1;   ///< Its index in the map that is being saved, or -1 if that lacks it.
    int saved = -1;    ///< Its index in the map that the project's files hold so far.
};

} // namespace fuseyard::ldtk
