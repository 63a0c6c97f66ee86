pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// A list of saved games or recordings, each with buttons to open and to delete it.
ScrollColumn {
    id: list

    required property PlayerStorage storage
    required property RecordModel files
    property string openText
    property alias emptyText: empty.text

    signal opened(path: string)

    spacing: 8

    Label {
        id: empty
        width: list.rowWidth
        visible: list.files.count === 0
        color: Theme.mutedText
        wrapMode: Text.Wrap
    }
    Repeater {
        model: list.files

        RowLayout {
            id: row

            required property var record

            width: list.rowWidth
            spacing: 8

            ColumnLayout {
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    text: row.record.name
                    font.bold: true
                }
                Label {
                    text: row.record.when
                    color: Theme.mutedText
                    font.pixelSize: 12
                }
            }
            Button {
                text: list.openText
                onClicked: list.opened(row.record.id)
            }
            Button {
                text: showsText ? qsTr("Really delete") : qsTr("Delete")
                iconName: "remove"
                showsText: false
                onActiveFocusChanged: showsText = false
                onClicked: {
                    if (showsText)
                        list.storage.remove(row.record.id)
                    else
                        showsText = true
                }
            }
        }
    }
}
