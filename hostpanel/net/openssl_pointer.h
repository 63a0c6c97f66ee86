#pragma once

#include <memory>

namespace fuseyard {

/// Wraps an OpenSSL object, so that `release` frees it.
template <class T>
auto owned(T* object, auto release) {
    return std::unique_ptr<T, decltype(release)>(object, release);
}

} // namespace fuseyard
