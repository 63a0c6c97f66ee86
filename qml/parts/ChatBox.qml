pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The chat's messages, above a field for typing a new one.
Item {
    id: box

    required property JoinController join
    property alias placeholderText: line.placeholderText
    property alias typing: line.focus

    signal sent()

    Rectangle {
        anchors { fill: parent; bottomMargin: line.height + 6 }
        radius: Theme.radius
        color: Theme.base

        ListView {
            anchors { fill: parent; margins: 8 }
            clip: true
            spacing: 2
            verticalLayoutDirection: ListView.BottomToTop
            model: box.join.chat
            delegate: Item {
                id: entry

                required property var record

                width: ListView.view.width
                height: textColumn.height

                Label {
                    id: sender
                    text: entry.record.from === "" ? qsTr("Announcement") : entry.record.from
                    color: entry.record.from === "" ? Theme.good : Theme.accent
                    font.italic: entry.record.from === ""
                    font.pixelSize: 13
                    font.bold: true
                }
                Label {
                    id: textColumn
                    x: sender.width + 6
                    width: entry.width - x
                    text: entry.record.text
                    font.pixelSize: 13
                    wrapMode: Text.Wrap
                }
            }
        }
    }
    TextField {
        id: line
        objectName: "chat"
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        maximumLength: 200
        placeholderText: qsTr("Say something")
        onAccepted: {
            box.join.say(text)
            clear()
            box.sent()
        }
    }
}
