import QtQuick
import Fuseyard

// The two teams' scores, side by side in their colours.
Row {
    id: score

    // A record that has the scores as {red, blue}.
    required property var scores
    property int pixelSize: 22

    spacing: pixelSize

    Label {
        text: qsTr("Red %1").arg(score.scores.red ?? 0)
        color: Theme.teamColours[1]
        font { pixelSize: score.pixelSize; weight: Font.ExtraBold }
    }
    Label {
        text: qsTr("%1 Blue").arg(score.scores.blue ?? 0)
        color: Theme.teamColours[2]
        font { pixelSize: score.pixelSize; weight: Font.ExtraBold }
    }
}
