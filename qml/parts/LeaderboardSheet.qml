import QtQuick
import Fuseyard

// A server's leaderboards, and the actions on the player's own account there.
Sheet {
    id: sheet

    required property JoinController join
    required property var modes
    readonly property ProfileController profile: join.profile

    function changePassword(values: var): void {
        if (values.fresh === values.again)
            profile.changePassword(values.password, values.fresh)
        else
            dialog.finish(qsTr("The two new passwords differ."))
    }

    function forgetLogin(values: var): void {
        join.login.forget(values.everywhere)
        dialog.finish("")
    }

    title: qsTr("Leaderboard")
    sheetWidth: 760
    Component.onCompleted: profile.showMode(filter.mode.name, filter.period)

    LeaderboardFilter {
        id: filter

        readonly property var query: [mode.name, period]

        width: parent.width
        modes: sheet.modes
        onQueryChanged: sheet.profile?.showMode(query[0], query[1])
    }
    LeaderboardTable {
        width: parent.width
        height: Math.min(340, sheet.height - 250 - filter.height)
        race: filter.mode.race
        records: sheet.profile.leaders
    }
    Hint {
        width: parent.width
        text: sheet.profile.summary
    }
    Row {
        visible: sheet.join.registered
        spacing: 8

        Button {
            text: qsTr("Change my password")
            iconName: "lock"
            onClicked: dialog.ask({
                title: text, confirmText: qsTr("Change"), onConfirm: values => sheet.changePassword(values),
                fields: [{key: "password", label: qsTr("Your password"), secret: true},
                         {key: "fresh", label: qsTr("New password"), hint: qsTr("8 characters or more"), secret: true},
                         {key: "again", label: qsTr("Repeat the password"), secret: true}]
            })
        }
        Button {
            text: qsTr("Forget my login...")
            iconName: "quit"
            onClicked: dialog.ask({
                title: qsTr("Forget my login"), confirmText: qsTr("Ask for my password again"), onConfirm: values => sheet.forgetLogin(values),
                note: sheet.join.login.remembered ? qsTr("This computer remembers your login.") : qsTr("This computer does not remember your login."),
                fields: [{key: "everywhere", label: qsTr("Where"), value: !sheet.join.login.remembered,
                          choices: [{label: qsTr("On this computer"), value: false}, {label: qsTr("On every computer"), value: true}]}]
            })
        }
        Button {
            text: qsTr("Delete my account")
            iconName: "remove"
            onClicked: dialog.ask({
                title: text, confirmText: qsTr("Delete permanently"), onConfirm: values => sheet.profile.deleteAccount(values.password),
                note: qsTr("Your totals are deleted too, and anyone can then register your name."),
                fields: [{key: "password", label: qsTr("Your password"), secret: true}]
            })
        }
    }
    Item {
        width: 1
        height: 1

        FormDialog {
            id: dialog
            parent: sheet
        }
        Connections {
            target: sheet.profile

            function onRequestFinished(error: string): void {
                dialog.finish(error)
            }
        }
    }
}
