#include "gamecore/world/components/voices.h"

#include "gamecore/base/limits.h"

#include <utility>

namespace fuseyard {
namespace {

constexpr std::array voiceFields{
    field<&Voice::sound>(0, "sound").within(0, limits::assetNames),
    field<&Voice::startedAt>(1, "started-at").within(0, 1e9),
    field<&Voice::pausedAt>(2, "paused-at").within(0, 1e9),
    field<&Voice::volume>(3, "volume").within(0, 100),
    field<&Voice::loop>(4, "loop"),
};

/// The fields of `Voices` are those of its first voice, then those of its second, and so on.
template <std::size_t Number>
constexpr FieldInfo fieldOfVoices() {
    constexpr std::size_t voice = Number / voiceFields.size();
    constexpr std::size_t member = Number % voiceFields.size();
    FieldInfo made = voiceFields[member];
    made.number = static_cast<int>(Number);
    made.read = [](const void* owner) {
        return voiceFields[member].read(&static_cast<const Voices*>(owner)->all[voice]);
    };
    made.write = [](void* owner, std::int32_t raw) {
        voiceFields[member].write(&static_cast<Voices*>(owner)->all[voice], raw);
    };
    return made;
}

template <std::size_t... Numbers>
constexpr auto fieldsOfVoices(std::index_sequence<Numbers...>) {
    return std::array{fieldOfVoices<Numbers>()...};
}

} // namespace

Fields Voices::fields() {
    static constexpr std::array table = fieldsOfVoices(std::make_index_sequence<capacity * voiceFields.size()>());
    return table;
}

} // namespace fuseyard
