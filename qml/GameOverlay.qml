import QtQuick
import Fuseyard

// All that lies over the game view.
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
        height: overlay.height / scale
        visible: overlay.runner.overlay !== GameRunner.Results
        runner: overlay.runner
        join: overlay.join
    }

    Loader {
        readonly property var match: overlay.runner.hud.match
        // In the order of GameRunner.Overlay.
        readonly property string sheet: ["", "PauseMenu", "HelpSheet", "SaveSheet", "SettingsSheet", "Results", "ChatSheet",
                                         match.game + "/CareerSheet"][overlay.runner.overlay]

        anchors.fill: parent
        focus: true
        onSheetChanged: {
            const needs = {SettingsSheet: {preferences: overlay.preferences}, Results: {join: overlay.join}, ChatSheet: {join: overlay.join}}
            setSource(sheet === "" ? "" : "hud/" + sheet + ".qml", Object.assign({runner: overlay.runner}, needs[sheet] ?? {}))
        }
    }

    Plate {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 84 }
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

        function onNoticed(text: string): void {
            notice.text = text
            noticeTimer.interval = 1500 + 60 * text.length
            noticeTimer.restart()
        }
    }
}
