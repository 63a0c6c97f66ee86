#pragma once

#include "editor/document/background_job.h"
#include "gamecore/generation/generate.h"
#include "gamecore/scene/sprite_cache.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace fuseyard {

/// Generates the map of a recipe in the background, and shows its picture with its measured difficulty. For a recipe
/// that cannot be met, it shows the reason in their place.
class GeneratedPreview final : public QWidget {
    Q_OBJECT

public:
    GeneratedPreview(SpriteCache& sprites, QSize pictureSize, QWidget* parent);

    /// Cancels the map that is under way, unless it has this recipe too.
    void setRecipe(const generation::Recipe& recipe);
    /// Cancels it, and forgets the recipe.
    void clear();

    /// Returns null while the recipe's map is under way, and if there is none.
    const Map* map() const { return m_map ? &*m_map : nullptr; }
    /// Returns why the recipe has no map, or an empty text.
    const QString& conflict() const { return m_conflict; }

signals:
    /// `map` or `conflict` has changed.
    void changed();

private:
    void generate();
    void showOutcome(const Result<generation::GeneratedMap>& generated);

    SpriteCache& m_sprites;
    BackgroundJob m_job;
    QLabel* m_picture;
    QProgressBar* m_progress;
    QLabel* m_caption;
    generation::Recipe m_recipe;
    std::optional<Map> m_map;
    QString m_conflict;
    QTimer m_typingPause;
};

} // namespace fuseyard
