#pragma once

#include "gamecore/world/component_type.h"

#include <QVarLengthArray>

namespace fuseyard {

/// The components of one entity, packed into one buffer. An entity has few, so a search is a short scan. Those of most
/// entities fit into this object itself, so that copying a world allocates little.
///
/// A stored component may be disabled. It then keeps its values, and counts as absent.
///
/// Adding or removing a component moves the others, so pointers to them do not survive it.
class ComponentStorage {
public:
    struct Slot {
        std::uint16_t number = 0;
        std::uint16_t firstWord = 0;
        bool enabled = false;

        const ComponentType& type() const { return *findComponentType(number); }
    };

    /// By rising number.
    std::span<const Slot> stored() const { return {m_slots.data(), static_cast<std::size_t>(m_slots.size())}; }

    /// Returns the slot of a stored component, whether enabled or not, or null.
    Q_ALWAYS_INLINE const Slot* find(int number) const {
        for (const Slot& slot : m_slots)
            if (slot.number == number)
                return &slot;
        return nullptr;
    }

    Q_ALWAYS_INLINE bool isEnabled(int number) const {
        if ((m_enabledBits & bitOf(number)) == 0)
            return false;
        return number < sharedBit || hasEnabledSlot(number);
    }

    /// Each of the first components has a bit of its own, and all later ones share the last.
    static constexpr std::uint64_t bitOf(int number) { return std::uint64_t{1} << std::min(number, sharedBit); }
    /// Has the bit of each enabled component, so that most questions about one need no search.
    std::uint64_t enabledBits() const { return m_enabledBits; }

    const void* valuesIn(const Slot& slot) const { return m_words.data() + slot.firstWord; }
    void* valuesIn(const Slot& slot) { return m_words.data() + slot.firstWord; }
    /// The component's defaults stand in if it is not stored.
    StructView viewOrDefaults(const ComponentType& type) const;

    /// Returns the component's values. One that is not stored yet is added with its defaults, and disabled.
    void* store(const ComponentType& type);
    /// Stores the component first, if need be.
    void setEnabled(const ComponentType& type, bool enabled);
    /// Does nothing if the component is not stored.
    void remove(const ComponentType& type);

    /// Whether both store the same components and have the same ones enabled, whatever their values.
    bool hasSameComponentsAs(const ComponentStorage& other) const;
    bool operator==(const ComponentStorage& other) const;

private:
    struct alignas(std::int32_t) Word {
        std::array<std::byte, sizeof(std::int32_t)> bytes;
    };

    static constexpr int sharedBit = 63;

    bool hasEnabledSlot(int number) const;
    static qsizetype wordsFor(const ComponentType& type);
    void updateEnabledBits();

    std::uint64_t m_enabledBits = 0;
    QVarLengthArray<Slot, 4> m_slots;
    QVarLengthArray<Word, 16> m_words;
};

} // namespace fuseyard
