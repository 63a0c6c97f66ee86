#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/world/entity.h"

#include <QUndoStack>

#include <functional>

namespace fuseyard {

/// A map being edited, with its history and the designer's place in it.
/// An undo step is a pair of whole maps: they share all that the step did not change.
class Document : public QObject {
    Q_OBJECT

public:
    /// `source` is where the map came from, which need not be a file that it can be saved to.
    Document(const OpenedMap& opened, QString source, QObject* parent = nullptr);
    ~Document() override;

    const Map& map() const { return m_map; }
    const std::vector<Prefab>& prefabs() const { return m_prefabs; }
    const Catalogue& catalogue() const { return m_catalogue; }
    QUndoStack& history() { return m_history; }

    /// Changes the map as part of a gesture, which `commit` makes one undo step and `revert` takes back.
    void change(const std::function<void(Map&)>& apply);
    void changeLevel(const std::function<void(Level&)>& apply);
    void commit(const QString& label);
    void revert();
    /// A whole gesture at once.
    void edit(const QString& label, const std::function<void(Map&)>& apply);
    void editLevel(const QString& label, const std::function<void(Level&)>& apply);

    int levelIndex() const { return m_level; }
    const Level& level() const;
    void setLevelIndex(int index);
    int layerIndex() const { return m_layer; }
    const Layer& layer() const;
    void setLayerIndex(int index);
    /// Ids of objects of the present level.
    const QStringList& selection() const { return m_selection; }
    void select(const QStringList& ids);

    /// Empty until the map has a file of its own.
    const QString& path() const { return m_path; }
    const QString& source() const { return m_source; }
    /// What tabs and titles call it.
    QString title() const;
    bool modified() const { return !m_history.isClean(); }
    /// On failure the file and the document are as they were.
    Result<> saveTo(const QString& path);

signals:
    /// The map, or the place in it. Also comes in the middle of a gesture.
    void changed();
    /// The same, but not in the middle of a gesture; and the title or the modified state.
    void settled();

private:
    class Step;

    void restore(const Map& map, int level);
    void announce();

    Map m_map;
    std::optional<Map> m_beforeGesture;
    std::vector<Prefab> m_prefabs;
    Catalogue m_catalogue;
    QUndoStack m_history;
    QString m_path;
    QString m_source;
    int m_level = 0;
    int m_layer = 0;
    QStringList m_selection;
};

} // namespace fuseyard
