pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A list of servers, each of which is joined with one click.
Column {
    id: list

    required property RecordModel servers
    property alias title: heading.text
    property alias emptyText: empty.text

    signal picked(address: string)

    spacing: 8

    Heading { id: heading }
    Label {
        id: empty
        width: list.width
        visible: list.servers.count === 0
        color: Theme.mutedText
        wrapMode: Text.Wrap
    }
    Repeater {
        model: list.servers

        Card {
            id: card

            required property var record

            width: list.width
            padding: 10
            text: record.title
            onClicked: list.picked(record.id)
            contentItem: Column {
                Label {
                    width: card.availableWidth
                    text: card.record.title
                    font.bold: true
                }
                Label {
                    width: card.availableWidth
                    text: card.record.subtitle
                    color: Theme.mutedText
                    font.pixelSize: 13
                }
            }
        }
    }
}
