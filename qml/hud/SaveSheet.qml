import QtQuick
import QtQuick.Layouts
import Fuseyard

Sheet {
    id: sheet

    required property GameRunner runner

    title: qsTr("Save or load")
    sheetWidth: 540
    onBack: runner.overlay = GameRunner.Menu

    RowLayout {
        width: parent.width

        Field {
            id: name
            objectName: "slot"
            Layout.fillWidth: true
            focus: true
            placeholderText: qsTr("A name for this game")
            maximumLength: sheet.runner.library.longestName
            onAccepted: sheet.runner.save(text)
        }
        Button {
            enabled: name.text.trim() !== ""
            text: sheet.runner.library.hasSave(name.text) ? qsTr("Replace") : qsTr("Save")
            glyph: "save"
            primary: true
            onClicked: sheet.runner.save(name.text)
        }
    }
    FileList {
        width: parent.width
        height: 260
        library: sheet.runner.library
        files: library.saves
        verb: qsTr("Load")
        emptyText: qsTr("No saved games yet.")
        onOpened: path => sheet.runner.load(path)
    }
}
