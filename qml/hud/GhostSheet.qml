pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The best times on a course, of which the player chooses one to race against.
Sheet {
    id: sheet

    required property GameRunner runner
    readonly property GhostControl ghosts: runner.ghosts
    readonly property var times: Array.from(ghosts.times.all)

    title: qsTr("Best times")
    sheetWidth: 560
    onBack: runner.overlay = GameRunner.NoOverlay

    Hint {
        width: parent.width
        text: sheet.times.length > 0 ? qsTr("Choose a time to race against its ghost.")
                                     : qsTr("Nobody has finished this version of the course yet. Your best run becomes a ghost.")
    }
    ScrollColumn {
        id: list

        width: parent.width
        height: Math.min(contentHeight, sheet.height - 260)
        spacing: 4

        Repeater {
            model: sheet.ghosts.times

            Button {
                required property var record

                width: list.rowWidth
                widestText: width - 2 * horizontalPadding
                text: record.place + ".   " + record.time + "   " + record.name + (record.own ? "   " + qsTr("(run here)") : "")
                alignLeft: true
                small: true
                selected: record.chosen
                onClicked: sheet.ghosts.choose(record.id)
            }
        }
        Button {
            width: list.rowWidth
            text: qsTr("No ghost")
            alignLeft: true
            small: true
            focus: true
            selected: !sheet.times.some(time => time.chosen)
            onClicked: sheet.ghosts.choose("")
        }
    }
    Row {
        topPadding: 6
        spacing: 8

        Button {
            text: qsTr("Open a friend's ghost...")
            iconName: "open"
            onClicked: sheet.ghosts.importRequested()
        }
        Button {
            enabled: sheet.times.some(time => time.own)
            whyDisabled: qsTr("Finish the course first.")
            text: qsTr("Save my ghost...")
            iconName: "save"
            onClicked: sheet.ghosts.exportOwn()
        }
    }
}
