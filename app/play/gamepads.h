#pragma once

#include "app/play/pad_keys.h"
#include "gamecore/world/input.h"

#include <QTimer>

#include <set>

namespace fuseyard {

/// The game controllers that are plugged in, read through SDL. It polls their state instead of taking events, because
/// SDL has only one event queue for the whole process.
class Gamepads final : public QObject {
    Q_OBJECT

public:
    /// The state of one controller.
    struct Pad {
        int id = 0; ///< A controller gets a new id each time that it is plugged in.
        QString name;
        std::set<int> held = {};
        int aim = noAim; ///< The angle of the right stick.
    };

    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Returns the controllers in the order in which they were plugged in.
    const std::vector<Pad>& all() const { return m_pads; }
    /// Reads the controllers now. A timer also does so: every frame while one is plugged in, and otherwise twice a
    /// second.
    void poll();

signals:
    void pressed(int key);
    void plugged(const QString& name);
    void unplugged(const QString& name);

private:
    struct Device;
    void openNewDevices();
    void read(Pad& pad, std::vector<int>& pressed) const;

    std::vector<Pad> m_pads;
    std::map<int, std::unique_ptr<Device>> m_devices;
    QTimer m_timer;
    std::optional<bool> m_started; ///< Whether SDL could be started. It has no value before the first poll.
};

} // namespace fuseyard
