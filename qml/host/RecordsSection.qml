import QtQuick
import Fuseyard

// The record on each race map, and the best times on one of them.
Section {
    id: section

    // The name of the map whose times are shown, or an empty text for the records of all.
    property string map

    exports: true
    hint: qsTr("Each version of a map has times of its own.")
    onMapChanged: dashboard.query = map === "" ? {} : {map: map}

    filters: Button {
        visible: section.map !== ""
        text: qsTr("All maps")
        iconName: "back"
        onClicked: section.map = ""
    }

    Table {
        anchors.fill: parent
        records: section.dashboard.rows
        emptyText: qsTr("Nobody has finished a race yet.")
        columns: [
            {key: "title", label: qsTr("Map"), width: 140},
            {key: "place", label: qsTr("Place"), width: 70},
            {key: "name", label: qsTr("Name")},
            {key: "ticks", label: qsTr("Time"), width: 75},
            {key: "set_at", label: qsTr("When"), width: 165, rigid: true}
        ]
        actionsWidth: section.map === "" ? 80 : 0
        actionsEnabled: section.host.reachable
        actions: [{label: () => section.map === "" ? qsTr("All times") : "", run: record => section.map = record.map}]
    }
}
