#include "app/cli/stop_requests.h"

#ifdef Q_OS_UNIX

#include <QSocketNotifier>
#include <unistd.h>

#include <array>
#include <csignal>

namespace fuseyard::cli {
namespace {

/// A signal handler may do little more than write to a pipe, and can find it only through a global.
std::array<int, 2> signalPipe{-1, -1};

void onSignal(int) {
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "!", 1);
}

} // namespace

void onStopRequest(QObject* owner, const std::function<void()>& stop) {
    if (::pipe(signalPipe.data()) == 0) {
        QObject::connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner), &QSocketNotifier::activated,
                         owner, [stop] {
                             if (char mark = 0; ::read(signalPipe[0], &mark, 1) == 1)
                                 stop();
                         });
        std::signal(SIGTERM, onSignal);
        std::signal(SIGINT, onSignal);
    }
    // In a shell's background, reading the terminal would otherwise suspend the server.
    std::signal(SIGTTIN, SIG_IGN);
    // Nor may a log that nobody reads any more end it.
    std::signal(SIGPIPE, SIG_IGN);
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

#endif
