pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// Plans an event: its name, its format, and a map for each round.
Sheet {
    id: sheet

    required property HostController host
    // Each round is {map, mode}, with a map's record and the index of one of its modes. A generated map has no modes.
    property var rounds: []
    property bool showsGenerated: false
    property bool knockout: false
    property bool waitsForHost: false
    property bool submitted: false
    property string error

    function addRound(map: var): void {
        rounds = rounds.concat([{map: map, mode: Math.max(0, map.modes.findIndex(mode => mode.name === map.mode))}])
    }

    function nextMode(index: int): void {
        rounds = rounds.map((round, at) => at === index ? {map: round.map, mode: (round.mode + 1) % round.map.modes.length} : round)
    }

    function courseOf(round: var): string {
        return round.map.modes.length > 0 ? round.map.name + ":" + round.map.modes[round.mode].name : round.map.name
    }

    function submit(): void {
        submitted = true
        host.submit("create-event", {
            name: eventName.text, map: rounds.map(round => courseOf(round)),
            values: {format: knockout ? "knockout" : "league", break: waitsForHost ? "host" : "15"}
        })
    }

    title: qsTr("New event")
    sheetWidth: Math.min(width - 40, 1120)

    Item {
        width: parent.width
        height: Math.min(sheet.height - 140, 540)

        Connections {
            target: sheet.host
            function onRequestFinished(outcome: string): void {
                sheet.error = outcome
                if (sheet.submitted && outcome === "")
                    sheet.back()
                else
                    sheet.submitted = false
            }
        }
        SegmentedControl {
            id: sources
            visible: sheet.host.dashboard.generators.count > 0
            labels: [qsTr("The rotation's maps"), qsTr("Generated maps")]
            current: sheet.showsGenerated ? 1 : 0
            small: true
            onPicked: index => sheet.showsGenerated = index === 1
        }
        MapPicker {
            id: rotationMaps
            anchors { fill: parent; rightMargin: plan.width + 12; topMargin: sources.visible ? sources.height + 8 : 0 }
            visible: !sheet.showsGenerated
            maps: sheet.host.dashboard.offered
            onPicked: record => sheet.addRound(record)
        }
        ScrollColumn {
            id: generated
            anchors.fill: rotationMaps
            visible: sheet.showsGenerated

            GeneratedPicker {
                width: generated.rowWidth
                dashboard: sheet.host.dashboard
                onPicked: (name, title) => sheet.addRound({name: name, title: title, modes: []})
            }
        }
        ScrollColumn {
            id: plan
            anchors { right: parent.right; top: parent.top; bottom: createButton.top; bottomMargin: 8 }
            width: 340
            spacing: 7

            TextField {
                id: eventName
                objectName: "event name"
                width: plan.rowWidth
                maximumLength: 40
                text: qsTr("Game night")
                Accessible.name: qsTr("The event's name")
            }
            SegmentedControl {
                labels: [qsTr("League"), qsTr("Knockout")]
                current: sheet.knockout ? 1 : 0
                small: true
                onPicked: index => sheet.knockout = index === 1
            }
            Hint {
                width: plan.rowWidth
                text: sheet.knockout ? qsTr("The better half of each match goes on, until a final.")
                                     : qsTr("Everyone plays every round, and the points add up.")
            }
            Heading { text: qsTr("The next round begins") }
            SegmentedControl {
                labels: [qsTr("After 15 s"), qsTr("When I start it")]
                current: sheet.waitsForHost ? 1 : 0
                small: true
                onPicked: index => sheet.waitsForHost = index === 1
            }
            Heading { text: qsTr("Rounds") }
            Repeater {
                model: sheet.rounds

                RowLayout {
                    id: round

                    required property var modelData
                    required property int index

                    width: plan.rowWidth

                    Label {
                        Layout.fillWidth: true
                        text: (round.index + 1) + ".  " + round.modelData.map.title
                    }
                    Button {
                        visible: round.modelData.map.modes.length > 0
                        enabled: round.modelData.map.modes.length > 1
                        whyDisabled: qsTr("No other mode suits this map.")
                        text: round.modelData.map.modes[round.modelData.mode]?.label ?? ""
                        small: true
                        onClicked: sheet.nextMode(round.index)
                    }
                    Button {
                        text: qsTr("Remove the round")
                        iconName: "close"
                        showsText: false
                        small: true
                        onClicked: sheet.rounds = sheet.rounds.filter((each, at) => at !== round.index)
                    }
                }
            }
            Hint {
                width: plan.rowWidth
                text: sheet.error || qsTr("Click a map to add a round on it.")
                color: sheet.error ? Theme.bad : Theme.mutedText
            }
        }
        Button {
            id: createButton
            anchors { left: plan.left; right: parent.right; bottom: parent.bottom }
            enabled: sheet.rounds.length > 0 && !sheet.submitted
            whyDisabled: sheet.submitted ? qsTr("The server has not answered yet.") : qsTr("The event has no rounds yet.")
            focus: true
            text: qsTr("Create the event")
            primary: true
            onClicked: sheet.submit()
        }
    }
}
