import QtQuick
import Fuseyard

HistorySection {
    searchHint: qsTr("Who, what or whom")
    emptyText: qsTr("All that you and your moderators do is kept here.")
    columns: [
        {key: "done_at", label: qsTr("When"), width: 170},
        {key: "who", label: qsTr("Who"), width: 150},
        {key: "address", label: qsTr("From"), width: 130},
        {key: "command", label: qsTr("Did"), width: 140},
        {key: "detail", label: qsTr("With")}
    ]
}
