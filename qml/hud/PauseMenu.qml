import QtQuick
import Fuseyard

// The menu that Esc opens during a game.
Sheet {
    id: menu

    required property GameRunner runner
    required property JoinController join
    readonly property bool playsTogether: join.playtest !== JoinController.NoPlaytest

    component Entry: Button {
        width: 296
        alignLeft: true
    }

    title: {
        if (playsTogether)
            return qsTr("Playtest together")
        return runner.kind === GameRunner.Online ? qsTr("The match goes on") : qsTr("Paused")
    }
    closable: false
    onBack: runner.overlay = GameRunner.NoOverlay

    Entry {
        text: qsTr("Resume")
        iconName: "play"
        primary: true
        focus: true
        onClicked: menu.back()
    }
    Entry {
        visible: menu.runner.hasCareer
        text: qsTr("Skills")
        iconName: "up"
        onClicked: menu.runner.overlay = GameRunner.CareerSheet
    }
    Entry {
        visible: menu.runner.isLocal
        text: qsTr("Start again")
        iconName: "undo"
        onClicked: menu.runner.restart()
    }
    Entry {
        visible: menu.runner.isLocal
        text: qsTr("Save or load")
        iconName: "save"
        onClicked: menu.runner.overlay = GameRunner.Saves
    }
    Entry {
        visible: menu.runner.kind !== GameRunner.Replay
        text: qsTr("Save the recording")
        iconName: "record"
        onClicked: menu.runner.saves.saveRecording()
    }
    Entry {
        visible: menu.runner.ghosts.isRace
        text: qsTr("Best times and ghosts")
        iconName: "clock"
        onClicked: menu.runner.overlay = GameRunner.Ghosts
    }
    Entry {
        text: qsTr("Goal and keys")
        iconName: "help"
        onClicked: menu.runner.overlay = GameRunner.Help
    }
    Entry {
        text: qsTr("Settings")
        iconName: "sliders"
        onClicked: menu.runner.overlay = GameRunner.Settings
    }
    Entry {
        text: {
            if (menu.join.playtest === JoinController.PlaytestStarter)
                return qsTr("End it for everyone")
            return menu.runner.returnsToEditor || menu.playsTogether ? qsTr("Back to the editor") : qsTr("Leave")
        }
        iconName: "quit"
        onClicked: menu.runner.leaveRequested()
    }
}
