import QtQuick
import Fuseyard

// The headings over a ranking that shows kills and deaths.
Row {
    component Title: Label {
        width: 48
        color: Theme.mutedText
        horizontalAlignment: Text.AlignRight
        font.pixelSize: 12
    }

    Title { text: qsTr("Kills") }
    Title { text: qsTr("Deaths") }
    Title {
        width: 104
        text: qsTr("Score")
    }
}
