#include "editor/dialogs/progress_dialog.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace fuseyard {

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    const Progress progress([&](double share) {
        done = static_cast<int>(share * (steps - 1));
        return !cancelled;
    });
    auto running = std::async(std::launch::async, work, progress);
    if (running.wait_for(300ms) != std::future_status::ready) {
        QProgressDialog dialog(title, phrase("Cancel"), 0, steps, parent);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.setValue(done);
            if (running.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
        });
        poll.start(50ms);
        cancelled = dialog.exec() != QDialog::Accepted || dialog.wasCanceled();
    }
    running.get();
    return !cancelled;
}

} // namespace fuseyard
