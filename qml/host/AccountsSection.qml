import QtQuick
import Fuseyard

HistorySection {
    id: section

    searchHint: qsTr("Name or role")
    emptyText: qsTr("Nobody has registered yet. Players do so on their join screen.")
    tools: Button {
        visible: section.host.administers
        text: qsTr("New account...")
        glyph: "add"
        onClicked: section.forms.addAccount()
    }
    columns: [
        {key: "name", label: qsTr("Name")},
        {key: "role", label: qsTr("Role"), width: 130},
        {key: "matches", label: qsTr("Matches"), width: 100},
        {key: "made_at", label: qsTr("Registered"), width: 170}
    ]
    actionsWidth: 290
    actions: [
        {label: account => account.role === "administrator" ? "" : qsTr("Ban"), run: account => section.forms.restrict("ban", account)},
        {label: () => section.host.administers ? qsTr("Role") : "", run: account => section.forms.setRole(account)},
        {label: () => section.host.administers ? qsTr("Password") : "", run: account => section.forms.reset(account)},
        {label: () => section.host.administers ? qsTr("Delete") : "", run: account => section.forms.removeAccount(account)}
    ]
}
