import QtQuick
import Fuseyard

// Shows the goal of the mode and the current keys.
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

    title: match.mode
    sheetWidth: 830
    onBack: runner.overlay = GameRunner.NoOverlay

    Label {
        width: parent.width
        text: help.match.goal
        font.pixelSize: 16
        wrapMode: Text.Wrap
    }
    Heading {
        topPadding: 6
        text: qsTr("Keys")
    }
    KeyList {
        width: parent.width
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
        width: parent.width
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
        width: parent.width
        visible: keys.some(binding => binding.seat < 0)
        keys: help.bindings
        seat: -1
    }
    Heading {
        topPadding: 6
        text: qsTr("Window")
    }
    KeyList {
        width: parent.width
        keys: help.listOf(help.windowKeys
            .concat(help.runner.isLocal ? [["F6", qsTr("Quick save")], ["F9", qsTr("Quick load")]] : []))
    }
    Heading {
        visible: help.runner.mayCheat
        topPadding: 6
        text: qsTr("Cheats")
    }
    KeyList {
        width: parent.width
        visible: help.runner.mayCheat
        keys: help.listOf(help.cheatNames.map((name, index) => [String(index + 1), name]))
    }
}
