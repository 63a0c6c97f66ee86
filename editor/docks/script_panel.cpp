#include "editor/docks/script_panel.h"

#include "editor/dialogs/name_dialogs.h"
#include "editor/document/script_files.h"
#include "editor/widgets/code_edit.h"
#include "editor/widgets/find_bar.h"
#include "gamecore/collaboration/text_merge.h"
#include "gamecore/script/lint.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace fuseyard {

ScriptPanel::ScriptPanel(QWidget* parent)
    : DocumentPanel(parent), m_names(new QComboBox(this)), m_copy(new QPushButton(tr("Copy to Change It"), this)),
      m_status(new QLabel(this)), m_code(new CodeEdit(this)) {
    auto* create = new QPushButton(tr("New..."), this);
    create->setToolTip(tr("A new script, for the selected objects or else for the map"));
    m_copy->setToolTip(tr("A script in the map's folder takes the place of the built-in one"));
    m_names->setAccessibleName(tr("Script"));
    m_names->setMinimumWidth(150);
    m_code->setAccessibleName(tr("Lua code"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{m_names, create, m_copy})
        bar->addWidget(each);
    bar->addStretch();
    bar->addWidget(new FindBar(*m_code, this), 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_code, 1);
    layout->addWidget(m_status);

    m_delay.setSingleShot(true);
    m_delay.setInterval(600);
    connect(m_code, &CodeEdit::textChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &ScriptPanel::flush);
    connect(m_code, &CodeEdit::focusLost, this, &ScriptPanel::flush);
    connect(m_names, &QComboBox::textActivated, this, [this](const QString& name) { showScript(name, 0); });
    connect(create, &QPushButton::clicked, this, [this] { newScriptDialog(this, document()); });
    connect(m_copy, &QPushButton::clicked, this, &ScriptPanel::copyBuiltin);
}

void ScriptPanel::showScript(const QString& name, int line) {
    if (flush() && (m_name != name || m_owner != &document()))
        switchTo(name);
    refresh();
    m_code->goToLine(line);
    m_code->setFocus();
}

bool ScriptPanel::flush() {
    m_delay.stop();
    const QString text = m_code->toPlainText();
    if (!m_owner || m_code->isReadOnly() || !m_code->document()->isModified() || text == m_stored)
        return true;
    const QString before = std::exchange(m_stored, text);
    m_code->document()->setModified(false);
    // In a shared map, someone else may have changed the script while this text was being typed.
    const QString present = m_owner->sharing() ? readScript(*m_owner, m_name).value_or(before) : before;
    const collab::MergedText merged = collab::mergeScript(before, present, text);
    const Result<> written = writeScript(*m_owner, m_name, merged.text);
    if (written) {
        if (merged.hasClash)
            emit m_owner->noticeRequested(
                {tr("Someone else has changed the same lines, so the script has both versions.")});
        showLintResults();
    } else {
        m_stored = before;
        m_code->document()->setModified(true);
        m_status->setText(tr("Not saved: %1").arg(written.error().toString()));
    }
    return written.has_value();
}

void ScriptPanel::showEvent(QShowEvent*) {
    if (hasDocument())
        refresh();
}

void ScriptPanel::refresh() {
    if (!isVisible() || (m_owner != &document() && !flush()))
        return;
    const QStringList names = scriptNames(document());
    if (m_owner != &document() || m_name.isEmpty())
        switchTo(names.value(0));
    m_names->clear();
    m_names->addItems(names);
    m_names->setCurrentIndex(m_names->findText(m_name));
    if (!m_code->document()->isModified())
        load();
}

void ScriptPanel::switchTo(const QString& name) {
    m_owner = &document();
    m_name = name;
    m_stored.clear();
    m_code->clear();
}

void ScriptPanel::load() {
    const Result<QString> text = readScript(document(), m_name);
    const bool isBuiltin = locateScript(document(), m_name) == ScriptLocation::BuiltIn;
    m_copy->setVisible(isBuiltin);
    m_code->setReadOnly(isBuiltin || !text);
    m_code->setSharesUndo(document().sharing() != nullptr);
    if (m_stored != text.value_or(QString())) {
        m_stored = text.value_or(QString());
        m_code->replaceText(m_stored);
    }
    if (text)
        showLintResults();
    else
        m_status->setText(text.error().toString());
}

void ScriptPanel::showLintResults() {
    // The script is checked in a map of its own, because the real map may not use it yet.
    Map scratch{.name = {}, .game = {}, .files = m_owner->map().files, .nearby = m_owner->map().nearby};
    scratch.files[m_name + ".lua"] = m_stored.toUtf8();
    const script::Scripts scripts(scratch);
    const auto schemas = scripts.schemas();
    const auto results =
        schemas.contains(m_name) ? lint(schemas.at(m_name), scripts.sources()) : std::vector<script::Finding>();
    QList<int> lines;
    for (const script::Finding& result : results)
        lines << result.diagnostic.line;
    const qsizetype clash = m_stored.indexOf(collab::clashMark);
    if (clash >= 0)
        lines << static_cast<int>(m_stored.first(clash).count(u'\n')) + 1;
    m_code->markLines(lines);
    if (clash >= 0)
        m_status->setText(tr("Line %1 divides two versions. Keep one, and delete that line.").arg(lines.back()));
    else if (!results.empty())
        m_status->setText(results.front().diagnostic.toString());
    else if (m_code->isReadOnly())
        m_status->setText(tr("This script is built in."));
    else
        m_status->setText(tr("Saved. No problems."));
}

void ScriptPanel::copyBuiltin() {
    document().ensureFolder();
    if (const Result<> written = writeScript(document(), m_name, m_stored); written)
        showScript(QString(m_name), 0);
    else
        m_status->setText(tr("Not copied: %1").arg(written.error().toString()));
}

} // namespace fuseyard
