pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// What was said, over a field to say more.
Item {
    id: box

    required property JoinController join
    property alias placeholderText: line.placeholderText
    property alias typing: line.focus

    signal said()

    Rectangle {
        anchors { fill: parent; bottomMargin: line.height + 6 }
        radius: Theme.radius
        color: Theme.well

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
                height: words.height

                Label {
                    id: speaker
                    text: entry.record.from === "" ? qsTr("Announcement") : entry.record.from
                    color: entry.record.from === "" ? Theme.good : Theme.accent
                    font.italic: entry.record.from === ""
                    font.pixelSize: 13
                    font.bold: true
                }
                Label {
                    id: words
                    x: speaker.width + 6
                    width: entry.width - x
                    text: entry.record.text
                    font.pixelSize: 13
                    wrapMode: Text.Wrap
                }
            }
        }
    }
    Field {
        id: line
        objectName: "chat"
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        maximumLength: 200
        placeholderText: qsTr("Say something")
        onAccepted: {
            box.join.say(text)
            clear()
            box.said()
        }
    }
}
