#pragma once

#include "editor/canvas/analysis_overlays.h"
#include "editor/canvas/animation_preview.h"
#include "editor/canvas/annotations.h"
#include "editor/canvas/canvas_keys.h"
#include "editor/canvas/lock_overlay.h"
#include "editor/canvas/object_display.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/problem_display.h"
#include "editor/canvas/reach_overlay.h"
#include "editor/document/disk_watcher.h"
#include "editor/document/drafts.h"
#include "editor/document/live_reach.h"
#include "editor/tools/handle_tool.h"
#include "editor/tools/toolbox.h"
#include "editor/widgets/zooming_view.h"
#include "gamecore/scene/level_scene.h"
#include "gamecore/session/movement_trail.h"

namespace fuseyard {

/// What all canvases show besides their level.
struct ViewOptions {
    bool grid = true;
    bool dimOtherLayers = false;
    bool cameraFrame = false;
    bool reach = false;
    bool preview = false; ///< Parallax and animation.
};

/// The tab of one document. It owns the document with its disk watcher, draft and validator, draws the current level,
/// and passes the mouse to the active tool.
class MapView : public ZoomingView {
    Q_OBJECT

public:
    /// The references must outlive the view.
    MapView(std::unique_ptr<Document> document, const QString& draftFile, Toolbox& toolbox, const ViewOptions& options,
            SpriteCache& sprites, QWidget* parent = nullptr);

    Toolbox& toolbox() { return m_toolbox; }
    Document& document() { return *m_document; }
    const Document& document() const { return *m_document; }
    DiskWatcher& diskWatcher() { return m_diskWatcher; }
    BackgroundValidator& validator() { return m_validator; }
    ProblemDisplay& problemDisplay() { return m_problemDisplay; }
    ReachOverlay& reachOverlay() { return *m_reachOverlay; }
    /// Returns all the words that stand over the level.
    std::vector<CanvasLabel> labels() const;
    /// Shows the result of bot matches over the level. An empty trial shows nothing.
    void setBotStats(BotMatchStats botStats);
    const BotMatchStats& botStats() const { return m_botStats; }
    /// Scrolls to a place of a level, and selects what is there.
    void reveal(int level, const fuseyard::Box& place);
    const Annotations& annotations() const { return m_annotations; }
    /// Returns where the mouse is in units, or the centre of the view while the mouse is outside it.
    QPointF cursorPosition() const;
    bool isHovered() const { return m_hovered; }
    /// Whether a button is held that began something on the canvas.
    bool isDragging() const { return m_drag != Drag::None; }
    ToolPreview toolPreview();
    const MovementTrail& trail() const { return m_trail; }
    void setTrail(MovementTrail trail);
    /// The name under which the map was hosted, even if it has been renamed since. It is empty if it never was.
    const QString& hostedAs() const { return m_hostedAs; }
    void setHostedAs(const QString& name) { m_hostedAs = name; }
    /// Emits `statusChanged`.
    void emitStatus();
    /// Brings the scene up to date. Call it after changing the view options.
    void refresh();
    /// Takes back a gesture in progress. Call it before anything else changes the map or the tool.
    void cancelGesture();
    using ZoomingView::placeBar;

signals:
    /// The text tells the cell under the mouse, and the zoom.
    void statusChanged(const QString& text);
    /// The designer has picked tiles or a prefab from the level with the right button.
    void picked(const fuseyard::TileGrid& stamp, const QString& prefab);
    /// The designer wants the context menu, at that place on the screen.
    void menuRequested(QPoint place);
    /// The receiver may draw over the level, in units.
    void foregroundDrawn(QPainter* painter, const QRectF& exposed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Handle, Pan, Pick };

    ToolContext toolContext() const;
    Tool& activeTool() { return m_drag == Drag::Handle ? m_handleTool : m_toolbox.tool(); }
    bool isOnHandle() const;
    void trackMouse(const QMouseEvent& event);
    /// Returns null if the level was not searched.
    /// Returns null if the mouse is on none, or is dragging.
    const Problem* problemUnderMouse() const;
    void connectReachOverlay();
    void updateReachOverlay();
    void drawAnalysis(QPainter& painter, const QRectF& exposed);
    void setPanning(bool ready);
    void pickFromLevel();
    bool wantsMenu() const;
    void requestMenu();
    /// Shows a notice if the preview has moved the layer that the tool would work on.
    bool refusesShiftedLayer();
    void handleEscape();
    void beginLinkPick(const QString& key);
    void revealObject(int level, const QString& id);

    std::unique_ptr<Document> m_document;
    DiskWatcher m_diskWatcher;
    Draft m_draft;
    BackgroundValidator m_validator{*m_document};
    LiveReach m_liveReach{*m_document, m_validator};
    Toolbox& m_toolbox;
    const ViewOptions& m_options;
    SpriteCache& m_sprites;
    LevelScene m_scene;
    ObjectDisplay m_objectDisplay;
    Annotations m_annotations;
    HandleTool m_handleTool;
    CanvasKeys m_keys{*this, *m_document};
    AnimationPreview m_preview{m_scene, *m_document, *viewport()};
    LockOverlay m_lockOverlay;
    AreaTint m_selectionTint;
    AreaTint m_previewTint;
    MovementTrail m_trail;
    BotMatchStats m_botStats;
    ReachOverlay* m_reachOverlay = new ReachOverlay(this);
    ProblemDisplay m_problemDisplay;
    QString m_hostedAs;
    bool m_spaceHeld = false;
    bool m_hovered = false;
    Drag m_drag = Drag::None;
    Cell m_pickStart;
    QPointF m_mouse; ///< In the viewport's pixels.
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace fuseyard
