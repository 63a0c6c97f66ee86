import QtQuick
import Fuseyard

// A server's leaderboards, and the actions on the player's own account there.
Sheet {
    id: sheet

    required property JoinController join
    required property var modes
    readonly property ProfileController profile: join.profile
    property int mode: 0

    function changePassword(values: var): void {
        if (values.fresh === values.again)
            profile.changePassword(values.password, values.fresh)
        else
            dialog.finish(qsTr("The two new passwords differ."))
    }

    title: qsTr("Leaderboard")
    sheetWidth: 680
    onModeChanged: profile.showMode(modes[mode].name)
    Component.onCompleted: profile.showMode(modes[mode].name)

    SegmentedControl {
        labels: sheet.modes.map(each => each.label)
        current: sheet.mode
        small: true
        onPicked: index => sheet.mode = index
    }
    LeaderboardTable {
        width: parent.width
        height: Math.min(340, sheet.height - 260)
        race: sheet.modes[sheet.mode].race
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
