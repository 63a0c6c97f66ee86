#pragma once

#include <QUndoStack>

#include <functional>

namespace fuseyard {

/// Undo and redo for a dialog that edits one value, which must be cheap to copy.
template <typename Value>
class ValueHistory {
public:
    /// `value` must outlive this object. `onRestored` is called after undo or redo has changed it.
    ValueHistory(Value& value, std::function<void()> onRestored)
        : m_value(value), m_recorded(value), m_onRestored(std::move(onRestored)) {}

    /// Makes an undo step of whatever has changed since the last one.
    void record() {
        if (m_value != m_recorded)
            m_stack.push(new Step(*this));
    }
    QUndoStack& stack() { return m_stack; }

private:
    class Step final : public QUndoCommand {
    public:
        explicit Step(ValueHistory& history)
            : m_history(history), m_before(history.m_recorded), m_after(history.m_value) {}

        void undo() override { m_history.restore(m_before); }
        void redo() override { m_history.restore(m_after); }

    private:
        ValueHistory& m_history;
        Value m_before;
        Value m_after;
    };

    void restore(const Value& value) {
        m_recorded = value;
        if (m_value == value)
            return;
        m_value = value;
        m_onRestored();
    }

    Value& m_value;
    Value m_recorded;
    std::function<void()> m_onRestored;
    QUndoStack m_stack;
};

} // namespace fuseyard
