pragma Singleton
import QtQuick

// The colours and sizes that all QML shares. The colours come from the application's palette, as the widgets' do.
QtObject {
    readonly property SystemPalette system: SystemPalette {}
    readonly property color window: system.window
    readonly property color card: system.alternateBase
    readonly property color base: system.base
    readonly property color button: system.button
    readonly property color hover: system.midlight
    readonly property color text: system.text
    readonly property color mutedText: system.placeholderText
    readonly property color accent: system.highlight
    readonly property color accentText: system.highlightedText
    readonly property bool dark: window.hslLightness < 0.5
    readonly property color good: dark ? "#9bdc4a" : "#23803b"
    readonly property color bad: dark ? "#ff8f94" : "#c22730"

    // The HUD lies over the art, so it is the same in both themes.
    readonly property color hudBackground: "#d0221c35"
    readonly property color cream: "#fff4dc"
    readonly property color gold: "#ffc93c"
    readonly property color alarm: "#ff6b72"
    // These are in the order of the teams' numbers, which begin with none.
    readonly property var teamColours: ["transparent", "#ff6464", "#5ca8ff"]
    readonly property color ahead: "#9bdc4a"
    readonly property color hudOutline: "#221c35"

    readonly property int radius: 10
    readonly property int gap: 12
}
