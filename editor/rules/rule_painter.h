#pragma once

#include "editor/rules/rule_draft.h"

#include <QIcon>

namespace fuseyard {

class SpriteCache;

/// Draws the tiles, conditions and outputs of a draft, and puts them into words.
class RulePainter {
public:
    /// The arguments must outlive the painter.
    RulePainter(const RuleDraft& draft, SpriteCache& sprites) : m_draft(draft), m_sprites(sprites) {}

    SpriteCache& sprites() const { return m_sprites; }

    void drawTile(QPainter& painter, TileValue value, const QRectF& box) const;
    /// `kind` and `negated` are as in RuleCondition.
    void drawCondition(QPainter& painter, const QString& kind, bool negated, const QRectF& box) const;
    void drawPattern(QPainter& painter, const TileRule& rule, const QRectF& box) const;
    void drawOutput(QPainter& painter, const RuleOutput& output, const QRectF& box) const;

    /// Returns an icon that `draw` paints. It gets the whole box.
    static QIcon icon(QSize size, const std::function<void(QPainter&, const QRectF&)>& draw);

    QString describe(const RuleTile& tile) const;
    QString describe(const RuleOutput& output) const;
    static QString describe(const RuleCondition& condition);
    /// Returns the rule's name, or else what it places.
    QString titleOf(const TileRule& rule) const;

private:
    TileValue valueOf(const RuleTile& tile) const;
    /// Returns a tile of the map that belongs to a kind, or 0.
    TileValue exampleOf(const TileKind& kind) const;

    const RuleDraft& m_draft;
    SpriteCache& m_sprites;
};

} // namespace fuseyard
