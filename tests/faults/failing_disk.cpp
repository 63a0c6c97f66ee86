#include "tests/faults/failing_disk.h"

#include <QFile>
#include <QFileInfo>
#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

namespace fuseyard::test {
namespace {

using Fault = FailingDisk::Fault;

std::atomic<bool> armed = false;
std::atomic<int> callsLeft = 0;
std::atomic<Fault> chosenFault = Fault::Once;
std::array<char, 4096> watchedFolder{};

bool fails(std::string_view path) {
    if (!armed || !path.starts_with(watchedFolder.data()))
        return false;
    const int left = callsLeft--;
    if (left > 0 || (left < 0 && chosenFault != Fault::ForGood))
        return false;
    if (chosenFault == Fault::Kill || chosenFault == Fault::Interrupt) {
        std::raise(chosenFault == Fault::Kill ? SIGKILL : SIGINT);
        return false;
    }
    errno = ENOSPC;
    return true;
}

bool fails(int descriptor) {
    if (!armed)
        return false;
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return ::readlink(link.c_str(), path.data(), path.size() - 1) > 0 && fails(path.data());
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

} // namespace

FailingDisk::FailingDisk(const QString& folder, int call, Fault fault) {
    Q_ASSERT(!armed);
    qstrncpy(watchedFolder.data(), QFile::encodeName(QFileInfo(folder).canonicalFilePath()).constData(),
             watchedFolder.size());
    callsLeft = call;
    chosenFault = fault;
    armed = true;
}

FailingDisk::~FailingDisk() {
    armed = false;
}

bool FailingDisk::struck() const {
    return callsLeft < 0;
}

} // namespace fuseyard::test

using fuseyard::test::armed;
using fuseyard::test::fails;
using fuseyard::test::real;

// The C library's parameters have reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
    static auto* const next = real<ssize_t(int, const void*, size_t)>("write");
    // A disk that fills up first takes a part of the bytes, with no error, and then refuses the rest.
    static thread_local int filledDescriptor = -1;
    const bool refusesTheRest = std::exchange(filledDescriptor, -1) == descriptor && armed;
    if (!refusesTheRest && !fails(descriptor))
        return next(descriptor, bytes, count);
    if (!refusesTheRest && count > 1) {
        filledDescriptor = descriptor;
        return next(descriptor, bytes, count / 2);
    }
    errno = ENOSPC;
    return -1;
}

int fsync(int descriptor) {
    static auto* const next = real<int(int)>("fsync");
    return fails(descriptor) ? -1 : next(descriptor);
}

int fdatasync(int descriptor) {
    static auto* const next = real<int(int)>("fdatasync");
    return fails(descriptor) ? -1 : next(descriptor);
}

int rename(const char* from, const char* to) noexcept {
    static auto* const next = real<int(const char*, const char*)>("rename");
    return fails(to) ? -1 : next(from, to);
}

int link(const char* from, const char* to) noexcept {
    static auto* const next = real<int(const char*, const char*)>("link");
    return fails(to) ? -1 : next(from, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    static auto* const next = real<int(int, const char*, int, const char*, int)>("linkat");
    return fails(to) ? -1 : next(fromFolder, from, toFolder, to, flags);
}

int unlink(const char* path) noexcept {
    static auto* const next = real<int(const char*)>("unlink");
    return fails(path) ? -1 : next(path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
