#pragma once

#include "editor/document/background_job.h"
#include "gamecore/generation/steering.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace fuseyard {

class Document;
class MapView;
class SteeringFields;

/// The bar below a canvas that has cells of its level generated in the background. It holds the designer's choice of
/// difficulty and parts, says what has come of the work, and cancels or repeats it.
///
/// A result is used only if the map is still the one that it was made from, or is shared. The bar belongs to its view,
/// so closing the map cancels the work.
class SteeringBar final : public QFrame {
    Q_OBJECT

public:
    /// Returns the view's bar, which is made, hidden, when it is first asked for.
    static SteeringBar& of(MapView& view);

    /// Shows the bar, and gives its fields the focus.
    void offerChoices();
    /// Gives the selected cells new content.
    void fillSelection();
    /// Gives all of the current level that is not locked new content.
    void rollLevel();

    SteeringFields& fields() { return *m_fields; }
    bool isBusy() const { return m_job.isBusy() || m_arrived.has_value(); }

protected:
    /// Esc cancels or closes. No key goes on to the canvas, which would take it for its tool.
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Scope : std::uint8_t { Selection, Level };

    explicit SteeringBar(MapView& view);

    void layOut();
    void roll();
    void receive(const Result<generation::Version>& version);
    /// Uses the version that has arrived, unless the designer is in the middle of a gesture.
    void adoptArrived();
    /// Takes the measured difficulty out of the bar once the level is no longer the one that was measured.
    void dropStaleRating();
    void stop();
    void cancelOrClose();
    /// Shows the bar with that text, and with the buttons for what it is doing.
    void tell(const QString& text);

    MapView& m_view;
    Document& m_document;
    BackgroundJob m_job;
    QLabel* m_message;
    QProgressBar* m_progress;
    SteeringFields* m_fields;
    QPushButton* m_roll;
    QPushButton* m_close;
    Scope m_scope = Scope::Level;
    Map m_original; ///< The map that the work began with.
    std::optional<generation::Version> m_arrived;
    std::optional<Level> m_ratedLevel; ///< The level whose difficulty the bar shows.
};

} // namespace fuseyard
