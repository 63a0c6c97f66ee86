#pragma once

#include "editor/document/background_job.h"
#include "gamecore/generation/steering.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace fuseyard {

class Document;
class MapView;
class SteeringFields;

/// Generates versions of the current level in the background, and lets the designer choose one by its picture. It is
/// not modal. Its versions can be used only while the map is the one that they were made from.
class VersionsDialog final : public QDialog {
    Q_OBJECT

public:
    /// Opens the view's dialog, or brings it to the front, and begins to generate. It deletes itself when it is closed.
    static void offer(MapView& view, SpriteCache& sprites, generation::Change change);

    void accept() override;
    void done(int result) override;

private:
    VersionsDialog(MapView& view, SpriteCache& sprites);

    void layOut();
    generation::Change change() const;
    void roll();
    void receive(const Result<generation::Versions>& found);
    void addThumbnail(const generation::Version& version, const generation::Rating& original);
    bool isOutdated() const;
    void showState();

    MapView& m_view;
    Document& m_document;
    SpriteCache& m_sprites;
    BackgroundJob m_job;
    QComboBox* m_change;
    SteeringFields* m_fields;
    QPushButton* m_roll;
    QProgressBar* m_progress;
    QListWidget* m_list;
    QLabel* m_message;
    QPushButton* m_use = nullptr;

    Map m_original; ///< The map that the versions were made from.
    int m_level = 0;
    std::vector<generation::Version> m_versions;
    QString m_outcome; ///< What the work has come to, as a sentence.
};

} // namespace fuseyard
