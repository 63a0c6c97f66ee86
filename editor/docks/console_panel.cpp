#include "editor/docks/console_panel.h"

#include "editor/widgets/icons.h"

#include <QPainter>

namespace fuseyard {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;
constexpr int errorRole = Qt::UserRole + 2;

} // namespace

ConsolePanel::ConsolePanel(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Console"));
    setUniformItemSizes(true);
    const auto follow = [this](const QListWidgetItem* item) {
        if (const QString file = item->data(fileRole).toString(); file.endsWith(".lua"))
            emit scriptRequested(file.chopped(4), item->data(lineRole).toInt());
    };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
}

void ConsolePanel::setOwner(const QObject* owner) {
    if (owner == m_owner)
        return;
    if (const auto before = m_hidden.find(m_owner); before != m_hidden.end())
        while (count() > 0)
            before->second.emplace_back(takeItem(0));
    clear();
    m_owner = owner;
    if (!owner)
        return;
    const auto [lines, isNew] = m_hidden.try_emplace(owner);
    if (isNew)
        connect(owner, &QObject::destroyed, this, [this, owner] { m_hidden.erase(owner); });
    for (std::unique_ptr<QListWidgetItem>& line : lines->second)
        addItem(line.release());
    lines->second.clear();
    scrollToBottom();
}

void ConsolePanel::add(const ScriptLogLine& logLine) {
    constexpr int mostLines = 1000;
    auto* line = new QListWidgetItem(logLine.toString(), this);
    line->setData(fileRole, logLine.said.file);
    line->setData(lineRole, logLine.said.line);
    line->setData(errorRole, logLine.isError);
    line->setToolTip("<p>" + line->text().toHtmlEscaped() + "</p>");
    if (logLine.isError)
        line->setIcon(QPixmap::fromImage(tintedIcon("error", {32, 32}, QColor(0xe8, 0x48, 0x4f))));
    // The oldest line that is no error is dropped, so that printing does not push errors out of the list.
    for (int row = 0; count() > mostLines; ++row)
        if (row >= mostLines / 2 || !item(row)->data(errorRole).toBool())
            delete takeItem(row);
    if (isVisible())
        scrollToBottom();
}

void ConsolePanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::TextWordWrap,
                     tr("What scripts print during a playtest appears here, with their errors."));
}

} // namespace fuseyard
