import QtQuick
import Fuseyard

// Everything that lies over the game view: the HUD, the sheet that is open, and the notice line.
Item {
    id: overlay

    required property GameRunner runner
    required property Preferences preferences
    required property JoinController join

    HudLayer {
        // The HUD grows with the window, as the art does.
        scale: Math.max(1, Math.min(overlay.width / 1280, overlay.height / 720))
        transformOrigin: Item.TopLeft
        width: overlay.width / scale
        height: (overlay.height - overlay.runner.barHeight) / scale
        visible: overlay.runner.overlay !== GameRunner.Results
        runner: overlay.runner
        join: overlay.join
    }

    PlaybackBar {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: overlay.runner.barHeight
        visible: overlay.runner.kind === GameRunner.Replay
        runner: overlay.runner
    }
    Loader {
        readonly property var match: overlay.runner.hud.match
        // These are in the order of GameRunner.Overlay.
        readonly property string sheet: ["", "PauseMenu", "HelpSheet", "SaveSheet", "SettingsSheet", "ResultsSheet", "ChatSheet",
                                         match.game + "/CareerSheet", "ProgressSheet", "GhostSheet"][overlay.runner.overlay]

        anchors.fill: parent
        focus: true
        onSheetChanged: {
            const extraProperties = {SettingsSheet: {preferences: overlay.preferences}, PauseMenu: {join: overlay.join},
                                     ResultsSheet: {join: overlay.join}, ChatSheet: {join: overlay.join}}
            setSource(sheet === "" ? "" : "hud/" + sheet + ".qml", Object.assign({runner: overlay.runner}, extraProperties[sheet] ?? {}))
        }
    }

    HudPanel {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom }
        anchors.bottomMargin: overlay.runner.overlay === GameRunner.NoOverlay ? 104 : 2
        visible: noticeTimer.running

        HudText {
            id: notice
            width: Math.min(implicitWidth, overlay.width - 120)
            wrapMode: Text.Wrap
        }
    }
    Timer { id: noticeTimer }
    Connections {
        target: overlay.runner

        function onNoticeRaised(text: string): void {
            notice.text = text
            noticeTimer.interval = 1500 + 60 * text.length
            noticeTimer.restart()
        }
    }
}
