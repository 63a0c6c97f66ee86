import QtQuick
import Fuseyard

// The text of a sign. It lies above its reader, or below where there is more room.
Rectangle {
    id: bubble

    required property var record
    required property size area
    readonly property int gap: 30
    readonly property real roomAbove: record.top * area.height - gap - 64
    readonly property real roomBelow: (1 - record.bottom) * area.height - gap - 44
    readonly property bool above: roomAbove >= Math.min(roomBelow, 130)
    // The width grows with the length of the text, so that a long text does not make a tall column.
    readonly property real widest: Math.min(area.width - 80, Math.max(340, Math.min(680, 26 * Math.sqrt(record.text.length))))

    objectName: "signBubble"
    x: Math.round(Math.max(12, Math.min(area.width - width - 12, record.x * area.width - width / 2)))
    y: Math.round(above ? record.top * area.height - gap - height : record.bottom * area.height + gap)
    width: words.width + 32
    height: words.height + 22
    radius: Theme.radius
    color: Theme.cream
    border { width: 3; color: Theme.hudOutline }

    TextMetrics {
        id: metrics
        text: bubble.record.text.slice(0, 200)
        font.pixelSize: words.pixelSize
    }
    Rectangle {
        x: Math.max(14, Math.min(bubble.width - 30, bubble.record.x * bubble.area.width - bubble.x - width / 2))
        y: (bubble.above ? bubble.height : 0) - height / 2
        z: -1
        width: 16
        height: 16
        rotation: 45
        antialiasing: true
        color: Theme.hudOutline
    }
    PagedText {
        id: words
        x: 16
        y: 12
        width: Math.min(bubble.widest, Math.max(24, Math.ceil(metrics.advanceWidth) + 4))
        maximumHeight: (bubble.above ? bubble.roomAbove : bubble.roomBelow) - 22
        text: bubble.record.text
        colour: Theme.hudOutline
        pixelSize: 16
    }
}
