import QtQuick
import Fuseyard

// Wrapped text of any length. If it is taller than `maximumHeight`, it turns its pages at the pace of a slow reader.
Item {
    id: paged

    property alias text: body.text
    property alias colour: body.color
    property alias pixelSize: body.font.pixelSize
    property alias horizontalAlignment: body.horizontalAlignment
    property real maximumHeight: 200
    property int page: 0
    readonly property int lineHeight: Math.round(pixelSize * 1.4)
    readonly property bool fits: body.lineCount * lineHeight <= maximumHeight
    readonly property int linesPerPage: Math.max(1, fits ? body.lineCount : Math.floor(maximumHeight / lineHeight) - 1)
    readonly property int pages: Math.max(1, Math.ceil(body.lineCount / linesPerPage))

    height: (linesPerPage + (pages > 1 ? 1 : 0)) * lineHeight
    onTextChanged: page = 0
    onVisibleChanged: page = 0

    Item {
        width: paged.width
        height: paged.linesPerPage * paged.lineHeight
        clip: paged.pages > 1

        Label {
            id: body
            y: -(paged.page % paged.pages) * parent.height
            width: paged.width
            elide: Text.ElideNone
            wrapMode: Text.Wrap
            lineHeightMode: Text.FixedHeight
            lineHeight: paged.lineHeight
            verticalAlignment: Text.AlignTop
        }
    }
    Label {
        anchors { right: parent.right; bottom: parent.bottom }
        visible: paged.pages > 1
        text: qsTr("Page %1 of %2").arg(paged.page % paged.pages + 1).arg(paged.pages)
        color: body.color
        opacity: 0.75
        font.pixelSize: 12
    }
    Timer {
        running: paged.visible && paged.pages > 1
        repeat: true
        interval: 2000 + 65 * paged.text.length * paged.linesPerPage / Math.max(1, body.lineCount)
        onTriggered: ++paged.page
    }
}
