#include "app/play/physical_keys.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>
#include <SDL.h>

#include <array>
#include <string_view>

namespace fuseyard {
namespace {

/// The last code point of Unicode's Latin blocks.
constexpr int lastLatin = 0x24f;

/// The rows of a US keyboard, each with the PC scan code of its first key. Linux numbers them as Windows does.
constexpr std::array<std::pair<quint32, std::string_view>, 4> usRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};

int usKeyAt(quint32 nativeScanCode) {
#ifdef Q_OS_WIN
    constexpr quint32 offset = 0;
#else
    constexpr quint32 offset = 8; // X11 and Wayland add it.
#endif
    for (const auto& [first, keys] : usRows)
        if (nativeScanCode >= first + offset && nativeScanCode < first + offset + keys.size())
            return keys[nativeScanCode - offset - first];
    return 0;
}

/// Returns whether a key types a character, unlike Shift or an arrow. A user may have mapped such a key among the
/// letters.
bool isCharacterKey(int key) {
    return (key > Qt::Key_Space && key < Qt::Key_Escape) || key == 0 || key == Qt::Key_unknown ||
           (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay);
}

/// Returns SDL's name for the window system that Qt uses, or null if that system has no keyboard layout.
const char* videoDriver() {
    const QString platform = QGuiApplication::platformName();
    if (platform == "xcb")
        return "x11";
    if (platform.startsWith("wayland"))
        return "wayland";
    return platform == "windows" ? "windows" : nullptr;
}

/// A key of a non-Latin alphabet is labelled with both letters, because its own may look like the Latin letter of
/// another key.
QString labelOfKey(char usKey, SDL_Keycode typed) {
    const QChar usLetter = QChar::fromLatin1(usKey);
    if (typed <= ' ' || typed > 0xffff)
        return usLetter;
    const QChar letter = QChar(typed).toUpper();
    return typed > lastLatin ? QStringLiteral("%1 (%2)").arg(usLetter).arg(letter) : QString(letter);
}

std::map<int, QString> readKeyNames() {
    // Qt has no public way to ask for the layout, and SDL reads it as its video starts.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const bool asksSystem = videoDriver() && SDL_VideoInit(videoDriver()) == 0;
    std::map<int, QString> names;
    for (const auto& [first, keys] : usRows) {
        for (const char usKey : keys) {
            const std::array usName{usKey, '\0'};
            const SDL_Keycode typed = asksSystem ? SDL_GetKeyFromScancode(SDL_GetScancodeFromName(usName.data())) : 0;
            names[physicalKey(usKey)] = labelOfKey(usKey, typed);
        }
    }
    if (asksSystem)
        SDL_VideoQuit();
    return names;
}

} // namespace

KeyPress::KeyPress(int key, quint32 scanCode)
    : m_key(key == Qt::Key_Backtab ? Qt::Key_Tab : key), m_usKey(isCharacterKey(key) ? usKeyAt(scanCode) : 0) {}

KeyPress::KeyPress(const QKeyEvent& event) : KeyPress(event.key(), event.nativeScanCode()) {}

int KeyPress::latinKey() const {
    return m_usKey != 0 && m_key > lastLatin ? m_usKey : m_key;
}

bool KeyPress::matches(int code) const {
    if (!isPhysicalKey(code))
        return code == m_key || code == latinKey();
    if (m_usKey != 0)
        return code == physicalKey(m_usKey);
    // Without a scan code, only the letter identifies the key. An AZERTY keyboard has ZQSD in the place of WASD.
    return code == physicalKey(m_key) || (code == physicalKey('W') && m_key == Qt::Key_Z) ||
           (code == physicalKey('A') && m_key == Qt::Key_Q);
}

int KeyPress::command() const {
    return m_usKey >= '0' && m_usKey <= '9' ? m_usKey : latinKey();
}

std::map<int, QString> physicalKeyNames() {
    // Reading them takes tens of milliseconds, and QML asks again for each element of a list.
    constexpr std::chrono::seconds lifetime(2);
    static std::map<int, QString> names;
    static QDeadlineTimer freshUntil;
    if (freshUntil.hasExpired()) {
        names = readKeyNames();
        freshUntil.setRemainingTime(lifetime);
    }
    return names;
}

} // namespace fuseyard
