#include "app/cli/stop_requests.h"

#ifdef Q_OS_UNIX

#include <QSocketNotifier>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace fuseyard::cli {
namespace {

/// A signal handler may do little more than write to a pipe, and can find it only through a global.
std::array<int, 2> signalPipe{-1, -1};

void onSignal(int number) {
    const int interrupted = errno;
    const auto mark = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &mark, 1);
    errno = interrupted;
}

void watchSignals(QObject* owner, const std::function<void(int)>& stop) {
    if (::pipe(signalPipe.data()) != 0)
        return;
    auto* marks = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(marks, &QSocketNotifier::activated, owner, [stop, hungUp = false]() mutable {
        char mark = 0;
        if (::read(signalPipe[0], &mark, 1) != 1)
            return;
        // When a terminal closes, both its shell and the system send one, and a second request would end a drain.
        if (mark == SIGHUP && std::exchange(hungUp, true))
            return;
        stop(mark);
    });
    std::signal(SIGTERM, onSignal);
    std::signal(SIGINT, onSignal);
    // Under nohup it is ignored, so that the server outlasts its terminal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        std::signal(SIGHUP, onSignal);
}

} // namespace

void beforeEndingBySignal(QObject* owner, const std::function<void()>& cleanUp) {
    watchSignals(owner, [cleanUp](int number) {
        cleanUp();
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
}

void onStopRequest(QObject* owner, const std::function<void()>& stop) {
    watchSignals(owner, [stop](int) { stop(); });
    // In a shell's background, reading the terminal would otherwise suspend the server.
    std::signal(SIGTTIN, SIG_IGN);
    // Nor may a log that nobody reads any more end it.
    std::signal(SIGPIPE, SIG_IGN);
    // A write past the limit on a file's size is to fail, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    auto* input = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, owner);
    QObject::connect(input, &QSocketNotifier::activated, owner, [input, stop, pending = QByteArray()]() mutable {
        std::array<char, 256> bytes{};
        const auto count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        input->setEnabled(count > 0);
        pending += count > 0 ? QByteArray(bytes.data(), count) : QByteArray("\n");
        QByteArrayList lines = pending.split('\n');
        pending = lines.takeLast().left(bytes.size());
        for (const QByteArray& line : lines)
            if (line.trimmed().toLower() == "q")
                stop();
    });
}

} // namespace fuseyard::cli

#else

void fuseyard::cli::onStopRequest(QObject*, const std::function<void()>&) {}
void fuseyard::cli::beforeEndingBySignal(QObject*, const std::function<void()>&) {}

#endif
