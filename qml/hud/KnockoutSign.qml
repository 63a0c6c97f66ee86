import QtQuick
import Fuseyard

// Says who has just knocked the player out.
HudPanel {
    id: sign

    required property var knockout

    visible: knockout.text !== undefined
    border { width: 2; color: knockout.colour ?? "transparent" }

    Row {
        spacing: 10

        SquareImage {
            side: 40
            source: sign.knockout.portrait ?? ""
        }
        HudText {
            width: Math.min(implicitWidth, 266)
            wrapMode: Text.Wrap
            height: 40
            text: sign.knockout.text ?? ""
            color: sign.knockout.colour ?? Theme.cream
            font.pixelSize: 16
        }
    }
}
