#pragma once

#include "editor/document/background_job.h"

#include <QProgressBar>

namespace fuseyard {

/// Returns a hidden line that follows a job's progress. It keeps its room while it is hidden, so nothing jumps.
inline QProgressBar* makeThinProgressBar(const BackgroundJob& job, QWidget* parent) {
    auto* bar = new QProgressBar(parent);
    bar->setAccessibleName(phrase("Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    QObject::connect(&job, &BackgroundJob::progressed, bar, &QProgressBar::setValue);
    return bar;
}

} // namespace fuseyard
