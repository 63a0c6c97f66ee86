import QtQuick
import Fuseyard

// A section whose list is too long to fetch at once. The server does the searching, and sends older rows on request.
Section {
    id: section

    property var filter: ({})
    property int limit: 200
    readonly property var query: Object.assign({search: search, limit: limit}, filter)
    property alias columns: table.columns
    property alias actions: table.actions
    property alias actionsWidth: table.actionsWidth
    property string emptyText

    exports: true
    onQueryChanged: dashboard.query = query

    Table {
        id: table
        anchors { fill: parent; bottomMargin: more.visible ? more.height + 6 : 0 }
        records: section.dashboard.rows
        actionsEnabled: section.host.reachable
        emptyText: section.search === "" ? section.emptyText : qsTr("Nothing matches the search.")
    }
    Button {
        id: more
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom }
        visible: section.dashboard.rows.count >= section.limit
        enabled: section.limit < 2000 && section.host.reachable
        whyDisabled: section.host.reachable ? qsTr("No more rows can be listed. Use the search field.") : qsTr("The server cannot be reached.")
        text: section.limit < 2000 ? qsTr("Show older ones") : qsTr("Search for older ones")
        small: true
        onClicked: section.limit = Math.min(2000, 2 * section.limit)
    }
}
