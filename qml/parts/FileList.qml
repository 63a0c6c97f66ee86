pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// Saved games or recordings, each with a way to open it and to delete it.
Scroller {
    id: list

    required property Library library
    required property RecordModel files
    property string verb
    property alias emptyText: empty.text

    signal opened(path: string)

    spacing: 8

    Label {
        id: empty
        width: list.rowWidth
        visible: list.files.count === 0
        color: Theme.faint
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
                    color: Theme.faint
                    font.pixelSize: 12
                }
            }
            Button {
                text: list.verb
                onClicked: list.opened(row.record.id)
            }
            Button {
                text: labelled ? qsTr("Really delete") : qsTr("Delete")
                glyph: "remove"
                labelled: false
                onActiveFocusChanged: labelled = false
                onClicked: {
                    if (labelled)
                        list.library.remove(row.record.id)
                    else
                        labelled = true
                }
            }
        }
    }
}
