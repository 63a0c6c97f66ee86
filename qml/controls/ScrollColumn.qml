import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A column that scrolls, and keeps the item with the keyboard focus in view.
Flickable {
    id: scroller

    default property alias rows: column.data
    property alias spacing: column.spacing
    readonly property real rowWidth: column.width
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        let ancestor = item
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent
        if (!ancestor)
            return
        const top = item.mapToItem(column, 0, 0).y
        contentY = Math.min(top, Math.max(contentY, top + item.height + 8 - height))
    }

    contentHeight: column.height + 8
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onFocusedChanged: reveal(focused)

    T.ScrollBar.vertical: ScrollBar {}

    Column {
        id: column
        x: 4
        y: 4
        width: scroller.width - 16
        spacing: Theme.gap
    }
}
