import QtQuick
import QtQuick.Layouts
import Fuseyard

// A screen of the menus: a way back and a title, with any tools beside them, over a body.
Steerable {
    id: page

    default property alias body: area.data
    property alias title: title.text
    property alias tools: tools.data
    property string error

    RowLayout {
        id: header
        enabled: !page.covered
        x: 24
        y: 18
        width: parent.width - 48
        spacing: 18

        Button {
            text: qsTr("Back")
            glyph: "back"
            onClicked: page.back()
        }
        Label {
            id: title
            Layout.fillWidth: true
            font.pixelSize: 26
            font.weight: Font.ExtraBold
        }
        Row {
            id: tools
            spacing: 8
        }
    }

    Label {
        id: complaint
        anchors { top: header.bottom; left: header.left; right: header.right }
        topPadding: 14
        text: page.error
        color: Theme.bad
        wrapMode: Text.Wrap
    }

    Item {
        id: area
        enabled: !page.covered
        anchors { top: page.error === "" ? header.bottom : complaint.bottom; left: header.left; right: header.right; bottom: parent.bottom }
        anchors { topMargin: 20; bottomMargin: 20 }
    }
}
