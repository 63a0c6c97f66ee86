#pragma once

#include <QString>

namespace fuseyard::test {

/// Makes one of the system calls that change the files under a folder go wrong, whichever library makes it. The test
/// program defines write, fsync, rename and their kin itself, and passes each call on unless one of these lives.
class FailingDisk {
public:
    enum class Fault : std::uint8_t {
        Once,      ///< That call fails.
        ForGood,   ///< That call and all later ones fail.
        Kill,      ///< The process is killed just before it.
        Interrupt, ///< The process gets Ctrl+C just before it.
    };

    /// `call` counts from 0.
    FailingDisk(const QString& folder, int call, Fault fault);
    ~FailingDisk();
    Q_DISABLE_COPY_MOVE(FailingDisk)

    /// Whether there have been enough calls to reach the fault.
    bool struck() const;
};

} // namespace fuseyard::test
