#pragma once

#include "app/play/game_runner.h"
#include "app/play/save_controller.h"
#include "app/shell/shell.h"
#include "hostpanel/panel/big_screen_item.h"
#include "hostpanel/panel/match_preview_item.h"
#include "hostpanel/panel/record_filter_model.h"

#include <QtQml/qqml.h>

/// Each struct here registers one C++ class with QML and qmllint, so the classes themselves need not depend on QML.
namespace fuseyard::qml {

struct AutoSaveType {
    Q_GADGET
    QML_FOREIGN(fuseyard::AutoSave)
    QML_NAMED_ELEMENT(AutoSave)
    QML_UNCREATABLE("")
};

struct ProgressStoreType {
    Q_GADGET
    QML_FOREIGN(fuseyard::ProgressStore)
    QML_NAMED_ELEMENT(ProgressStore)
    QML_UNCREATABLE("")
};

struct GameRunnerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::GameRunner)
    QML_NAMED_ELEMENT(GameRunner)
    QML_UNCREATABLE("")
};

struct GhostControlType {
    Q_GADGET
    QML_FOREIGN(fuseyard::GhostControl)
    QML_NAMED_ELEMENT(GhostControl)
    QML_UNCREATABLE("")
};

struct LoginMemoryType {
    Q_GADGET
    QML_FOREIGN(fuseyard::LoginMemory)
    QML_NAMED_ELEMENT(LoginMemory)
    QML_UNCREATABLE("")
};

struct PlayedMapType {
    Q_GADGET
    QML_FOREIGN(fuseyard::PlayedMap)
    QML_NAMED_ELEMENT(PlayedMap)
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

struct PlayerStorageType {
    Q_GADGET
    QML_FOREIGN(fuseyard::PlayerStorage)
    QML_NAMED_ELEMENT(PlayerStorage)
    QML_UNCREATABLE("")
};

struct LocalMapsType {
    Q_GADGET
    QML_FOREIGN(fuseyard::LocalMaps)
    QML_NAMED_ELEMENT(LocalMaps)
    QML_UNCREATABLE("")
};

struct DailyLevelType {
    Q_GADGET
    QML_FOREIGN(fuseyard::DailyLevel)
    QML_NAMED_ELEMENT(DailyLevel)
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

struct WatchingItemType {
    Q_GADGET
    QML_FOREIGN(fuseyard::WatchingItem)
    QML_ANONYMOUS
};

struct BigScreenItemType {
    Q_GADGET
    QML_FOREIGN(fuseyard::BigScreenItem)
    QML_NAMED_ELEMENT(BigScreenItem)
};

struct MatchPreviewItemType {
    Q_GADGET
    QML_FOREIGN(fuseyard::MatchPreviewItem)
    QML_NAMED_ELEMENT(MatchPreviewItem)
};

struct ProfileControllerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::ProfileController)
    QML_NAMED_ELEMENT(ProfileController)
    QML_UNCREATABLE("")
};

struct RecordFilterModelType {
    Q_GADGET
    QML_FOREIGN(fuseyard::RecordFilterModel)
    QML_NAMED_ELEMENT(RecordFilterModel)
};

struct SaveControllerType {
    Q_GADGET
    QML_FOREIGN(fuseyard::SaveController)
    QML_NAMED_ELEMENT(SaveController)
    QML_UNCREATABLE("")
};

struct ServerBrowserType {
    Q_GADGET
    QML_FOREIGN(fuseyard::ServerBrowser)
    QML_NAMED_ELEMENT(ServerBrowser)
    QML_UNCREATABLE("")
};

struct ShellType {
    Q_GADGET
    QML_FOREIGN(fuseyard::Shell)
    QML_NAMED_ELEMENT(Shell)
    QML_UNCREATABLE("")
};

} // namespace fuseyard::qml
