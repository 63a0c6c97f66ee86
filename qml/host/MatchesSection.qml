pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

Section {
    id: section

    readonly property var orders: [
        {label: qsTr("Oldest"), key: ""}, {label: qsTr("Fullest"), key: "count", descending: true},
        {label: qsTr("Map"), key: "title"}, {label: qsTr("Clock"), key: "seconds"}
    ]
    property int order: 0
    // The match whose map is being chosen; 0 for a new one, and -1 for none.
    property int choosingFor: -1

    searchHint: qsTr("Map, mode, state or player")
    filters: Choice {
        labels: section.orders.map(each => each.label)
        current: section.order
        small: true
        onPicked: index => section.order = index
    }
    tools: [
        Button {
            enabled: section.host.running
            text: qsTr("Announce...")
            glyph: "speak"
            labelled: section.width > 800
            onClicked: section.forms.announce()
        },
        Button {
            enabled: section.host.running
            text: qsTr("New match...")
            glyph: "add"
            onClicked: section.choosingFor = 0
        }
    ]

    Hint {
        width: parent.width
        visible: grid.count === 0
        text: section.dashboard.matches.count > 0 ? qsTr("No match has those words.")
            : section.host.running ? qsTr("Send players the invite. The matches that they create appear here, and you can open one yourself.")
            : qsTr("Start the server, and players can create matches on the maps that you offer.")
    }
    // While the cards move, their thumbnails will do.
    Timer {
        id: scrolling
        interval: 120
    }
    GridView {
        id: grid
        objectName: "matches"
        anchors.fill: parent
        cellWidth: Math.floor(width / Math.max(1, Math.floor(width / 310)))
        cellHeight: 258
        clip: true
        cacheBuffer: 0
        reuseItems: true
        onContentYChanged: scrolling.restart()
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: RecordView {
            source: section.dashboard.matches
            search: section.search
            searched: ["id", "title", "mode", "state", "names"]
            sortKey: section.orders[section.order].key
            descending: section.orders[section.order].descending ?? false
        }
        delegate: MatchCard {
            required property int index
            property bool pooled: false

            width: grid.cellWidth - 10
            height: grid.cellHeight - 10
            host: section.host
            live: !pooled && !scrolling.running
            GridView.onPooled: pooled = true
            GridView.onReused: pooled = false
            onBotsWanted: section.forms.setBots(record)
            onMapWanted: section.choosingFor = record.id
            onEndWanted: record.people > 0 ? section.forms.endMatch(record) : section.host.run("end", {match: record.id})
            onActiveFocusChanged: if (activeFocus) grid.positionViewAtIndex(index, GridView.Contain)
        }
    }
    Modal {
        parent: section.forms.parent
        active: section.choosingFor >= 0
        delegate: MapSheet {
            host: section.host
            match: section.choosingFor
            onBack: section.choosingFor = -1
        }
    }
}
