pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The server's event: what it is doing, its standings, and the host's controls.
Section {
    id: section

    readonly property var event: dashboard.answer
    readonly property string stage: event.stage ?? "none"
    readonly property bool isUnfinished: stage !== "none" && stage !== "finished"

    exports: stage !== "none"
    tools: [
        Button {
            visible: section.stage === "lobby" || section.stage === "playing"
            text: qsTr("End the round...")
            onClicked: section.dialogs.endRound()
        },
        Button {
            visible: section.isUnfinished && section.stage !== "ready"
            text: qsTr("End the event...")
            iconName: "stop"
            showsText: section.width > 900
            onClicked: section.dialogs.endEvent()
        },
        Button {
            visible: section.isUnfinished
            text: qsTr("Event settings...")
            iconName: "sliders"
            showsText: section.width > 900
            onClicked: section.dialogs.configureEvent(section.event)
        },
        Button {
            visible: !section.isUnfinished || section.stage === "ready"
            text: qsTr("New event...")
            iconName: "add"
            primary: !section.isUnfinished
            onClicked: planner.active = true
        },
        Button {
            visible: section.isUnfinished && section.stage !== "playing"
            enabled: section.host.running && section.dashboard.playerCount > 0
            whyDisabled: section.host.running ? qsTr("Nobody is online.") : qsTr("The server is not running.")
            text: section.stage === "ready" ? qsTr("Start the event") : qsTr("Start the round now")
            iconName: "play"
            primary: true
            onClicked: section.host.run("start-event", {})
        }
    ]

    Hint {
        width: Math.min(parent.width, 720)
        visible: section.stage === "none"
        text: qsTr("An event runs an evening by itself. You pick a map for each round. Everyone who is online is split over matches of even size, and the points for their places add up to joint standings.")
    }
    Column {
        id: summary
        width: parent.width
        visible: section.stage !== "none"
        spacing: 4

        Label {
            width: summary.width
            text: (section.event.name ?? "") + (section.event.format === "knockout" ? "  ·  " + qsTr("Knockout") : "")
            font.pixelSize: 20
            font.bold: true
        }
        EventStatus {
            width: summary.width
            event: section.event
            isStopped: !section.host.running
        }
        Label {
            width: summary.width
            visible: text !== ""
            text: section.event.obstacle ? qsTr("The event is waiting, because %1").arg(section.event.obstacle) : ""
            color: Theme.bad
            wrapMode: Text.Wrap
        }
        Hint {
            width: summary.width
            text: (section.event.maps ?? []).map((map, index) => (index + 1) + ". " + map.title).join("    ")
        }
    }
    Table {
        anchors { fill: parent; topMargin: summary.height + 8 }
        visible: section.stage !== "none"
        records: section.dashboard.rows
        emptyText: qsTr("Everyone who is online when a round begins takes part.")
        columns: [
            {key: "place", label: qsTr("Place"), width: 70},
            {key: "name", label: qsTr("Name"), width: 240},
            {key: "points", label: qsTr("Points"), width: 80},
            {key: "wins", label: qsTr("Firsts"), width: 70},
            {key: "by_round", label: qsTr("By round")}
        ].concat(section.event.format === "knockout" ? [{key: "out_after", label: qsTr("Out after"), width: 110}] : [])
    }
    Modal {
        id: planner
        parent: section.dialogs.parent
        delegate: EventSheet {
            host: section.host
            onBack: planner.active = false
        }
    }
}
