import QtQuick
import Fuseyard

Section {
    id: section

    searchHint: qsTr("Name, role or address")
    exports: true

    Table {
        anchors.fill: parent
        records: section.dashboard.online
        search: section.search
        searched: ["name", "role", "address"]
        emptyText: qsTr("Nobody is online.")
        columns: [
            {key: "name", label: qsTr("Name")},
            {key: "role", label: qsTr("Role"), width: 150},
            {key: "address", label: qsTr("Address"), width: 210},
            {key: "match", label: qsTr("Match"), width: 80},
            {key: "ping", label: qsTr("Ping, ms"), width: 90}
        ]
        actionsWidth: 200
        actions: [
            {label: () => qsTr("Kick"), run: person => section.forms.kick(person)},
            {label: person => person.muted ? "" : qsTr("Mute"), run: person => section.forms.restrict("mute", person)},
            {label: () => qsTr("Ban"), run: person => section.forms.restrict("ban", person)}
        ]
    }
}
