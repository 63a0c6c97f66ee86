#pragma once

#include "app/play/pad_keys.h"
#include "gamecore/world/input.h"

#include <QTimer>

#include <set>

namespace fuseyard {

/// The game controllers that are plugged in, as SDL tells them. It reads states and takes no events, of which SDL has
/// one queue for a whole process.
class Gamepads final : public QObject {
    Q_OBJECT

public:
    struct Pad {
        int id = 0; ///< New each time that it is plugged in.
        QString name;
        std::set<int> held = {};
        int aim = noAim; ///< Of the right stick.
    };

    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// In the order of their arrival.
    const std::vector<Pad>& all() const { return m_pads; }
    /// It does this by itself too: often while it has a pad, and twice a second while it has none.
    void poll();

signals:
    void pressed(int key);
    void plugged(const QString& name);
    void unplugged(const QString& name);

private:
    struct Device;
    void lookForArrivals();
    void read(Pad& pad, std::vector<int>& pressed) const;

    std::vector<Pad> m_pads;
    std::map<int, std::unique_ptr<Device>> m_devices;
    QTimer m_timer;
    std::optional<bool> m_started;
};

} // namespace fuseyard
