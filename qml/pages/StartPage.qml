pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

Steerable {
    id: page

    required property Shell shell

    component Entry: Button {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 32
        Layout.maximumHeight: 46
        leading: true
        font.pixelSize: 16
    }

    onBack: {
        if (shell.editing !== "")
            shell.editorRequested()
    }

    Rectangle {
        id: side
        width: 300
        height: parent.height
        color: Theme.well

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 24
            spacing: 8

            Row {
                spacing: 10

                Picture {
                    side: 64
                    source: "qrc:/icons/logo.svg"
                }
                Label {
                    height: 64
                    text: "Fuseyard"
                    font.pixelSize: 36
                    font.weight: Font.Black
                }
            }
            Label {
                Layout.bottomMargin: 10
                text: qsTr("Draw a level. Play it. Host it.")
                color: Theme.faint
            }
            Entry {
                text: qsTr("Play")
                glyph: "play"
                primary: true
                focus: true
                onClicked: page.shell.screen = Shell.Play
            }
            Entry {
                text: qsTr("Join")
                glyph: "join"
                onClicked: page.shell.screen = Shell.Join
            }
            Entry {
                text: page.shell.host.running ? qsTr("Host (running)") : qsTr("Host")
                glyph: "host"
                onClicked: page.shell.screen = Shell.Host
            }
            Entry {
                Layout.topMargin: 10
                text: qsTr("New")
                glyph: "new"
                onClicked: page.shell.screen = Shell.New
            }
            Entry {
                text: qsTr("Open")
                glyph: "open"
                onClicked: page.shell.openRequested("")
            }
            Entry {
                visible: page.shell.editing !== ""
                text: qsTr("Back to the editor")
                glyph: "brush"
                onClicked: page.shell.editorRequested()
            }
            Item { Layout.fillHeight: true }
            Entry {
                text: qsTr("Saves and recordings")
                glyph: "save"
                onClicked: page.shell.screen = Shell.Saved
            }
            Entry {
                text: qsTr("Settings")
                glyph: "sliders"
                onClicked: page.shell.screen = Shell.Settings
            }
            Entry {
                text: qsTr("Quit")
                glyph: "quit"
                onClicked: page.shell.quitRequested()
            }
        }
    }

    Scroller {
        id: scroller
        anchors { left: side.right; right: parent.right; top: parent.top; bottom: parent.bottom }
        anchors { margins: 20; rightMargin: 12 }

        Parade { width: scroller.rowWidth }
        Heading {
            visible: recent.count > 0
            text: qsTr("Recent maps")
        }
        Flow {
            width: scroller.rowWidth
            visible: recent.count > 0
            spacing: 8

            Repeater {
                id: recent
                model: page.shell.preferences.recentFiles

                Button {
                    required property string modelData

                    text: modelData.slice(modelData.lastIndexOf("/") + 1)
                    glyph: "open"
                    onClicked: page.shell.openRequested(modelData)
                }
            }
        }
        Heading { text: qsTr("Open a map in the editor, and press F5 to play it") }
        Gallery {
            id: gallery
            width: scroller.rowWidth

            Repeater {
                model: page.shell.shelf.maps

                MapCard {
                    width: gallery.cardWidth
                    onClicked: page.shell.openRequested(record.path)
                }
            }
        }
    }
}
