#include "gamecore/generation/generator.h"

#include "gamecore/base/named_table.h"

namespace fuseyard::generation {
namespace {

struct Registry {
    NamedTable<Generator> byMode;
    std::map<QString, QStringList> modesByGame;
};

Registry& registry() {
    static Registry all;
    return all;
}

} // namespace

void registerGenerator(const QString& game, const QString& mode, const Generator& generator) {
    registry().byMode.add(mode, generator);
    registry().modesByGame[game] << mode;
}

const Generator* findGenerator(const QString& mode) {
    return registry().byMode.find(mode);
}

QStringList generatedModes(const QString& game) {
    const auto found = registry().modesByGame.find(game);
    return found != registry().modesByGame.end() ? found->second : QStringList();
}

} // namespace fuseyard::generation
