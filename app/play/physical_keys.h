#pragma once

#include <QString>

#include <map>

class QKeyEvent;

namespace fuseyard {

/// Returns the code of the physical key that bears this capital letter, digit or sign on a US keyboard. The codes lie
/// above every Qt::Key and PadKey, so they are bound and stored in the same way.
constexpr int physicalKey(int usKey) {
    return 0x0500'0000 + usKey;
}

constexpr bool isPhysicalKey(int code) {
    return code > physicalKey(' ') && code <= physicalKey('~');
}

/// One key that was pressed: what the layout calls it, and which physical key it is.
class KeyPress {
public:
    /// `key` is a Qt::Key or a PadKey. The scan code is the system's, or 0 where it gives none.
    KeyPress(int key, quint32 scanCode = 0);
    explicit KeyPress(const QKeyEvent& event);

    /// Returns the code that a binding stores: the physical key, or a key that no layout moves, such as Space.
    int code() const { return m_usKey != 0 ? physicalKey(m_usKey) : m_key; }
    /// Returns whether a binding's code stands for this key. Release 1.0 stored what the layout calls a key, and such
    /// codes still match.
    bool matches(int code) const;
    /// Returns the Qt::Key by which fixed commands are looked up. The digit row always gives digits, and a letter key
    /// gives a Latin letter under any alphabet.
    int command() const;
    /// Returns what the layout calls the key, or under a non-Latin alphabet what a US keyboard calls it.
    int latinKey() const;

private:
    int m_key;
    int m_usKey; ///< This is 0 without a scan code, and for a key that is no letter, digit or sign.
};

/// Returns what the current layout calls each physical key, by its code. This asks the system, so call it once for a
/// whole list.
std::map<int, QString> physicalKeyNames();

} // namespace fuseyard
