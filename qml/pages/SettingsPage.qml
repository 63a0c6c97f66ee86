import QtQuick
import Fuseyard

// The settings, as a page of the menus.
MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Settings")
    onBack: shell.screen = Shell.Start

    SettingsForm {
        anchors.fill: parent
        preferences: page.shell.preferences
    }
}
