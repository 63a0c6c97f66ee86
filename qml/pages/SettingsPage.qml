import QtQuick
import Fuseyard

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
