#pragma once

#include "editor/canvas/findings.h"
#include "editor/canvas/overlays.h"
#include "editor/document/checker.h"
#include "editor/document/disk_watch.h"
#include "editor/document/drafts.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/toolbox.h"
#include "editor/widgets/zooming_view.h"
#include "gamecore/scene/level_scene.h"
#include "gamecore/session/trail.h"

namespace fuseyard {

/// What all canvases show besides their level.
struct ViewOptions {
    bool grid = true;
    bool dimOtherLayers = false;
    bool cameraFrame = false;
    bool reach = false;
};

/// The tab of one document: it draws the present level and hands the mouse to the tool.
class MapView : public ZoomingView {
    Q_OBJECT

public:
    /// The references must outlive the view.
    MapView(std::unique_ptr<Document> document, const QString& draftFile, Toolbox& toolbox, const ViewOptions& options,
            SpriteCache& sprites, QWidget* parent = nullptr);

    Document& document() { return *m_document; }
    const Document& document() const { return *m_document; }
    DiskWatch& diskWatch() { return m_diskWatch; }
    Checker& checker() { return m_checker; }
    /// An empty one for none.
    void setTrial(Trial trial);
    const Trial& trial() const { return m_trial; }
    /// Goes to a place of a level, and selects what is there.
    void reveal(int level, const fuseyard::Box& place);
    /// In units: where the mouse is, or the middle of the view when it is elsewhere.
    QPointF cursorPlace() const;
    const Trail& trail() const { return m_trail; }
    void setTrail(Trail trail);
    /// The name that a server has it under, whatever it is called since. Empty unless it was hosted.
    const QString& hostedAs() const { return m_hostedAs; }
    void setHostedAs(const QString& name) { m_hostedAs = name; }
    /// Emits `statusChanged`.
    void showStatus();
    /// Also after the options change.
    void refresh();
    /// Takes back a gesture in progress, before anything else changes the map or the tool.
    void cancelGesture();

signals:
    /// Where the mouse is, and the zoom.
    void statusChanged(const QString& text);
    void picked(const fuseyard::TileGrid& stamp, const QString& prefab);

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
    bool viewportEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Handle, Pan, Pick };

    Pointer pointer() const;
    Tool& activeTool() { return m_drag == Drag::Handle ? m_handleTool : m_toolbox.tool(); }
    bool isOnHandle() const;
    Ghost ghost();
    void track(const QMouseEvent& event);
    void drawFindings(QPainter& painter, const QRectF& exposed);
    void setPanning(bool ready);
    void pick();
    void escape();

    std::unique_ptr<Document> m_document;
    DiskWatch m_diskWatch;
    Draft m_draft;
    Checker m_checker{*m_document};
    Toolbox& m_toolbox;
    const ViewOptions& m_options;
    SpriteCache& m_sprites;
    LevelScene m_scene;
    /// All that the objects are drawn from.
    struct ObjectSource {
        Shared<std::vector<Object>> objects;
        GridSize tilePixels;
        GridSize size;
        Properties settings;
        std::vector<Object> prefabs;
        PackedFiles nearby;
        Properties properties; ///< The map's, which say how pictures are cut.

        bool operator==(const ObjectSource&) const = default;
    };
    ObjectSource m_shown;
    std::vector<QLineF> m_links;
    HandleTool m_handleTool;
    AreaTint m_selectionTint;
    AreaTint m_ghostTint;
    Trail m_trail;
    Trial m_trial;
    ReachTint m_reachTint;
    QString m_hostedAs;
    bool m_spaceHeld = false;
    bool m_hovered = false;
    Drag m_drag = Drag::None;
    Cell m_pickStart;
    QPointF m_mouse;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace fuseyard
