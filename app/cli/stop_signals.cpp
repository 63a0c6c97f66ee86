#include "app/cli/stop_signals.h"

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
    const int savedErrno = errno;
    const auto signalByte = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &signalByte, 1);
    errno = savedErrno;
}

void watchSignals(QObject* owner, const std::function<void(int)>& stop) {
    if (::pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [stop, hungUp = false]() mutable {
        char signalByte = 0;
        if (::read(signalPipe[0], &signalByte, 1) != 1)
            return;
        if (signalByte == SIGHUP) {
            // When a terminal closes, both its shell and the system send one, and the second would end a drain.
            if (hungUp)
                return;
            hungUp = true;
        }
        stop(signalByte);
    });
    std::signal(SIGTERM, onSignal);
    std::signal(SIGINT, onSignal);
    // Under nohup, SIGHUP is ignored and must stay so, to let the server outlive its terminal.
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
    // In the background of a shell, reading the terminal would otherwise suspend the server.
    std::signal(SIGTTIN, SIG_IGN);
    // The server must survive when the reader of its log goes away.
    std::signal(SIGPIPE, SIG_IGN);
    // A write beyond the file size limit should fail like a write to a full disk, and not end the process.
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

#include <QByteArray>
#include <QTimer>
#include <qt_windows.h>

#include <atomic>
#include <iostream>
#include <thread>

namespace fuseyard::cli {
namespace {

/// Windows calls the handler on a thread of its own, which cannot know whether the receiver is still there.
std::atomic<int> pendingRequests = 0;

BOOL WINAPI onConsoleEvent(DWORD event) {
    ++pendingRequests;
    // For the other events, Windows ends the process as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void watchConsole(QObject* owner, const std::function<void()>& stop) {
    constexpr int pollMilliseconds = 200;
    auto* timer = new QTimer(owner);
    QObject::connect(timer, &QTimer::timeout, owner, [stop] {
        for (int count = pendingRequests.exchange(0); count > 0; --count)
            stop();
    });
    timer->start(pollMilliseconds);
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

} // namespace

void beforeEndingBySignal(QObject* owner, const std::function<void()>& cleanUp) {
    watchConsole(owner, [cleanUp] {
        cleanUp();
        ExitProcess(STATUS_CONTROL_C_EXIT);
    });
}

void onStopRequest(QObject* owner, const std::function<void()>& stop) {
    watchConsole(owner, stop);
    // An event loop cannot watch standard input here.
    std::thread([] {
        for (std::string line; std::getline(std::cin, line);)
            if (QByteArray::fromStdString(line).trimmed().toLower() == "q")
                ++pendingRequests;
    }).detach();
}

} // namespace fuseyard::cli

#endif
