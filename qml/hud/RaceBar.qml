pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// How far the racers and the ghost have come, and the player's splits against the ghost.
HudPanel {
    id: bar

    required property GameRunner runner
    readonly property var rival: runner.ghosts.rival

    Column {
        width: 316
        spacing: 2

        Item {
            id: track

            width: parent.width - 14
            height: 14

            Rectangle {
                y: 5
                width: track.width + 14
                height: 4
                radius: 2
                color: "#60fff4dc"
            }
            Rectangle {
                x: Math.round(track.width * (bar.rival.progress ?? 0) / 100)
                width: 14
                height: 14
                visible: bar.rival.name !== undefined
                radius: 7
                color: "transparent"
                border { width: 2; color: Theme.cream }
            }
            Repeater {
                model: bar.visible ? bar.runner.hud.ranking : null

                Rectangle {
                    required property var record

                    x: Math.round(track.width * record.progress / 100 + 7 - width / 2)
                    y: 7 - height / 2
                    z: record.mine ? 1 : 0
                    width: record.mine ? 14 : 8
                    height: width
                    radius: width / 2
                    color: record.colour
                }
            }
        }
        Row {
            visible: bar.rival.name !== undefined
            spacing: 8

            HudText {
                width: Math.min(implicitWidth, 220)
                text: qsTr("Ghost %1 · %2").arg(bar.rival.time ?? "").arg(bar.rival.name ?? "")
                font.pixelSize: 12
            }
            Repeater {
                model: bar.runner.ghosts.splits

                HudText {
                    required property var record

                    text: record.difference
                    color: record.ahead ? Theme.ahead : Theme.alarm
                    font.pixelSize: 12
                }
            }
        }
    }
}
