pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Chooses the map, mode, bots and characters of an offline game.
MenuPage {
    id: page

    required property Shell shell
    property var map: shell.localMaps.maps.first
    readonly property var keys: shell.preferences.keys
    property int wantedSeats: 1
    readonly property int keyboardSeats: shell.preferences.keyboardSeats(map.game)
    readonly property int minimumSeats: bots.count > 0 ? 1 : modes.mode.leastPlayers ?? 1
    readonly property int maximumSeats: Math.min(modes.mode.localPlayers ?? 1, keyboardSeats + shell.padCount)
    readonly property int seats: Math.min(Math.max(wantedSeats, minimumSeats), maximumSeats)
    // The character that was picked for each seat. One that belongs to another game is replaced by the seat's default.
    property var wanted: ["", "", "", ""]
    readonly property var characters: wanted.slice(0, seats).map((name, seat) =>
        page.map.characters.some(each => each.name === name) ? name : page.map.characters[seat % page.map.characters.length].name)
    readonly property var unusedActions: Array.from(modes.mode.unusedActions ?? [])
    readonly property string modeName: modes.mode.name ?? ""
    // The game that was saved automatically on this map, or an empty record.
    property var progress: ({})
    property string bestTime
    // The record of the level of the day, with the player's best time in its subtitle.
    property var daily: shell.daily.record
    readonly property bool canContinue: progress.id !== undefined

    // The map and the mode change one after the other, and the progress is looked up once both have.
    readonly property Timer progressTimer: Timer {
        interval: 0
        onTriggered: page.findProgress()
    }

    function findProgress(): void {
        progress = shell.progressOn(map.path, modeName)
        bestTime = modes.mode.race ? shell.bestTimeOn(map.path, modeName) : ""
        const record = shell.daily.record
        const best = record.id !== undefined ? shell.bestTimeOn(record.path, record.mode) : ""
        daily = best === "" ? record : Object.assign({}, record, {subtitle: qsTr("%1 · Best %2").arg(record.date).arg(best)})
    }

    function startNewGame(): void {
        shell.playRequested(map.path, modeName, characters, bots.count, bots.strength)
    }

    title: qsTr("Play")
    onMapChanged: progressTimer.restart()
    onModeNameChanged: progressTimer.restart()
    Component.onCompleted: findProgress()
    onBack: shell.screen = Shell.Start
    tools: Button {
        text: qsTr("Another map...")
        iconName: "open"
        onClicked: page.shell.browseRequested()
    }

    Connections {
        target: page.shell
        function onShownChanged(): void { page.progressTimer.restart() }
        function onMapChosen(record: var): void { page.map = record }
    }
    Connections {
        target: page.shell.daily
        function onChanged(): void { page.progressTimer.restart() }
    }
    // The date may change while the page is open.
    Timer {
        interval: 60000
        running: page.shell.shown
        repeat: true
        triggeredOnStart: true
        onTriggered: page.shell.daily.refresh()
    }
    Connections {
        target: page.shell.storage.progress
        function onChanged(): void { page.findProgress() }
    }

    MapPicker {
        anchors { left: parent.left; right: options.left; top: parent.top; bottom: parent.bottom; rightMargin: 12 }
        maps: page.shell.localMaps.maps
        featured: page.daily
        current: page.map.id
        onPicked: record => page.map = record
    }

    ScrollColumn {
        id: options
        anchors { right: parent.right; top: parent.top; bottom: page.canContinue ? savedAt.top : confirmButton.top; bottomMargin: 8 }
        width: 350
        spacing: 9

        ModePicker {
            id: modes
            width: options.rowWidth
            map: page.map
        }
        Label {
            visible: page.bestTime !== ""
            text: qsTr("Your best time: %1").arg(page.bestTime)
            color: Theme.good
            font.bold: true
        }
        BotPicker {
            id: bots
            most: Math.max(1, (page.map.capacity ?? 16) - page.wantedSeats)
            usual: modes.mode.usualBots ?? 0
            width: options.rowWidth
        }
        SegmentedControl {
            readonly property var counts: [qsTr("Alone"), page.shell.padCount > 0 ? qsTr("Two") : qsTr("Two on one keyboard"), qsTr("Three"), qsTr("Four")]

            visible: page.maximumSeats > page.minimumSeats
            labels: counts.slice(page.minimumSeats - 1, page.maximumSeats)
            current: page.seats - page.minimumSeats
            onPicked: index => page.wantedSeats = index + page.minimumSeats
        }
        Hint {
            width: options.rowWidth
            visible: page.minimumSeats > 1
            text: qsTr("Without bots, two of you play at this computer.")
        }
        Hint {
            width: options.rowWidth
            visible: page.shell.padCount === 0 && modes.mode.localPlayers > page.keyboardSeats
            text: qsTr("Plug in gamepads for up to %1 players.").arg(modes.mode.localPlayers ?? 1)
        }
        Repeater {
            model: page.seats

            Column {
                id: seat

                required property int index

                spacing: 6

                Heading { text: seat.index === 0 ? qsTr("Character") : qsTr("Player %1").arg(seat.index + 1) }
                CharacterPicker {
                    characters: page.map.characters
                    current: page.characters[seat.index] ?? ""
                    onPicked: name => page.wanted = page.wanted.map((old, place) => place === seat.index ? name : old)
                }
                KeyList {
                    width: options.rowWidth
                    capWidth: 160
                    keys: page.keys.filter(binding => binding.games.includes(page.map.game) && !page.unusedActions.includes(binding.action))
                        .concat(page.shell.preferences.mapKeys(page.map.mapName, page.map.actions))
                    // Gamepads take the last seats.
                    seat: seat.index >= page.seats - page.shell.padCount ? -1 : seat.index
                }
            }
        }
    }

    ProgressLabel {
        id: savedAt
        anchors { left: options.left; right: parent.right; bottom: confirmButton.top; bottomMargin: 6 }
        visible: page.canContinue
        game: page.progress
    }
    Button {
        id: confirmButton
        anchors { left: options.left; bottom: parent.bottom }
        width: page.canContinue ? (options.width - 8) / 2 : options.width
        height: 50
        text: page.canContinue ? qsTr("Continue") : qsTr("Start")
        iconName: "play"
        primary: true
        focus: true
        onClicked: {
            if (page.canContinue)
                page.shell.openRequested(page.progress.id)
            else
                page.startNewGame()
        }
    }
    Button {
        anchors { left: confirmButton.right; right: parent.right; bottom: parent.bottom; leftMargin: 8 }
        height: 50
        visible: page.canContinue
        text: qsTr("New game")
        iconName: "new"
        onClicked: page.startNewGame()
    }
}
