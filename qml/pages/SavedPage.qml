import QtQuick
import QtQuick.Layouts
import Fuseyard

// Lists the player's saved games and recordings.
MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Saves and recordings")
    onBack: shell.screen = Shell.Start
    tools: Button {
        text: qsTr("Open a file...")
        iconName: "open"
        onClicked: page.shell.openRequested("")
    }

    GridLayout {
        anchors.fill: parent
        columns: 2
        columnSpacing: 32

        Heading { text: qsTr("Saved games") }
        Heading { text: qsTr("Recordings") }
        FileList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            storage: page.shell.storage
            files: storage.saves
            openText: qsTr("Load")
            emptyText: qsTr("There are no saved games yet. In a game, press F6 to save, or save under a name from the menu (Esc).")
            onOpened: path => page.shell.openRequested(path)
        }
        FileList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            storage: page.shell.storage
            files: storage.recordings
            openText: qsTr("Watch")
            emptyText: qsTr("None yet. During or after any game, choose \"Save the recording\" in its menu.")
            onOpened: path => page.shell.openRequested(path)
        }
    }
}
