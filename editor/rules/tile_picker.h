#pragma once

#include "editor/rules/rule_painter.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QTabWidget;

namespace fuseyard {

class SheetView;

/// Asks for some tiles of the map, or for prefabs, with a tab for each tileset.
class TilePicker final : public QDialog {
    Q_OBJECT

public:
    /// Only outputs can be stamps and objects.
    enum class Purpose : std::uint8_t { Kind, Output };

    TilePicker(const RuleDraft& draft, const RulePainter& painter, Purpose purpose, QWidget* parent);

    /// Returns one output for each chosen tile or prefab, or one for a whole stamp, which stands on the matched cell.
    /// Their tilesets are noted in `rules`.
    std::vector<RuleOutput> outputs(RuleSet& rules) const;

private:
    void addSheet(const MapTileset& entry);
    QListWidget* addList(const QString& title);
    void addTiles(const MapTileset& entry);
    void addPrefabs();
    void showStampChoice();
    /// Returns the chosen tiles of the current tab, each with its place in the chosen block.
    std::vector<std::pair<TileValue, Cell>> chosenTiles() const;

    const RuleDraft& m_draft;
    const RulePainter& m_painter;
    QTabWidget* m_tabs;
    QCheckBox* m_asStamp;
    std::map<int, std::pair<SheetView*, MapTileset>> m_sheets; ///< By the indices of their tabs.
};

} // namespace fuseyard
