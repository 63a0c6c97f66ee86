import QtQuick
import QtQuick.Layouts
import Fuseyard

// The frame of a menu page: a Back button, a title and any tools, above an error line and the body.
NavigableScope {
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
            iconName: "back"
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
        id: errorLabel
        anchors { top: header.bottom; left: header.left; right: header.right }
        topPadding: 14
        text: page.error
        color: Theme.bad
        wrapMode: Text.Wrap
    }

    Item {
        id: area
        enabled: !page.covered
        anchors { top: page.error === "" ? header.bottom : errorLabel.bottom; left: header.left; right: header.right; bottom: parent.bottom }
        anchors { topMargin: 20; bottomMargin: 20 }
    }
}
