#include "editor/dialogs/recovery_dialog.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/drafts.h"
#include "gamecore/base/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPushButton>

namespace fuseyard {
namespace {

bool changedAfter(const MapLocation& place, const QDateTime& time) {
    return std::ranges::any_of(
        place.levelFiles + QStringList{place.path, place.campaignFile},
        [&](const QString& path) { return QFileInfo(path).isFile() && QFileInfo(path).lastModified() > time; });
}

QString displayNameOf(const OpenedDraft& draft) {
    if (!draft.opened.place.path.isEmpty())
        return draft.opened.place.path;
    if (QFileInfo::exists(draft.source) && !draft.source.startsWith(u':'))
        return draft.source;
    return '"' + excerpt(draft.opened.map.name) + '"';
}

} // namespace

std::optional<RecoveredDraft> askAboutDraft(QWidget* parent, const QString& file) {
    const auto draft = openDraft(file);
    const QDateTime time = QFileInfo(file).lastModified();
    const bool fileIsNewer = draft && changedAfter(draft->opened.place, time);
    QString text =
        draft
            ? phrase("Fuseyard closed unexpectedly with unsaved work on %1, from %2.\n\nRecovering it changes no file "
                     "until you save.",
                     displayNameOf(*draft), QLocale().toString(time, QLocale::ShortFormat))
            : phrase("Fuseyard closed unexpectedly with unsaved work, which cannot be read.\n\n%1",
                     draft.error().toString());
    if (fileIsNewer)
        text += "\n\n" + phrase("The map's file has changed since then.");
    PlainMessageBox box(QMessageBox::Question, text, QMessageBox::Discard, parent);
    const QPushButton* recover = draft ? box.addButton(phrase("Recover"), QMessageBox::AcceptRole) : nullptr;
    box.setEscapeButton(box.addButton(phrase("Later"), QMessageBox::RejectRole));
    if (box.exec() == QMessageBox::Discard)
        QFile::remove(file);
    if (!recover || box.clickedButton() != recover)
        return std::nullopt;
    return RecoveredDraft{draft->opened, fileIsNewer, draft->source};
}

} // namespace fuseyard
