pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

// The server's library of maps, in the order of the rotation.
Section {
    id: section

    searchHint: qsTr("Name or game")
    hint: qsTr("Matches rotate through the offered maps in this order.")
    tools: [
        Button {
            visible: section.host.isAdministrator
            text: qsTr("Reload the maps folder")
            iconName: "rotate"
            showsText: section.width > 800
            onClicked: section.host.run("reload", {})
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
            onRemovalRequested: section.dialogs.removeMap(record)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
        }
    }
}
