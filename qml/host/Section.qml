import QtQuick
import QtQuick.Layouts
import Fuseyard

// The base of each section of the host panel: a row of tools above a body.
FocusScope {
    id: section

    required property Shell shell
    required property HostDialogs dialogs
    readonly property HostController host: shell.host
    readonly property Dashboard dashboard: host.dashboard
    default property alias body: area.data
    property alias filters: filters.data
    property alias tools: tools.data
    // The placeholder of the search field. If it is empty, the section has no such field.
    property string searchHint
    property string hint
    readonly property string search: field.text
    property bool exports: false

    RowLayout {
        id: top
        width: section.width
        height: 38
        spacing: 8

        TextField {
            id: field
            objectName: "search"
            Layout.fillWidth: true
            Layout.maximumWidth: 250
            Layout.preferredWidth: 100
            visible: section.searchHint !== ""
            placeholderText: section.searchHint
            clip: true
            Accessible.name: qsTr("Search")
        }
        Row {
            id: filters
            spacing: 8
        }
        Hint {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            Layout.maximumHeight: 38
            text: section.hint
            font.pixelSize: 13
        }
        Row {
            id: tools
            enabled: section.host.reachable
            spacing: 8
        }
        Button {
            visible: section.exports
            text: qsTr("Export as CSV...")
            iconName: "save"
            showsText: section.width > 800
            onClicked: section.host.exportList()
        }
    }
    Item {
        id: area
        anchors { fill: parent; topMargin: top.height + 10 }
    }
}
