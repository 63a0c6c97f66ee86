import QtQuick
import QtQuick.Layouts
import Fuseyard

Rectangle {
    id: bar

    required property GameRunner runner

    function clock(seconds: real): string {
        return Math.floor(seconds / 60) + ":" + String(Math.floor(seconds % 60)).padStart(2, "0")
    }

    implicitHeight: 54
    radius: Theme.radius
    color: Theme.window

    RowLayout {
        anchors.fill: parent
        anchors.margins: 8
        spacing: 10

        Button {
            focusPolicy: Qt.NoFocus
            text: bar.runner.pace.paused ? qsTr("Play") : qsTr("Pause")
            glyph: bar.runner.pace.paused ? "play" : "pause"
            labelled: false
            primary: true
            onClicked: bar.runner.pace.paused = !bar.runner.pace.paused
        }
        Label {
            Layout.preferredWidth: 104
            text: bar.clock(bar.runner.pace.position) + " / " + bar.clock(bar.runner.pace.length)
        }
        Slider {
            Layout.fillWidth: true
            focusPolicy: Qt.NoFocus
            to: bar.runner.pace.length
            Accessible.name: qsTr("Position")
            // By quarter seconds, so that the HUD is not drawn anew in every frame.
            value: Math.ceil(bar.runner.pace.position * 4) / 4
            onMoved: bar.runner.pace.position = value
        }
        Button {
            Layout.preferredWidth: 130
            focusPolicy: Qt.NoFocus
            text: qsTr("Speed %1×").arg(bar.runner.pace.speed)
            onClicked: bar.runner.pace.speed = bar.runner.pace.speed >= 8 ? 0.25 : bar.runner.pace.speed * 2
        }
        Button {
            focusPolicy: Qt.NoFocus
            text: qsTr("Menu")
            onClicked: bar.runner.overlay = GameRunner.Menu
        }
    }
}
