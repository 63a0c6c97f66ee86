import QtQuick
import Fuseyard

Sheet {
    id: menu

    required property GameRunner runner

    component Entry: Button {
        width: 296
        leading: true
    }

    title: runner.kind === GameRunner.Online ? qsTr("The match goes on") : qsTr("Paused")
    closable: false
    onBack: runner.overlay = GameRunner.NoOverlay

    Entry {
        text: qsTr("Resume")
        glyph: "play"
        primary: true
        focus: true
        onClicked: menu.back()
    }
    Entry {
        visible: menu.runner.hasCareer
        text: qsTr("Skills")
        glyph: "up"
        onClicked: menu.runner.overlay = GameRunner.CareerSheet
    }
    Entry {
        visible: menu.runner.runsHere
        text: qsTr("Start again")
        glyph: "undo"
        onClicked: menu.runner.restart()
    }
    Entry {
        visible: menu.runner.runsHere
        text: qsTr("Save or load")
        glyph: "save"
        onClicked: menu.runner.overlay = GameRunner.Saves
    }
    Entry {
        visible: menu.runner.kind !== GameRunner.Watching
        text: qsTr("Save the recording")
        glyph: "record"
        onClicked: menu.runner.saveRecording()
    }
    Entry {
        text: qsTr("Goal and keys")
        glyph: "help"
        onClicked: menu.runner.overlay = GameRunner.Help
    }
    Entry {
        text: qsTr("Settings")
        glyph: "sliders"
        onClicked: menu.runner.overlay = GameRunner.Settings
    }
    Entry {
        text: menu.runner.kind === GameRunner.Playtest ? qsTr("Back to the editor") : qsTr("Leave")
        glyph: "quit"
        onClicked: menu.runner.leaveRequested()
    }
}
