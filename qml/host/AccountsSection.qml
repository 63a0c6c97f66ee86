import QtQuick
import Fuseyard

// The server's accounts, with the actions that change them.
PagedTableSection {
    id: section

    searchHint: qsTr("Name or role")
    emptyText: qsTr("Nobody has registered yet. Players can register on their Join screen.")
    tools: Button {
        visible: section.host.isAdministrator
        text: qsTr("New account...")
        iconName: "add"
        onClicked: section.dialogs.addAccount()
    }
    columns: Array.from([
        {key: "name", label: qsTr("Name")},
        {key: "role", label: qsTr("Role"), width: 110},
        {key: "matches", label: qsTr("Matches"), width: 80, rigid: true},
        {key: "made_at", label: qsTr("Registered"), width: 170}
    ]).filter(column => section.width > 800 || column.key !== "made_at")
    actionsWidth: 370
    actions: [
        {label: account => account.role === "administrator" ? "" : qsTr("Ban"), run: account => section.dialogs.restrict("ban", account)},
        {label: () => section.host.isAdministrator ? qsTr("Role") : "", run: account => section.dialogs.setRole(account)},
        {label: () => section.host.isAdministrator ? qsTr("Password") : "", run: account => section.dialogs.resetPassword(account)},
        {label: () => section.host.isAdministrator ? qsTr("Logins") : "", run: account => section.dialogs.revokeLogins(account)},
        {label: () => section.host.isAdministrator ? qsTr("Delete") : "", run: account => section.dialogs.removeAccount(account)}
    ]
}
