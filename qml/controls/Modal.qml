import QtQuick

// Covers its parent with a sheet while it is active, and afterwards returns the focus to where it was.
FocusScope {
    id: modal

    property bool active: false
    property alias delegate: repeater.delegate
    property Item previousFocus: null
    // This follows `active`, but is set after the focus has been noted, and cleared before the focus is given back.
    property bool covers: false

    anchors.fill: parent
    z: 1
    visible: active
    onActiveChanged: {
        if (active) {
            previousFocus = Window.activeFocusItem
            forceActiveFocus()
            covers = true
        } else {
            covers = false
            const next = previousFocus && previousFocus.visible ? previousFocus : parent
            focus = false
            next.forceActiveFocus()
        }
    }

    // In Qt 6.4 a Loader cannot make a bound component.
    Repeater {
        id: repeater
        model: modal.active ? 1 : 0
        onItemAdded: (index, item) => item.anchors.fill = modal
    }
}
