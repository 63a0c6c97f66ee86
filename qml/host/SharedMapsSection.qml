import QtQuick
import Fuseyard

// The maps that designers edit together on this server, and who is in them.
Section {
    id: section

    function unshare(map: var): void {
        dialogs.askAndRun("unshare-map", {map: map.name}, {
            title: qsTr("Stop sharing %1").arg(map.name), confirmText: qsTr("Delete the shared map"),
            note: qsTr("The server deletes it with its history, its notes and its invites. Those who are in it keep a copy in their editors.")
        })
    }

    searchHint: qsTr("Map or designer")
    exports: true

    Table {
        anchors.fill: parent
        records: section.dashboard.rows
        search: section.search
        searchKeys: ["name", "owner", "designers_text"]
        emptyText: qsTr("No map is shared. To share one, choose Edit Together in the editor.")
        columns: [
            {key: "name", label: qsTr("Map"), width: 170},
            {key: "designers", label: qsTr("Who is in it")},
            {key: "owner", label: qsTr("Shared by"), width: 110},
            {key: "shared_at", label: qsTr("Since"), width: 160}
        ]
        actionsWidth: section.host.isAdministrator ? 270 : 0
        actionsEnabled: section.host.reachable
        actions: !section.host.isAdministrator ? [] : [
            {label: () => qsTr("Open"), run: map => section.host.openSharedMap(map.name)},
            {label: () => qsTr("Copy invite"), run: map => section.host.copyMapInvite(map.name)},
            {label: () => qsTr("Delete..."), run: map => section.unshare(map)}
        ]
    }
}
