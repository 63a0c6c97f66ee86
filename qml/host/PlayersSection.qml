import QtQuick
import Fuseyard

// The players who are online, with the actions to kick, mute or ban them.
Section {
    id: section

    searchHint: qsTr("Name, role or address")
    exports: true

    Table {
        anchors.fill: parent
        records: section.dashboard.online
        search: section.search
        searchKeys: ["name", "role", "address"]
        emptyText: qsTr("Nobody is online.")
        columns: [
            {key: "name", label: qsTr("Name")},
            {key: "role", label: qsTr("Role"), width: 130},
            {key: "address", label: qsTr("Address"), width: section.width > 800 ? 210 : 120},
            {key: "match", label: qsTr("Match"), width: 65},
            {key: "ping", label: qsTr("Ping"), width: 55}
        ]
        actionsWidth: 250
        actionsEnabled: section.host.reachable
        actions: [
            {label: () => qsTr("Seat"), run: person => section.dialogs.seat(person)},
            {label: () => qsTr("Kick"), run: person => section.dialogs.kick(person)},
            {label: person => person.muted ? "" : qsTr("Mute"), run: person => section.dialogs.restrict("mute", person)},
            {label: () => qsTr("Ban"), run: person => section.dialogs.restrict("ban", person)}
        ]
    }
}
