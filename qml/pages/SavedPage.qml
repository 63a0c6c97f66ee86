import QtQuick
import QtQuick.Layouts
import Fuseyard

MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Saves and recordings")
    onBack: shell.screen = Shell.Start
    tools: Button {
        text: qsTr("Open a file...")
        glyph: "open"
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
            library: page.shell.library
            files: library.saves
            verb: qsTr("Load")
            emptyText: qsTr("None yet. In a game, F6 saves at once, and the menu (Esc) has named slots.")
            onOpened: path => page.shell.openRequested(path)
        }
        FileList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            library: page.shell.library
            files: library.recordings
            verb: qsTr("Watch")
            emptyText: qsTr("None yet. During or after any game, choose \"Save the recording\" in its menu.")
            onOpened: path => page.shell.openRequested(path)
        }
    }
}
