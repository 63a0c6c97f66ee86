#include "gamecore/patch/members.h"

namespace fuseyard {
namespace {

/// One `invert` for each kind of patch. They are members of a struct so that they can call each other in any order.
struct Inverter {
    template <typename T>
    static void invert(ValuePatch<T>& patch) {
        if (patch)
            std::swap(patch->before, patch->after);
    }

    template <typename T>
    static void invert(TablePatch<T>& patch) {
        for (auto& [key, entry] : patch)
            std::swap(entry.before, entry.after);
    }

    static void invert(GridPatch& patch) { invertGridPatch(patch); }

    /// An edited item has the same key in the old list and in the new one, so the edits keep their keys.
    template <typename Item, typename ItemPatch>
    static void invert(ListPatch<Item, ItemPatch>& patch) {
        std::swap(patch.removed, patch.inserted);
        for (ListEdit<ItemPatch>& edit : patch.edited)
            invert(edit.patch);
    }

    template <patching::Record Patch>
    static void invert(Patch& patch) {
        patching::forEachMember([](auto& memberPatch) { invert(memberPatch); }, patch);
    }
};

} // namespace

MapPatch inverse(MapPatch patch) {
    Inverter::invert(patch);
    return patch;
}

} // namespace fuseyard
