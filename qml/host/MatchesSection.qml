pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

// The server's live matches, as a grid of cards.
Section {
    id: section

    readonly property var orders: [
        {label: qsTr("Oldest"), key: ""}, {label: qsTr("Fullest"), key: "count", descending: true},
        {label: qsTr("Map"), key: "title"}, {label: qsTr("Clock"), key: "seconds"}
    ]
    property int order: 0
    // The id of the match whose map is being chosen. It is 0 for a new match, and -1 while the sheet is closed.
    property int choosingFor: -1

    searchHint: qsTr("Map, state or player")
    filters: SegmentedControl {
        labels: section.orders.map(each => each.label)
        current: section.order
        small: true
        onPicked: index => section.order = index
    }
    tools: [
        Button {
            enabled: section.host.running
            whyDisabled: qsTr("The server is not running.")
            text: qsTr("Announce...")
            iconName: "speak"
            showsText: section.width > 800
            onClicked: section.dialogs.announce()
        },
        Button {
            enabled: section.host.running
            whyDisabled: qsTr("The server is not running.")
            text: qsTr("New match...")
            iconName: "add"
            onClicked: section.choosingFor = 0
        }
    ]

    Hint {
        width: parent.width
        visible: grid.count === 0
        text: {
            if (section.dashboard.matches.count > 0)
                return qsTr("No match was found for this search.")
            if (section.host.running)
                return qsTr("Send players the invite. The matches that they create appear here, and you can open one yourself.")
            return qsTr("Start the server, and players can create matches on the maps that you offer.")
        }
    }
    // While the grid scrolls, the cards show thumbnails instead of live previews.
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
        onContentYChanged: {
            scrolling.restart()
            section.dashboard.noteScrolling()
        }
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: RecordFilterModel {
            source: section.dashboard.matches
            search: section.search
            searchKeys: ["id", "name", "title", "mode", "state", "names"]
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
            onBotsRequested: section.dialogs.setBots(record)
            onSettingsRequested: section.host.query("match", {match: record.id})
            onMapChangeRequested: section.choosingFor = record.id
            onEndRequested: {
                if (record.people > 0)
                    section.dialogs.endMatch(record)
                else
                    section.host.run("end", {match: record.id})
            }
            onActiveFocusChanged: if (activeFocus) grid.positionViewAtIndex(index, GridView.Contain)
        }
    }
    Modal {
        parent: section.dialogs.parent
        active: section.choosingFor >= 0
        delegate: MapSheet {
            host: section.host
            match: section.choosingFor
            onBack: section.choosingFor = -1
        }
    }
}
