#pragma once

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/text.h"

#include <functional>

namespace fuseyard {

/// Lets long work report how far it has come, and lets its caller cancel it.
class Progress {
public:
    /// It is given the share that is done, from 0 to 1, and returns false to cancel the work.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Throws DiagnosticError when the work is cancelled.
    void report(std::int64_t done, std::int64_t all) const {
        if (m_listener && !m_listener(m_from + m_share * shareOf(done, all)))
            throwAtLine(0, phrase("the work was cancelled"));
    }

    /// Returns the progress of one of `count` equal steps, which reports into that step's part of the whole.
    Progress step(int index, int count) const {
        Progress part = *this;
        part.m_from += m_share * shareOf(index, count);
        part.m_share *= shareOf(1, count);
        return part;
    }

private:
    static double shareOf(std::int64_t done, std::int64_t all) {
        return done < all ? static_cast<double>(done) / static_cast<double>(all) : 1;
    }

    Listener m_listener;
    double m_from = 0;
    double m_share = 1;
};

} // namespace fuseyard
