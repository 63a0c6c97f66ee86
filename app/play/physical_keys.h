#pragma once

#include <QString>

#include <map>

class QKeyEvent;

namespace fuseyard {

/// The code of the physical key that has this capital letter, digit or sign on a US keyboard. It is numbered past every
/// Qt::Key and PadKey, so that it is bound and stored as they are.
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

    /// What a binding to it stores: the physical key, or else a key that no layout moves, such as Space.
    int code() const { return m_usKey != 0 ? physicalKey(m_usKey) : m_key; }
    /// Whether a binding's code stands for it. Release 1.0 stored what the layout calls a key, which still counts.
    bool matches(int code) const;
    /// The Qt::Key for a fixed command: a digit for the row of digits, and a Latin letter under any alphabet.
    int command() const;
    /// What the layout calls it, or under another alphabet what a US keyboard does.
    int latinKey() const;

private:
    int m_key;
    int m_usKey; ///< 0 when the system does not say, and outside the block of letters, digits and signs.
};

/// What the present layout calls each physical key, by its code. It asks the system, so keep it for a whole list.
std::map<int, QString> physicalKeyNames();

} // namespace fuseyard
