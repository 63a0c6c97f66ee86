#include "editor/docks/script_panel.h"

#include "editor/docks/script_rows.h"
#include "editor/document/script_files.h"
#include "editor/widgets/code_edit.h"
#include "gamecore/script/lint.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace fuseyard {

ScriptPanel::ScriptPanel(QWidget* parent)
    : DocumentPanel(parent), m_names(new QComboBox(this)), m_copy(new QPushButton(tr("Copy to Change It"), this)),
      m_findings(new QLabel(this)), m_code(new CodeEdit(this)) {
    auto* create = new QPushButton(tr("New..."), this);
    create->setToolTip(tr("A new script, for the selected objects or else for the map"));
    m_copy->setToolTip(tr("A script in the map's folder takes the place of the built-in one"));
    m_names->setAccessibleName(tr("Script"));
    m_names->setMinimumWidth(150);
    m_code->setAccessibleName(tr("Lua code"));
    m_findings->setTextFormat(Qt::PlainText);
    m_findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{m_names, create, m_copy})
        bar->addWidget(each);
    bar->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_code, 1);
    layout->addWidget(m_findings);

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
    if (flush() && (m_name != name || m_owner != &document())) {
        m_owner = &document();
        m_name = name;
        m_stored.clear();
        m_code->clear();
    }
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
    const Result<> written = writeScript(*m_owner, m_name, text);
    if (written) {
        showFindings();
    } else {
        m_stored = before;
        m_code->document()->setModified(true);
        m_findings->setText(tr("Not saved: %1").arg(written.error().toString()));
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
    if (std::exchange(m_owner, &document()) != &document() || m_name.isEmpty()) {
        m_name = names.value(0);
        m_stored.clear();
        m_code->clear();
    }
    m_names->clear();
    m_names->addItems(names);
    m_names->setCurrentIndex(m_names->findText(m_name));
    if (!m_code->document()->isModified())
        load();
}

void ScriptPanel::load() {
    const Result<QString> text = readScript(document(), m_name);
    const bool isBuiltin = homeOf(document(), m_name) == ScriptHome::BuiltIn;
    m_copy->setVisible(isBuiltin);
    m_code->setReadOnly(isBuiltin || !text);
    if (std::exchange(m_stored, text.value_or(QString())) != text.value_or(QString())) {
        const int line = m_code->textCursor().blockNumber() + 1;
        m_code->setPlainText(m_stored);
        m_code->goToLine(line);
    }
    if (text)
        showFindings();
    else
        m_findings->setText(text.error().toString());
}

void ScriptPanel::showFindings() {
    // Also for a script that the map does not use yet.
    Map withIt{.name = {}, .game = {}, .files = m_owner->map().files, .nearby = m_owner->map().nearby};
    withIt.files[m_name + ".lua"] = m_stored.toUtf8();
    const script::Scripts scripts(withIt);
    const auto shapes = scripts.schemas();
    const auto findings =
        shapes.contains(m_name) ? lint(shapes.at(m_name), scripts.sources()) : std::vector<script::Finding>();
    QList<int> lines;
    for (const script::Finding& finding : findings)
        lines << finding.said.line;
    m_code->markLines(lines);
    m_findings->setText(!findings.empty()      ? findings.front().said.toString()
                        : m_code->isReadOnly() ? tr("This one is built in.")
                                               : tr("Saved. No problems."));
}

void ScriptPanel::copyBuiltin() {
    document().ensureFolder();
    if (const Result<> written = writeScript(document(), m_name, m_stored); written)
        showScript(QString(m_name), 0);
    else
        m_findings->setText(tr("Not copied: %1").arg(written.error().toString()));
}

} // namespace fuseyard
