import QtQuick
import Fuseyard

// The chat of an online match. The match keeps running behind it.
NavigableScope {
    id: sheet

    required property GameRunner runner
    required property JoinController join

    onBack: runner.overlay = GameRunner.NoOverlay

    ChatBox {
        anchors { left: parent.left; bottom: parent.bottom; margins: 10 }
        width: 400
        height: 190
        join: sheet.join
        typing: true
        placeholderText: qsTr("Enter sends, Esc closes")
        onSent: sheet.back()
    }
}
