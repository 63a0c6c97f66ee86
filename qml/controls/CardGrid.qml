import QtQuick
import Fuseyard

// Lays out cards in as many columns as fit.
Grid {
    property real minimumCardWidth: 200
    readonly property real cardWidth: Math.floor((width + spacing) / columns - spacing)

    columns: Math.max(1, Math.floor((width + spacing) / (minimumCardWidth + spacing)))
    spacing: Theme.gap
}
