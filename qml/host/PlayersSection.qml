import QtQuick
import Fuseyard

// The players who are online, with the actions to kick, mute or ban them.
Section {
    id: section

    function toggleMute(person: var): void {
        if (person.muted)
            host.run("unmute", {target: person.name})
        else
            dialogs.restrict("mute", person)
    }

    searchHint: qsTr("Name, role or address")
    exports: true

    Table {
        anchors.fill: parent
        records: section.dashboard.online
        search: section.search
        searchKeys: ["name", "role", "address"]
        emptyText: qsTr("Nobody is online.")
        columns: Array.from([
            {key: "name", label: qsTr("Name")},
            {key: "role", label: qsTr("Role"), width: 130},
            {key: "address", label: qsTr("Address"), width: 210},
            {key: "match", label: qsTr("Match"), width: 60, rigid: true},
            {key: "ping", label: qsTr("Ping"), width: 45, rigid: true}
        ]).filter(column => section.width > 800 || column.key !== "address")
        actionsWidth: 265
        actionsEnabled: section.host.reachable
        actions: [
            {label: person => person.muted ? qsTr("Unmute") : qsTr("Mute"), run: person => section.toggleMute(person)},
            {label: () => qsTr("Seat"), run: person => section.dialogs.seat(person)},
            {label: () => qsTr("Kick"), run: person => section.dialogs.kick(person)},
            {label: () => qsTr("Ban"), run: person => section.dialogs.restrict("ban", person)}
        ]
    }
}
