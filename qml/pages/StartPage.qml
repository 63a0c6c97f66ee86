pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// The first page: the main menu, the games to continue, the recent maps and the built-in maps.
NavigableScope {
    id: page

    required property Shell shell

    component Entry: Button {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 28
        Layout.maximumHeight: 46
        alignLeft: true
        font.pixelSize: 16
    }

    onBack: {
        if (shell.editedTitle !== "")
            shell.editorRequested()
    }

    Keys.onPressed: event => {
        event.accepted = true
        if (event.matches(StandardKey.Open))
            shell.openRequested("")
        else if (event.matches(StandardKey.New))
            shell.newRequested()
        else if (event.key === Qt.Key_F1)
            shell.manualRequested()
        else
            event.accepted = false
    }

    Rectangle {
        id: side
        width: 300
        height: parent.height
        color: Theme.base

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 24
            spacing: 8

            Row {
                spacing: 10

                SquareImage {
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
                color: Theme.mutedText
            }
            Entry {
                text: qsTr("Play")
                iconName: "play"
                primary: true
                focus: true
                onClicked: page.shell.screen = Shell.Play
            }
            Entry {
                text: qsTr("Join")
                iconName: "join"
                onClicked: page.shell.screen = Shell.Join
            }
            Entry {
                text: page.shell.host.running ? qsTr("Host (running)") : qsTr("Host")
                iconName: "host"
                onClicked: page.shell.screen = Shell.Host
            }
            Entry {
                Layout.topMargin: 10
                text: qsTr("New")
                iconName: "new"
                onClicked: page.shell.newRequested()
            }
            Entry {
                text: qsTr("Open")
                iconName: "open"
                onClicked: page.shell.openRequested("")
            }
            Entry {
                text: qsTr("Make a first level")
                iconName: "help"
                onClicked: page.shell.tutorialRequested()
            }
            Entry {
                visible: page.shell.editedTitle !== ""
                text: qsTr("Back to the editor")
                iconName: "brush"
                onClicked: page.shell.editorRequested()
            }
            Item { Layout.fillHeight: true }
            Entry {
                text: qsTr("Saves and recordings")
                iconName: "save"
                onClicked: page.shell.screen = Shell.Saved
            }
            Entry {
                text: qsTr("Settings")
                iconName: "sliders"
                onClicked: page.shell.screen = Shell.Settings
            }
            Entry {
                text: qsTr("Quit")
                iconName: "quit"
                onClicked: page.shell.quitRequested()
            }
        }
    }

    ScrollColumn {
        id: scroller
        anchors { left: side.right; right: parent.right; top: parent.top; bottom: parent.bottom }
        anchors { margins: 20; rightMargin: 12 }

        StartBanner {
            width: scroller.rowWidth
            showsPicture: page.shell.painted
        }
        Repeater {
            model: page.shell.storage.progress.games

            RowLayout {
                id: saved

                required property var record
                required property int index

                width: scroller.rowWidth
                visible: index < 3
                spacing: Theme.gap

                Button {
                    text: qsTr("Continue")
                    iconName: "play"
                    Accessible.name: qsTr("Continue %1").arg(saved.record.title)
                    onClicked: page.shell.openRequested(saved.record.id)
                }
                ColumnLayout {
                    spacing: 0

                    Label {
                        Layout.fillWidth: true
                        text: saved.record.title
                        font.bold: true
                    }
                    ProgressLabel {
                        Layout.fillWidth: true
                        game: saved.record
                    }
                }
            }
        }
        Heading {
            visible: recent.count > 0
            text: qsTr("Recent maps")
        }
        CardGrid {
            id: recentGrid

            width: scroller.rowWidth
            visible: recent.count > 0
            minimumCardWidth: 170

            Repeater {
                id: recent

                model: page.shell.recentMaps

                MapCard {
                    width: recentGrid.cardWidth
                    showsThumbnail: page.shell.painted
                    Accessible.description: record.id
                    onClicked: page.shell.openRequested(record.id)
                }
            }
        }
        Heading { text: qsTr("Open a map in the editor, and press F5 to play it") }
        CardGrid {
            id: gallery
            width: scroller.rowWidth

            Repeater {
                model: page.shell.localMaps.maps

                MapCard {
                    width: gallery.cardWidth
                    showsThumbnail: page.shell.painted
                    onClicked: page.shell.openRequested(record.path)
                }
            }
        }
    }
}
