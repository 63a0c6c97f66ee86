import QtQuick
import Fuseyard

Section {
    id: section

    searchHint: qsTr("Name, address or reason")
    exports: true
    tools: [
        Button {
            text: qsTr("Mute...")
            onClicked: section.forms.restrict("mute", null)
        },
        Button {
            text: qsTr("Ban...")
            glyph: "ban"
            onClicked: section.forms.restrict("ban", null)
        }
    ]

    Table {
        anchors.fill: parent
        records: section.dashboard.rows
        search: section.search
        searched: ["kind", "target", "reason", "by"]
        emptyText: qsTr("Nobody is banned or muted.")
        columns: [
            {key: "kind", label: qsTr("Kind"), width: 60},
            {key: "target", label: qsTr("Whom"), width: 220},
            {key: "reason", label: qsTr("Reason")},
            {key: "by", label: qsTr("By"), width: 130},
            {key: "ends_at", label: qsTr("Ends"), width: 170}
        ]
        actionsWidth: 90
        actions: [{label: ban => ban.kind === "ban" ? qsTr("Unban") : qsTr("Unmute"),
                   run: ban => section.host.run("un" + ban.kind, {target: ban.target})}]
    }
}
