import QtQuick
import Fuseyard

// Cards in as many columns as fit.
Grid {
    property real leastWidth: 200
    readonly property real cardWidth: Math.floor((width + spacing) / columns - spacing)

    columns: Math.max(1, Math.floor((width + spacing) / (leastWidth + spacing)))
    spacing: Theme.gap
}
