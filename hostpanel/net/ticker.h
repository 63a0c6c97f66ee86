#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace fuseyard {

/// Sixty ticks a second without drift. A repeating QTimer cannot do it: 16 ms gives 62.5 Hz and 17 ms gives 58.8.
class Ticker : public QObject {
    Q_OBJECT

public:
    /// After a stall, at most `longestCatchUp` ticks are made up for.
    explicit Ticker(int longestCatchUp, QObject* parent = nullptr);

    void start();
    void stop() { m_timer.stop(); }
    bool running() const { return m_timer.isActive(); }

    /// The ticks that were not made up for since the last call.
    int takeLostCount() { return std::exchange(m_lost, 0); }

signals:
    void due(int ticks);

private:
    void arm();
    void wake();

    int m_longestCatchUp;
    QTimer m_timer{this};
    QElapsedTimer m_clock;
    qint64 m_ticks = 0;
    int m_lost = 0;
};

} // namespace fuseyard
