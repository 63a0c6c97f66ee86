#include "gamecore/world/component_storage.h"

namespace fuseyard {

StructView ComponentStorage::viewOrDefaults(const ComponentType& type) const {
    const Slot* slot = find(type.number);
    return type.view(slot ? valuesIn(*slot) : type.defaults);
}

bool ComponentStorage::hasEnabledSlot(int number) const {
    const Slot* slot = find(number);
    return slot != nullptr && slot->enabled;
}

void* ComponentStorage::store(const ComponentType& type) {
    Q_ASSERT_X(findComponentType(type.number) == &type, type.name, "the component is not registered");
    if (const Slot* slot = find(type.number))
        return valuesIn(*slot);
    const Slot slot{static_cast<std::uint16_t>(type.number), static_cast<std::uint16_t>(m_words.size())};
    m_slots.insert(std::ranges::upper_bound(std::as_const(m_slots), slot.number, {}, &Slot::number), slot);
    for (qsizetype left = wordsFor(type); left > 0; --left)
        m_words.append(Word{});
    return std::memcpy(valuesIn(slot), type.defaults, type.size);
}

void ComponentStorage::setEnabled(const ComponentType& type, bool enabled) {
    store(type);
    std::ranges::find(m_slots, type.number, &Slot::number)->enabled = enabled;
    updateEnabledBits();
}

void ComponentStorage::remove(const ComponentType& type) {
    const Slot* removed = find(type.number);
    if (!removed)
        return;
    const std::uint16_t firstWord = removed->firstWord;
    const qsizetype words = wordsFor(type);
    m_slots.erase(removed);
    m_words.remove(firstWord, words);
    for (Slot& slot : m_slots)
        if (slot.firstWord > firstWord)
            slot.firstWord = static_cast<std::uint16_t>(slot.firstWord - words);
    updateEnabledBits();
}

bool ComponentStorage::hasSameComponentsAs(const ComponentStorage& other) const {
    const auto isAlike = [](const Slot& own, const Slot& theirs) {
        return own.number == theirs.number && own.enabled == theirs.enabled;
    };
    return std::ranges::equal(m_slots, other.m_slots, isAlike);
}

bool ComponentStorage::operator==(const ComponentStorage& other) const {
    const auto hasSameValues = [&](const Slot& own, const Slot& theirs) {
        const ComponentType& type = own.type();
        return type.view(valuesIn(own)).hasSameValuesAs(type.view(other.valuesIn(theirs)));
    };
    return hasSameComponentsAs(other) && std::ranges::equal(m_slots, other.m_slots, hasSameValues);
}

qsizetype ComponentStorage::wordsFor(const ComponentType& type) {
    return static_cast<qsizetype>((type.size + sizeof(Word) - 1) / sizeof(Word));
}

void ComponentStorage::updateEnabledBits() {
    m_enabledBits = 0;
    for (const Slot& slot : m_slots)
        if (slot.enabled)
            m_enabledBits |= bitOf(slot.number);
}

} // namespace fuseyard
