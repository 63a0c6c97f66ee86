import QtQuick
import Fuseyard

// Asks whether this game may take the place of the progress that is saved for its map.
Sheet {
    id: sheet

    required property GameRunner runner
    readonly property var saved: runner.autoSave.savedGame

    title: qsTr("Replace your saved progress?")
    sheetWidth: 520
    closable: false
    onBack: runner.overlay = GameRunner.NoOverlay

    Label {
        width: parent.width
        text: (sheet.saved.level ? qsTr("Another game on this map is saved at level %1, after %2 of play.").arg(sheet.saved.level).arg(sheet.saved.time)
                                 : qsTr("Another game on this map is saved."))
              + " " + qsTr("If you keep it, this game goes on but is not saved automatically.")
        wrapMode: Text.Wrap
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: 10
        spacing: 8

        Button {
            text: qsTr("Keep it")
            primary: true
            focus: true
            onClicked: sheet.back()
        }
        Button {
            text: qsTr("Replace it")
            iconName: "save"
            onClicked: {
                sheet.runner.autoSave.replaceSavedGame()
                sheet.back()
            }
        }
    }
}
