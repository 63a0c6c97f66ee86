import QtQuick
import Fuseyard

// The settings, shown over a game.
Sheet {
    id: sheet

    required property GameRunner runner
    required property Preferences preferences

    title: qsTr("Settings")
    sheetWidth: 660
    onBack: runner.overlay = GameRunner.Menu

    SettingsForm {
        width: parent.width
        height: Math.min(contentHeight, sheet.height - 140)
        preferences: sheet.preferences
        inGame: true
    }
}
