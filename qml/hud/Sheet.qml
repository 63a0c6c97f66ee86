import QtQuick
import Fuseyard

// A dialog panel in the centre of a dimmed background.
NavigableScope {
    id: sheet

    default property alias rows: column.data
    property alias title: title.text
    property int sheetWidth: 340
    property bool closable: true

    Rectangle {
        anchors.fill: parent
        color: "#90131020"

        MouseArea { anchors.fill: parent }
    }
    Rectangle {
        anchors.centerIn: parent
        enabled: !sheet.covered
        width: sheet.sheetWidth
        height: column.height + 44
        radius: 16
        color: Theme.window
        border.color: Theme.hover

        Column {
            id: column
            x: 22
            y: 22
            width: parent.width - 44
            spacing: 8

            Label {
                id: title
                width: parent.width - (sheet.closable ? 100 : 0)
                height: 42
                horizontalAlignment: sheet.closable ? Text.AlignLeft : Text.AlignHCenter
                font.pixelSize: 24
                font.weight: Font.ExtraBold
            }
        }
        Button {
            anchors { right: parent.right; top: parent.top; margins: 22 }
            visible: sheet.closable
            text: qsTr("Back")
            iconName: "back"
            onClicked: sheet.back()
        }
    }
}
