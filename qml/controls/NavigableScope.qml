import QtQuick

// A screen that can be used with the keyboard alone. The arrows move the focus to the nearest control, and Esc goes
// back.
FocusScope {
    id: scope

    // Whether a Modal covers this screen, in which case its own controls must not take the focus.
    readonly property bool covered: Array.from(children).some(child => child.covers === true)

    signal back()

    function centreOf(item: Item): point {
        return item.mapToItem(scope, item.width / 2, item.height / 2)
    }

    // Focuses the cheapest control that lies in the direction (dx, dy). The cost is the distance ahead, plus a small
    // part of the distance sideways, plus a penalty for not being in line with the focused control.
    function moveFocus(dx: int, dy: int): void {
        const from = Window.activeFocusItem
        if (!from.activeFocusOnTab) {
            from.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            return
        }
        const origin = centreOf(from)
        let best = from
        let lowestCost = Infinity
        let item = from.nextItemInFocusChain(true)
        for (let remaining = 1000; remaining > 0 && item && item !== from; --remaining, item = item.nextItemInFocusChain(true)) {
            const centre = centreOf(item)
            const ahead = (centre.x - origin.x) * dx + (centre.y - origin.y) * dy
            const aside = Math.abs(dx === 0 ? centre.x - origin.x : centre.y - origin.y)
            const overlap = dx === 0 ? (from.width + item.width) / 2 : (from.height + item.height) / 2
            const clearance = dx === 0 ? from.height / 2 : from.width / 2
            const cost = ahead + aside / 10 + 4 * Math.max(0, aside - overlap)
            if (ahead > clearance && cost < lowestCost) {
                lowestCost = cost
                best = item
            }
        }
        best.focusReason = Qt.TabFocusReason
        best.forceActiveFocus(Qt.TabFocusReason)
    }

    focus: true
    Keys.onEscapePressed: back()
    Keys.onLeftPressed: moveFocus(-1, 0)
    Keys.onRightPressed: moveFocus(1, 0)
    Keys.onUpPressed: moveFocus(0, -1)
    Keys.onDownPressed: moveFocus(0, 1)
}
