#pragma once

#include "gamecore/map/map.h"

#include <QUndoStack>

namespace fuseyard {

/// The rules of one layer while the rule editor has them, in a copy of the map, with an undo history of their own.
class RuleDraft : public QObject {
    Q_OBJECT

public:
    /// All that the editor changes.
    struct State {
        RuleSet set;
        LayerRules layer;
        int current = -1; ///< The index of the selected rule, or -1 if there are no rules.
    };

    /// The layer must have rules, and the map their set.
    RuleDraft(Map map, int level, int layer, std::vector<Prefab> prefabs, QObject* parent = nullptr);

    /// The map with the rules as they are now.
    const Map& map() const { return m_map; }
    int levelIndex() const { return m_level; }
    int layerIndex() const { return m_layer; }
    const Level& level() const;
    const std::vector<Prefab>& prefabs() const { return m_prefabs; }
    const State& state() const { return m_state; }
    /// Returns null if there are no rules.
    const TileRule* rule() const;
    QUndoStack& history() { return m_history; }

    /// Each of these is one undo step, unless it changes nothing.
    void change(const QString& label, const std::function<void(State&)>& edit);
    /// Changes the selected rule, if there is one. It may need to add to its set.
    void changeRule(const QString& label, const std::function<void(TileRule&, RuleSet&)>& edit);
    /// Inserts a rule in front of the selected one, under a new id, and selects it. It does nothing if the set is full.
    void addRule(const QString& label, const std::function<TileRule(RuleSet&)>& make);
    void select(int index);

signals:
    void changed();

private:
    class Step;
    void setState(State state);

    Map m_map;
    int m_level;
    int m_layer;
    std::vector<Prefab> m_prefabs;
    State m_state;
    QUndoStack m_history;
};

} // namespace fuseyard
