#include "hostpanel/accounts/passwords.h"

#include <benchmark/benchmark.h>
#include <sys/mman.h>

#include <future>

namespace fuseyard {
namespace {

/// Measures how long hashing a password on another thread can stall a tick. A tick whose heap grows must change the
/// address space, which the hashing thread may hold locked.
void loginBesideTicks(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t bytes = 1 << 18;
    std::chrono::duration<double, std::milli> longest{};
    for ([[maybe_unused]] const auto round : state) {
        auto hash = std::async(std::launch::async, [] { return hashPassword("eight or more"); });
        while (hash.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
            const Clock::time_point asked = Clock::now();
            munmap(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), bytes);
            longest = std::max<decltype(longest)>(longest, Clock::now() - asked);
        }
        if (!hash.get()) {
            state.SkipWithError("the password was not hashed");
            return;
        }
    }
    state.counters["longest_wait_ms"] = longest.count();
}
BENCHMARK(loginBesideTicks)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fuseyard
