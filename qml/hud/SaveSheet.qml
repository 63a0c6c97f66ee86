import QtQuick
import QtQuick.Layouts
import Fuseyard

// Saves the game under a name, or loads a saved one.
Sheet {
    id: sheet

    required property GameRunner runner

    title: qsTr("Save or load")
    sheetWidth: 540
    onBack: runner.overlay = GameRunner.Menu

    RowLayout {
        width: parent.width

        TextField {
            id: name
            objectName: "slot"
            Layout.fillWidth: true
            focus: true
            placeholderText: qsTr("A name for this game")
            maximumLength: sheet.runner.saves.storage.maxNameLength
            onAccepted: sheet.runner.saves.save(text)
        }
        Button {
            enabled: name.text.trim() !== ""
            whyDisabled: qsTr("Type a name first.")
            text: sheet.runner.saves.storage.hasSave(name.text) ? qsTr("Replace") : qsTr("Save")
            iconName: "save"
            primary: true
            onClicked: sheet.runner.saves.save(name.text)
        }
    }
    FileList {
        width: parent.width
        height: 260
        storage: sheet.runner.saves.storage
        files: storage.saves
        openText: qsTr("Load")
        emptyText: qsTr("No saved games yet.")
        onOpened: path => sheet.runner.saves.load(path)
    }
}
