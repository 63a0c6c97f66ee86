import QtQuick
import Fuseyard

// A server's leaderboards, and the player's own account there.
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
            prompt.settle(qsTr("The two new passwords differ."))
    }

    title: qsTr("Leaderboard")
    sheetWidth: 680
    onModeChanged: profile.showMode(modes[mode].name)
    Component.onCompleted: profile.showMode(modes[mode].name)

    Choice {
        labels: sheet.modes.map(each => each.label)
        current: sheet.mode
        small: true
        onPicked: index => sheet.mode = index
    }
    Leaders {
        width: parent.width
        height: Math.min(340, sheet.height - 260)
        race: sheet.modes[sheet.mode].race
        records: sheet.profile.leaders
    }
    Hint {
        width: parent.width
        text: sheet.profile.standing
    }
    Row {
        visible: sheet.join.registered
        spacing: 8

        Button {
            text: qsTr("Change my password")
            glyph: "lock"
            onClicked: prompt.ask({
                title: text, verb: qsTr("Change it"), act: values => sheet.changePassword(values),
                fields: [{key: "password", label: qsTr("Your password"), secret: true},
                         {key: "fresh", label: qsTr("The new one"), hint: qsTr("8 characters or more"), secret: true},
                         {key: "again", label: qsTr("Once more"), secret: true}]
            })
        }
        Button {
            text: qsTr("Delete my account")
            glyph: "remove"
            onClicked: prompt.ask({
                title: text, verb: qsTr("Delete it for good"), act: values => sheet.profile.deleteAccount(values.password),
                note: qsTr("Your totals go with it, and anyone may take the name."),
                fields: [{key: "password", label: qsTr("Your password"), secret: true}]
            })
        }
    }
    Item {
        width: 1
        height: 1

        Prompt {
            id: prompt
            parent: sheet
        }
        Connections {
            target: sheet.profile

            function onSettled(error: string): void {
                prompt.settle(error)
            }
        }
    }
}
