#include "gamecore/formats/import/import_target.h"

namespace fuseyard {
namespace {

std::vector<const ImportTarget*>& registeredTargets() {
    static std::vector<const ImportTarget*> targets;
    return targets;
}

} // namespace

void registerImportTarget(const ImportTarget& target) {
    Q_ASSERT(!findImportTarget(target.game()));
    registeredTargets().push_back(&target);
}

std::span<const ImportTarget* const> allImportTargets() {
    return registeredTargets();
}

const ImportTarget* findImportTarget(const QString& game) {
    const auto found = std::ranges::find(registeredTargets(), game, &ImportTarget::game);
    return found != registeredTargets().end() ? *found : nullptr;
}

const ImportTarget& importTarget() {
    const auto found = std::ranges::find_if(registeredTargets(), &ImportTarget::hasGravity);
    if (found == registeredTargets().end())
        qFatal("no game is registered as the target of imports");
    return **found;
}

} // namespace fuseyard
