import QtQuick
import Fuseyard

// The server's log and chat, filtered by topic.
PagedTableSection {
    id: section

    readonly property var topics: ["", "chat", "players", "matches", "server", "trouble"]
    property int topic: 0

    searchHint: qsTr("Search the log")
    emptyText: qsTr("Nothing has happened yet.")
    filter: ({topic: topics[topic]})
    filters: SegmentedControl {
        labels: [qsTr("All"), qsTr("Chat"), qsTr("Players"), qsTr("Matches"), qsTr("Server"), qsTr("Trouble")]
        current: section.topic
        small: true
        onPicked: index => section.topic = index
    }
    tools: Button {
        enabled: section.host.running
        whyDisabled: qsTr("The server is not running.")
        text: qsTr("Announce...")
        iconName: "speak"
        showsText: section.width > 1000
        onClicked: section.dialogs.announce()
    }
    columns: [
        {key: "logged_at", label: qsTr("When"), width: 170},
        {key: "topic", label: qsTr("Topic"), width: 90},
        {key: "text", label: qsTr("What")}
    ]
}
