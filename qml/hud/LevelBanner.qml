import QtQuick
import Fuseyard

// Names the level for a moment when the players have come to it without a title card, as through a door.
HudPanel {
    id: banner

    required property GameRunner runner
    readonly property var level: runner.hud.level
    readonly property int number: level.number ?? 0

    objectName: "levelBanner"
    visible: timer.running && !level.titleCard
    onNumberChanged: timer.restart()
    onLevelChanged: {
        if (level.titleCard)
            Qt.callLater(timer.stop)
    }

    HudText {
        width: Math.min(implicitWidth, 316)
        text: banner.level.name || qsTr("Level %1").arg(banner.number)
        color: Theme.gold
        font.pixelSize: 22

        Timer {
            id: timer
            interval: 2500
        }
        Connections {
            target: banner.runner
            function onStarted(): void { timer.stop() }
        }
    }
}
