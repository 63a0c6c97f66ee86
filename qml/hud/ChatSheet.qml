import QtQuick
import Fuseyard

// The chat of a match, which goes on behind it.
Steerable {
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
        onSaid: sheet.back()
    }
}
