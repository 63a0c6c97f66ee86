import QtQuick
import Fuseyard

// The bans and mutes that are in force.
Section {
    id: section

    searchHint: qsTr("Name, address or reason")
    exports: true
    tools: [
        Button {
            text: qsTr("Mute...")
            onClicked: section.dialogs.restrict("mute", null)
        },
        Button {
            text: qsTr("Ban...")
            iconName: "ban"
            onClicked: section.dialogs.restrict("ban", null)
        }
    ]

    Table {
        anchors.fill: parent
        records: section.dashboard.rows
        search: section.search
        searchKeys: ["kind", "target", "reason", "by"]
        emptyText: qsTr("Nobody is banned or muted.")
        columns: [
            {key: "kind", label: qsTr("Kind"), width: 60},
            {key: "target", label: qsTr("Target"), width: 220},
            {key: "reason", label: qsTr("Reason")},
            {key: "by", label: qsTr("By"), width: 130},
            {key: "ends_at", label: qsTr("Ends"), width: 165, rigid: true}
        ]
        actionsWidth: 90
        actionsEnabled: section.host.reachable
        actions: [{label: ban => ban.kind === "ban" ? qsTr("Unban") : qsTr("Unmute"),
                   run: ban => section.host.run("un" + ban.kind, {target: ban.target})}]
    }
}
