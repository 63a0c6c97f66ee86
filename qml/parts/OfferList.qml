pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// The maps that a host's server offers.
ColumnLayout {
    id: offers

    required property HostController host

    signal browsed()

    RowLayout {
        Heading {
            Layout.fillWidth: true
            text: qsTr("Maps on offer")
        }
        Push {
            text: qsTr("Offer a map...")
            glyph: "add"
            onClicked: offers.browsed()
        }
    }
    Scroller {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 8

        Repeater {
            model: offers.host.maps

            RowLayout {
                id: row

                required property var record

                width: list.rowWidth
                spacing: 10

                Thumbnail {
                    Layout.preferredWidth: 96
                    Layout.preferredHeight: 54
                    source: row.record.thumbnail
                }
                ColumnLayout {
                    spacing: 1

                    Words {
                        Layout.fillWidth: true
                        text: row.record.title
                        font.bold: true
                    }
                    Words {
                        Layout.fillWidth: true
                        text: row.record.subtitle
                        color: Theme.faint
                        font.pixelSize: 12
                    }
                }
                Push {
                    text: qsTr("Withdraw")
                    glyph: "remove"
                    labelled: false
                    onClicked: offers.host.withdraw(row.record.id)
                }
            }
        }
    }
}
