pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

Section {
    id: section

    searchHint: qsTr("Name or game")
    hint: qsTr("The rotation is the offered maps, in this order.")
    tools: [
        Button {
            visible: section.host.administers
            text: qsTr("Read the folder again")
            glyph: "rotate"
            labelled: section.width > 800
            onClicked: section.host.run("reload", {})
        },
        Button {
            visible: section.host.administers
            text: qsTr("Add a map...")
            glyph: "add"
            onClicked: section.shell.browseRequested()
        }
    ]

    ListView {
        id: list
        anchors.fill: parent
        clip: true
        spacing: 6
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: RecordView {
            source: section.dashboard.maps
            search: section.search
            searched: ["name", "title", "subtitle"]
        }
        delegate: LibraryRow {
            required property int index

            width: list.width - 10
            host: section.host
            onRemovalWanted: section.forms.removeMap(record)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
        }
    }
}
