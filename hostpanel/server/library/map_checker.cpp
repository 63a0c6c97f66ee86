#include "hostpanel/server/library/map_checker.h"

#include "gamecore/base/diagnostic_error.h"

namespace fuseyard {

void MapChecker::follow(std::vector<LibraryMap>& maps) {
    const std::map<QString, LibraryMap> before = std::exchange(m_validated, {});
    m_queue.clear();
    bool isCheckWanted = false;
    for (LibraryMap& map : maps) {
        if (!map.awaitsValidation)
            continue;
        const auto known = before.find(map.name);
        if (known != before.end() && known->second.hostedMap == map.hostedMap) {
            map.problems = known->second.problems;
            map.awaitsValidation = false;
            m_validated[map.name] = map;
        } else if (map.hostedMap == m_inCheck) {
            isCheckWanted = true;
        } else {
            m_queue.push_back(map);
        }
    }
    if (!isCheckWanted) {
        m_cancellation.request_stop();
        m_inCheck.reset();
    }
    checkNext();
}

void MapChecker::checkNext() {
    if (busy() || m_queue.empty())
        return;
    LibraryMap map = std::move(m_queue.front());
    m_queue.pop_front();
    m_inCheck = map.hostedMap;
    m_cancellation = {};
    const auto check = [map, stop = m_cancellation.get_token()]() mutable {
        const Progress progress([&](double) { return !stop.stop_requested(); });
        const auto validated = catchDiagnostic({}, [&] {
            map.validate(progress);
            return true;
        });
        if (!validated)
            map.problems.push_back({true, validated.error().toString()});
        map.awaitsValidation = false;
        return map;
    };
    m_worker.run(check, [this](const LibraryMap& checked) { finishCheck(checked); });
}

void MapChecker::finishCheck(const LibraryMap& map) {
    const bool isWanted = std::exchange(m_inCheck, nullptr) != nullptr;
    if (isWanted) {
        m_validated[map.name] = map;
        m_checked(map);
    }
    checkNext();
}

} // namespace fuseyard
