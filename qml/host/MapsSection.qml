pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

// The server's library of maps, in the order of the rotation.
Section {
    id: section

    property bool awaitsGenerated: false

    searchHint: qsTr("Name or game")
    hint: qsTr("Matches rotate in this order.")
    tools: [
        Button {
            visible: section.host.isAdministrator
            text: qsTr("Reload the maps folder")
            iconName: "rotate"
            showsText: section.width > 800
            onClicked: section.host.run("reload", {})
        },
        Button {
            visible: section.host.isAdministrator && section.dashboard.generators.count > 0
            text: qsTr("Add generated maps...")
            iconName: "random"
            showsText: section.width > 1000
            onClicked: generatedSheet.active = true
        },
        Button {
            visible: section.host.isAdministrator
            text: qsTr("Add a map...")
            iconName: "add"
            onClicked: section.shell.browseRequested()
        }
    ]

    ScrollColumn {
        id: queue

        width: parent.width
        height: section.dashboard.waiting.count > 0 ? Math.min(contentHeight, parent.height / 2) : 0
        spacing: 6

        Repeater {
            model: section.dashboard.waiting

            LibraryRow {
                width: queue.rowWidth
                host: section.host
                waiting: true
                onRemovalRequested: section.dialogs.rejectMap(record)
            }
        }
    }
    ListView {
        id: list
        anchors { fill: parent; topMargin: queue.height > 0 ? queue.height + 12 : 0 }
        clip: true
        spacing: 6
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: RecordFilterModel {
            source: section.dashboard.maps
            search: section.search
            searchKeys: ["name", "title", "subtitle"]
        }
        delegate: LibraryRow {
            required property int index

            width: list.width - 10
            host: section.host
            // Removing a generated entry loses nothing, so it needs no question.
            onRemovalRequested: isGenerated ? host.run("remove-map", {map: record.name}) : section.dialogs.removeMap(record)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
        }
        // A generated entry is added at the end, where it would be out of sight.
        onCountChanged: {
            if (section.awaitsGenerated)
                scrollToEnd.restart()
            section.awaitsGenerated = false
        }
    }
    Timer {
        id: scrollToEnd
        interval: 0
        onTriggered: list.positionViewAtEnd()
    }
    Modal {
        id: generatedSheet
        parent: section.dialogs.parent
        delegate: Sheet {
            title: qsTr("Add generated maps to the rotation")
            sheetWidth: 640
            onBack: generatedSheet.active = false

            GeneratedPicker {
                width: parent.width
                dashboard: section.dashboard
                onPicked: name => {
                    section.awaitsGenerated = true
                    section.host.run("offer", {map: name})
                    generatedSheet.active = false
                }
            }
        }
    }
}
