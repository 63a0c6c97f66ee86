import QtQuick

// A screen that the keyboard alone can work: the arrows move the focus to the nearest control, and Esc goes back.
FocusScope {
    id: scope

    // By a Modal, behind which the keyboard must not stray.
    readonly property bool covered: Array.from(children).some(child => child.covers === true)

    signal back()

    function centreOf(item: Item): point {
        return item.mapToItem(scope, item.width / 2, item.height / 2)
    }

    function steer(dx: int, dy: int): void {
        const from = Window.activeFocusItem
        if (!from.activeFocusOnTab) {
            from.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            return
        }
        const origin = centreOf(from)
        let best = from
        let least = Infinity
        let item = from.nextItemInFocusChain(true)
        for (let left = 1000; left > 0 && item && item !== from; --left, item = item.nextItemInFocusChain(true)) {
            const centre = centreOf(item)
            const ahead = (centre.x - origin.x) * dx + (centre.y - origin.y) * dy
            const aside = Math.abs(dx === 0 ? centre.x - origin.x : centre.y - origin.y)
            const overlap = dx === 0 ? (from.width + item.width) / 2 : (from.height + item.height) / 2
            const clearance = dx === 0 ? from.height / 2 : from.width / 2
            const cost = ahead + aside / 10 + 4 * Math.max(0, aside - overlap)
            if (ahead > clearance && cost < least) {
                least = cost
                best = item
            }
        }
        best.focusReason = Qt.TabFocusReason
        best.forceActiveFocus(Qt.TabFocusReason)
    }

    focus: true
    Keys.onEscapePressed: back()
    Keys.onLeftPressed: steer(-1, 0)
    Keys.onRightPressed: steer(1, 0)
    Keys.onUpPressed: steer(0, -1)
    Keys.onDownPressed: steer(0, 1)
}
