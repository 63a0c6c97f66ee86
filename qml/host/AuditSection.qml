import QtQuick
import Fuseyard

// The record of what administrators and moderators have done.
PagedTableSection {
    searchHint: qsTr("User, command or details")
    emptyText: qsTr("Every action of an administrator or a moderator is recorded here.")
    columns: [
        {key: "done_at", label: qsTr("When"), width: 165, rigid: true},
        {key: "who", label: qsTr("Who"), width: 150},
        {key: "address", label: qsTr("From"), width: 130},
        {key: "command", label: qsTr("Command"), width: 140},
        {key: "detail", label: qsTr("Details")}
    ]
}
