#include "editor/document/fix_search.h"

namespace fuseyard {

void FixSearch::start(Finder finder) {
    Q_ASSERT(finder);
    const auto search = [finder = std::move(finder)](const Progress& progress) {
        return catchDiagnostic({}, [&] { return finder(progress); });
    };
    m_job.start(search, [this](const Result<std::vector<Problem::Fix>>& fixes) {
        if (fixes)
            emit finished(*fixes);
        else
            emit failed(fixes.error().toString());
    });
}

} // namespace fuseyard
