import QtQuick
import Fuseyard

// A band across the screen that introduces a level before play begins.
Rectangle {
    id: card

    required property var level
    readonly property string caption: qsTr("Level %1").arg(level.number ?? 1)
    readonly property string name: level.name ?? ""

    component Rule: Rectangle {
        height: 3
        color: Theme.gold
    }

    height: lines.height + 52
    color: "#e6221c35"

    Rule { width: card.width }
    Rule {
        y: card.height - height
        width: card.width
    }
    Column {
        id: lines
        anchors.centerIn: parent
        width: Math.min(card.width - 80, 760)
        spacing: 4

        HudText {
            width: lines.width
            visible: card.name !== "" && card.name !== card.caption
            text: card.caption
            horizontalAlignment: Text.AlignHCenter
            font { pixelSize: 16; letterSpacing: 3; capitalization: Font.AllUppercase }
        }
        HudText {
            width: lines.width
            text: card.name || card.caption
            color: Theme.gold
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 2
            font.pixelSize: text.length > 28 ? 32 : 46
        }
        HudText {
            width: lines.width
            visible: text !== ""
            text: card.level.subtitle ?? ""
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 5
            font { pixelSize: 18; bold: false }
        }
    }
}
