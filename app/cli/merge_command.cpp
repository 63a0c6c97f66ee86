#include "app/cli/commands.h"
#include "gamecore/formats/merge/file_merge.h"
#include "gamecore/formats/storage/files.h"

namespace fuseyard::cli {

ExitStatus runMerge(const Arguments& arguments) {
    const auto merged = mergeFiles(arguments.path, arguments.output, arguments.theirs);
    if (!merged)
        return reportError(merged.error());
    if (const Result<> written = writeFile(arguments.output, merged->text); !written)
        return reportError(written.error());
    if (const auto& unreadable = merged->unreadable) {
        printMessage(
            phrase("Nothing was merged, and every line in which the two sides differ is marked as a conflict."));
        return reportError(*unreadable);
    }
    for (const QString& conflict : merged->conflicts)
        printMessage(phrase("conflict: %1", conflict));
    return merged->conflicts.isEmpty() ? Success : AnswerIsNo;
}

} // namespace fuseyard::cli
