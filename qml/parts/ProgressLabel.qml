import QtQuick
import Fuseyard

// Says how far the game in one of the records of ProgressStore has come.
Label {
    required property var game
    readonly property string caption: qsTr("Level %1").arg(game.level ?? 1)
    // A name such as "Level 2" says no more than the number.
    readonly property bool named: !/^(level ?\d+)?$/i.test(game.levelName ?? "")

    text: [named ? caption + ": " + game.levelName : game.levelName || caption, qsTr("%1 played").arg(game.time ?? "")].join(" · ")
    color: Theme.mutedText
    font.pixelSize: 13
}
