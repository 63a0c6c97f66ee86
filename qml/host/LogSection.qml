import QtQuick
import Fuseyard

HistorySection {
    id: section

    readonly property var topics: ["", "chat", "players", "matches", "server", "trouble"]
    property int topic: 0

    searchHint: qsTr("Any words")
    emptyText: qsTr("Nothing has happened yet.")
    filter: ({topic: topics[topic]})
    filters: Choice {
        labels: [qsTr("All"), qsTr("Chat"), qsTr("Visits"), qsTr("Play"), qsTr("Server"), qsTr("Trouble")]
        current: section.topic
        small: true
        onPicked: index => section.topic = index
    }
    tools: Button {
        enabled: section.host.running
        text: qsTr("Announce...")
        glyph: "speak"
        labelled: section.width > 1000
        onClicked: section.forms.announce()
    }
    columns: [
        {key: "logged_at", label: qsTr("When"), width: 170},
        {key: "topic", label: qsTr("Topic"), width: 90},
        {key: "text", label: qsTr("What")}
    ]
}
