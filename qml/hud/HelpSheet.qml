import QtQuick
import Fuseyard

// Shows the goal of the mode, tips about the parts of the map, and the current keys.
Sheet {
    id: help

    required property GameRunner runner
    readonly property var match: runner.hud.match
    readonly property var bindings: runner.keys
    readonly property var cheatNames: runner.cheatNames
    readonly property var windowKeys: [["F10", qsTr("Menu")], ["F11", qsTr("Full screen")]]
    readonly property bool watching: runner.kind === GameRunner.Replay

    function listOf(pairs: var): var {
        return pairs.map(pair => ({seat: 0, keys: pair[0], label: pair[1]}))
    }

    function scrollBy(distance: real): void {
        page.contentY = Math.max(0, Math.min(page.contentHeight - page.height, page.contentY + distance))
    }

    title: match.mode
    sheetWidth: 846
    onBack: runner.overlay = GameRunner.NoOverlay
    Keys.onUpPressed: scrollBy(-60)
    Keys.onDownPressed: scrollBy(60)

    ScrollColumn {
        id: page
        width: parent.width
        height: Math.min(contentHeight, help.height - 120)
        spacing: 8

        Label {
            width: page.rowWidth
            text: help.match.goal
            font.pixelSize: 16
            wrapMode: Text.Wrap
        }
        Label {
            width: page.rowWidth
            visible: text !== ""
            text: Array.from(help.runner.tips).map(tip => "•  " + tip).join("\n")
            color: Theme.mutedText
            font.pixelSize: 14
            wrapMode: Text.Wrap
        }
        Heading {
            topPadding: 6
            text: qsTr("Keys")
        }
        KeyList {
            width: page.rowWidth
            keys: !help.watching ? help.bindings : help.listOf([
                [qsTr("Space"), qsTr("Pause")], ["← →", qsTr("Seek")], ["↑ ↓", qsTr("Speed")], [qsTr("Home"), qsTr("Rewind")]])
        }
        Heading {
            visible: second.visible
            topPadding: 6
            text: qsTr("Second player")
        }
        KeyList {
            id: second
            width: page.rowWidth
            visible: keys.some(binding => binding.seat === 1)
            keys: help.bindings
            seat: 1
        }
        Heading {
            visible: pad.visible
            topPadding: 6
            text: qsTr("Gamepad")
        }
        KeyList {
            id: pad
            width: page.rowWidth
            visible: keys.some(binding => binding.seat < 0)
            keys: help.bindings
            seat: -1
        }
        Heading {
            topPadding: 6
            text: qsTr("Window")
        }
        KeyList {
            width: page.rowWidth
            keys: help.listOf(help.windowKeys
                .concat(help.runner.isLocal ? [["F6", qsTr("Quick save")], ["F9", qsTr("Quick load")]] : []))
        }
        Heading {
            visible: help.runner.mayCheat
            topPadding: 6
            text: qsTr("Cheats")
        }
        KeyList {
            width: page.rowWidth
            visible: help.runner.mayCheat
            keys: help.listOf(help.cheatNames.map((name, index) => [String(index + 1), name]))
        }
    }
}
