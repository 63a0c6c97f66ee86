#include "gamecore/script/scripts.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/declared_actions.h"
#include "gamecore/script/program.h"

namespace fuseyard::script {

Scripts::Scripts(const Map& map)
    : m_sources(scriptsOf(map)), m_buttonNames(pointerButtonNames.begin(), pointerButtonNames.end()) {
    for (const DeclaredAction& action : declaredActionsOf(map))
        m_buttonNames << action.name;
    if (countOf(m_sources) > limits::scripts)
        m_sources.erase(std::next(m_sources.begin(), limits::scripts), m_sources.end());
    PackedFiles builtIn = builtin::scripts();
    for (const QString& component : builtin::scriptComponents(map.game))
        builtIn.erase(component);
    m_sources.merge(builtIn);
}

Scripts::~Scripts() = default;

std::map<QString, Schema> Scripts::schemas() const {
    std::map<QString, Schema> all;
    const auto program = borrow();
    for (const auto& [name, script] : program->scripts())
        all[name] = script.schema;
    return all;
}

std::shared_ptr<Program> Scripts::borrow() const {
    std::unique_ptr<Program> program;
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_idle.empty()) {
            program = std::move(m_idle.back());
            m_idle.pop_back();
        }
    }
    if (!program)
        program = std::make_unique<Program>(m_sources);
    return {program.release(), [this](Program* returned) {
                const std::scoped_lock lock(m_mutex);
                m_idle.emplace_back(returned);
            }};
}

} // namespace fuseyard::script
