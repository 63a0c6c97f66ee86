import QtQuick

// Covers its parent with a sheet while it is active, and then gives the keyboard back.
FocusScope {
    id: modal

    property bool active: false
    property alias delegate: maker.delegate
    property Item before: null
    // As `active`, but only between noting the focus and giving it back.
    property bool covers: false

    anchors.fill: parent
    z: 1
    visible: active
    onActiveChanged: {
        if (active) {
            before = Window.activeFocusItem
            forceActiveFocus()
            covers = true
        } else {
            covers = false
            const next = before && before.visible ? before : parent
            focus = false
            next.forceActiveFocus()
        }
    }

    // In Qt 6.4 a Loader cannot make a bound component.
    Repeater {
        id: maker
        model: modal.active ? 1 : 0
        onItemAdded: (index, item) => item.anchors.fill = modal
    }
}
