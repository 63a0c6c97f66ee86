#pragma once

#include "app/play/game_runner.h"
#include "app/shell/shell.h"
#include "hostpanel/panel/miniature.h"
#include "hostpanel/panel/record_view.h"

#include <QtQml/qqml.h>

/// Makes the C++ models known to QML and qmllint, so that they themselves need not know of QML.
namespace fuseyard::qml {

struct GameRunnerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::GameRunner)
    QML_NAMED_ELEMENT(GameRunner)
    QML_UNCREATABLE("")
};

struct HostControllerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::HostController)
    QML_NAMED_ELEMENT(HostController)
    QML_UNCREATABLE("")
};

struct HudType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Hud)
    QML_NAMED_ELEMENT(Hud)
    QML_UNCREATABLE("")
};

struct JoinControllerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::JoinController)
    QML_NAMED_ELEMENT(JoinController)
    QML_UNCREATABLE("")
};

struct LibraryType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Library)
    QML_NAMED_ELEMENT(Library)
    QML_UNCREATABLE("")
};

struct MapShelfType {
    Q_GADGET
    QML_FOREIGN(fuseyard::MapShelf)
    QML_NAMED_ELEMENT(MapShelf)
    QML_UNCREATABLE("")
};

struct PlaybackControlType {
    Q_GADGET
    QML_FOREIGN(fuseyard::PlaybackControl)
    QML_NAMED_ELEMENT(PlaybackControl)
    QML_UNCREATABLE("")
};

struct PreferencesType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Preferences)
    QML_NAMED_ELEMENT(Preferences)
    QML_UNCREATABLE("")
};

struct RecordModelType {
    Q_GADGET
    QML_FOREIGN(fuseyard::RecordModel)
    QML_NAMED_ELEMENT(RecordModel)
    QML_UNCREATABLE("")
};

struct DashboardType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Dashboard)
    QML_NAMED_ELEMENT(Dashboard)
    QML_UNCREATABLE("")
};

struct MatchPreviewsType {
    Q_GADGET
    QML_FOREIGN(fuseyard::MatchPreviews)
    QML_NAMED_ELEMENT(MatchPreviews)
    QML_UNCREATABLE("")
};

struct MiniatureType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Miniature)
    QML_NAMED_ELEMENT(Miniature)
};

struct ProfileControllerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::ProfileController)
    QML_NAMED_ELEMENT(ProfileController)
    QML_UNCREATABLE("")
};

struct RecordViewType {
    Q_GADGET
    QML_FOREIGN(fuseyard::RecordView)
    QML_NAMED_ELEMENT(RecordView)
};

struct ShellType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Shell)
    QML_NAMED_ELEMENT(Shell)
    QML_UNCREATABLE("")
};

} // namespace fuseyard::qml
