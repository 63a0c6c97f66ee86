import QtQuick
import QtQuick.Layouts
import Fuseyard

// The bar below a replay: what it shows, and the controls for pause, position and speed.
Rectangle {
    id: bar

    required property GameRunner runner

    function clock(seconds: real): string {
        return Math.floor(seconds / 60) + ":" + String(Math.floor(seconds % 60)).padStart(2, "0")
    }

    color: Theme.window

    Label {
        anchors { left: parent.left; right: parent.right; top: parent.top; bottom: controls.top; leftMargin: 12; rightMargin: 12 }
        text: bar.runner.caption
        font.bold: true
        wrapMode: Text.Wrap
        maximumLineCount: 2
        verticalAlignment: Text.AlignVCenter
    }
    RowLayout {
        id: controls

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 8 }
        height: 38
        spacing: 10

        Button {
            focusPolicy: Qt.NoFocus
            text: bar.runner.playback.paused ? qsTr("Play") : qsTr("Pause")
            iconName: bar.runner.playback.paused ? "play" : "pause"
            showsText: false
            primary: true
            onClicked: bar.runner.playback.paused = !bar.runner.playback.paused
        }
        Label {
            Layout.preferredWidth: 104
            text: bar.clock(bar.runner.playback.position) + " / " + bar.clock(bar.runner.playback.length)
        }
        Slider {
            Layout.fillWidth: true
            focusPolicy: Qt.NoFocus
            to: bar.runner.playback.length
            Accessible.name: qsTr("Position")
            // The value moves in quarter seconds, so that the HUD is not redrawn in every frame.
            value: Math.ceil(bar.runner.playback.position * 4) / 4
            onMoved: bar.runner.playback.position = value
        }
        Button {
            Layout.preferredWidth: 130
            focusPolicy: Qt.NoFocus
            text: qsTr("Speed %1×").arg(bar.runner.playback.speed)
            onClicked: bar.runner.playback.speed = bar.runner.playback.speed >= 8 ? 0.25 : bar.runner.playback.speed * 2
        }
        Button {
            focusPolicy: Qt.NoFocus
            text: qsTr("Menu")
            onClicked: bar.runner.overlay = GameRunner.Menu
        }
        Button {
            visible: bar.runner.returnsToEditor
            focusPolicy: Qt.NoFocus
            text: qsTr("Editor  Esc")
            onClicked: bar.runner.leaveRequested()
        }
    }
}
