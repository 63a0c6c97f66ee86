#pragma once

#include <memory>

namespace fuseyard {

/// A copy-on-write value: its copies share it until one of them edits it. One that was never edited holds the default
/// value, and allocates nothing.
template <class T>
class Shared {
public:
    const T& operator*() const { return m_value ? *m_value : blank; }
    const T* operator->() const { return &**this; }
    /// It is null until the first edit. Equal addresses mean equal values.
    const T* address() const { return m_value.get(); }

    T& edit() {
        if (!m_value || m_value.use_count() > 1)
            m_value = std::make_shared<T>(**this);
        return *m_value;
    }

    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    static inline const T blank{};

    std::shared_ptr<T> m_value;
};

} // namespace fuseyard
