#include "editor/rules/rule_draft.h"

#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {

/// The whole state before and after one change. Its texts are shared, and rule sets are small.
class RuleDraft::Step final : public QUndoCommand {
public:
    Step(RuleDraft& draft, const QString& label, State after)
        : QUndoCommand(label), m_draft(draft), m_before(draft.m_state), m_after(std::move(after)) {}

    void undo() override { m_draft.setState(m_before); }
    void redo() override { m_draft.setState(m_after); }

private:
    RuleDraft& m_draft;
    State m_before;
    State m_after;
};

RuleDraft::RuleDraft(Map map, int level, int layer, std::vector<Prefab> prefabs, QObject* parent)
    : QObject(parent), m_map(std::move(map)), m_level(level), m_layer(layer), m_prefabs(std::move(prefabs)) {
    const LayerRules rules = at(at(m_map.levels, level).layers, layer).rules.value_or(LayerRules());
    Q_ASSERT(m_map.ruleSets.contains(rules.ruleSet));
    setState({*m_map.ruleSets[rules.ruleSet], rules, 0});
}

const Level& RuleDraft::level() const {
    return at(m_map.levels, m_level);
}

const TileRule* RuleDraft::rule() const {
    return hasIndex(m_state.set.rules, m_state.current) ? &at(m_state.set.rules, m_state.current) : nullptr;
}

void RuleDraft::change(const QString& label, const std::function<void(State&)>& edit) {
    State after = m_state;
    edit(after);
    dropOutdatedRolls(after.layer, m_state.set, after.set);
    if (after.set != m_state.set || after.layer != m_state.layer)
        m_history.push(new Step(*this, label, std::move(after)));
    else
        emit changed();
}

void RuleDraft::changeRule(const QString& label, const std::function<void(TileRule&, RuleSet&)>& edit) {
    if (rule())
        change(label, [&](State& state) { edit(at(state.set.rules, state.current), state.set); });
}

void RuleDraft::addRule(const QString& label, const std::function<TileRule(RuleSet&)>& make) {
    if (countOf(m_state.set.rules) == limits::rules)
        return;
    change(label, [&](State& state) {
        TileRule added = make(state.set);
        added.id = freeRuleId(state.set);
        state.current = std::max(0, state.current);
        state.set.rules.insert(state.set.rules.begin() + state.current, std::move(added));
    });
}

void RuleDraft::select(int index) {
    if (index == m_state.current || !hasIndex(m_state.set.rules, index))
        return;
    m_state.current = index;
    emit changed();
}

void RuleDraft::setState(State state) {
    m_state = std::move(state);
    m_state.current = std::min(std::max(0, m_state.current), countOf(m_state.set.rules) - 1);
    m_map.ruleSets[m_state.layer.ruleSet].edit() = m_state.set;
    at(at(m_map.levels, m_level).layers, m_layer).rules = m_state.layer;
    emit changed();
}

} // namespace fuseyard
