pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

// Shows records in columns. Clicking a heading sorts by that column.
Item {
    id: table

    property alias records: view.source
    property alias search: view.search
    property alias searchKeys: view.searchKeys
    property alias emptyText: empty.text
    // Each column is {key, label, width, rigid}. The one without a width takes the remaining space. If a record has a
    // value KEY_text, that is shown in place of KEY.
    property var columns: []
    // Each action is {label(record), run(record)}. A record for which the label is empty does not get the button.
    property var actions: []
    property int actionsWidth: 0
    property bool actionsEnabled: true
    // In a narrow window, all columns that are not rigid shrink by the same factor.
    readonly property real rigidWidth: columns.reduce((sum, column) => sum + (column.rigid ? column.width : 0), 0)
    readonly property real fixedWidth: columns.reduce((sum, column) => sum + (column.width ?? 0), 0) - rigidWidth
    readonly property real availableWidth: width - actionsWidth - rigidWidth - 22
    readonly property real shrinkFactor: Math.min(1, availableWidth / (fixedWidth + 200))

    function widthOf(column: var): real {
        if (column.rigid)
            return column.width
        return Math.floor(column.width ? column.width * shrinkFactor : availableWidth - fixedWidth * shrinkFactor)
    }

    RecordFilterModel { id: view }

    Row {
        id: headings
        x: 10

        Repeater {
            model: table.columns

            T.Button {
                id: heading

                required property var modelData
                readonly property bool sorts: view.sortKey === modelData.key
                readonly property string arrow: view.descending ? " ↓" : " ↑"

                width: table.widthOf(modelData)
                height: 28
                text: modelData.label
                Accessible.name: text
                onClicked: {
                    view.descending = sorts && !view.descending
                    view.sortKey = modelData.key
                }
                contentItem: Heading {
                    text: heading.text + (heading.sorts ? heading.arrow : "")
                    color: heading.sorts ? Theme.accent : Theme.mutedText
                    font.underline: heading.visualFocus
                }
            }
        }
    }
    Hint {
        id: empty
        anchors { left: parent.left; right: parent.right; top: headings.bottom; margins: 10 }
        visible: list.count === 0
    }
    ListView {
        id: list
        anchors { left: parent.left; right: parent.right; top: headings.bottom; bottom: parent.bottom }
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        model: view
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Rectangle {
            id: row

            required property var record
            required property int index

            width: list.width - 10
            height: table.actions.length > 0 ? 36 : 28
            radius: 6
            color: index % 2 === 0 ? Theme.card : "transparent"
            border.width: list.activeFocus && ListView.isCurrentItem ? 1 : 0
            border.color: Theme.text

            Row {
                x: 10

                Repeater {
                    model: table.columns

                    Label {
                        id: cell

                        required property var modelData

                        width: table.widthOf(modelData)
                        height: row.height
                        rightPadding: 10
                        text: row.record[modelData.key + "_text"] ?? row.record[modelData.key] ?? ""
                        font.pixelSize: 14

                        HoverHandler { id: hover }
                        ToolTip {
                            active: hover.hovered && cell.truncated
                            text: cell.text
                        }
                    }
                }
            }
            Row {
                anchors { right: parent.right; verticalCenter: parent.verticalCenter; margins: 4 }
                spacing: 4

                Repeater {
                    model: table.actions.length

                    Button {
                        required property int index
                        readonly property var rowAction: table.actions[index]

                        visible: text !== ""
                        enabled: table.actionsEnabled
                        whyDisabled: qsTr("The server cannot be reached.")
                        text: rowAction.label(row.record)
                        small: true
                        onClicked: rowAction.run(row.record)
                        onActiveFocusChanged: list.positionViewAtIndex(row.index, ListView.Contain)
                    }
                }
            }
        }
    }
}
