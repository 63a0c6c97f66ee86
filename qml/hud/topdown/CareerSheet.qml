pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// The screen on which a player of the defence mode spends skill points.
Sheet {
    id: sheet

    required property GameRunner runner
    readonly property var seat: runner.hud.seats.first
    readonly property var titles: ({missile: qsTr("Missile"), needle: qsTr("Needle trap"), ice: qsTr("Ice trap")})
    readonly property var effects: ({missile: qsTr("%1 damage in the blast"), needle: qsTr("%1 damage for each hit"), ice: qsTr("Slows monsters to %1% of their speed")})

    title: qsTr("Skills")
    sheetWidth: 560
    onBack: runner.overlay = GameRunner.NoOverlay

    Label {
        width: parent.width
        wrapMode: Text.Wrap
        text: (sheet.seat.experience_to > 0 ? qsTr("You are at level %1, with %2 of the %3 experience points for the next.").arg(sheet.seat.player_level).arg(sheet.seat.experience).arg(sheet.seat.experience_to)
                                         : qsTr("You are at level %1, the highest.").arg(sheet.seat.player_level ?? 1))
              + " " + qsTr("Best score: %1.").arg(Math.max(sheet.seat.best ?? 0, sheet.seat.points ?? 0))
    }
    Heading { text: qsTr("Points to spend: %1").arg(sheet.seat.skill_points ?? 0) }
    Repeater {
        model: sheet.seat.skills ? sheet.seat.skills.length : 0

        RowLayout {
            id: row

            required property int index
            readonly property var skill: sheet.seat.skills[index]

            width: parent ? parent.width : 0
            spacing: 14

            SquareImage {
                side: 44
                source: "image://art/topdown/objects/" + row.skill.name
            }
            Column {
                Layout.fillWidth: true
                spacing: 3

                Label {
                    text: row.skill.price > 0 ? qsTr("%1 (costs %2)").arg(sheet.titles[row.skill.name]).arg(row.skill.price) : sheet.titles[row.skill.name]
                    font.bold: true
                }
                Gauge {
                    share: row.skill.level / 10
                    fill: "#7446dc"
                    text: qsTr("%1 of 10").arg(row.skill.level)
                }
                Label {
                    text: sheet.effects[row.skill.name].arg(row.skill.effect) + (row.skill.level < 10 ? qsTr(" (next level: %1)").arg(row.skill.next_effect) : "")
                    font.pixelSize: 13
                    bottomPadding: 8
                }
            }
            Button {
                enabled: sheet.seat.skill_points > 0 && row.skill.level < 10
                whyDisabled: row.skill.level < 10 ? qsTr("You have no skill points left.") : qsTr("This skill is at its highest.")
                focus: row.index === 0
                text: qsTr("Raise")
                iconName: "up"
                primary: enabled
                Accessible.name: qsTr("Raise %1").arg(sheet.titles[row.skill.name])
                onClicked: sheet.runner.order("raise-" + row.skill.name)
            }
        }
    }
}
