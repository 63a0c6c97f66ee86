#pragma once

#include "editor/document/background_validator.h"

namespace fuseyard {

/// Keeps the reach of a document's current level in step with the brush, until the next whole check has caught up.
///
/// It searches in a background thread, one map at a time. Edits that come meanwhile are taken up together afterwards.
class LiveReach : public QObject {
    Q_OBJECT

public:
    /// Both must outlive this object.
    LiveReach(const Document& document, const BackgroundValidator& validator);

    /// It searches only while it is enabled, and otherwise keeps nothing.
    void setEnabled(bool isEnabled);
    /// Returns the current level's reach in the last whole check, or null.
    std::shared_ptr<const Reach> checked() const;
    /// Returns the most recent reach of the current level, or null.
    std::shared_ptr<const Reach> latest() const;

signals:
    /// There is a more recent reach.
    void changed();

private:
    /// What one search is about.
    struct Request {
        Map map;
        int level = 0;

        bool operator==(const Request&) const = default;
    };

    void update();
    void finishSearch(const Request& request, std::shared_ptr<const Reach> reach);

    const Document& m_document;
    const BackgroundValidator& m_validator;
    bool m_isEnabled = false;
    std::optional<Request> m_request; ///< The last search that was begun.
    std::shared_ptr<const Reach> m_requestBase;
    std::shared_ptr<const Reach> m_reach;
    int m_reachLevel = -1;
    bool m_isSearching = false;
    std::unique_ptr<Reach::Cache> m_cache; ///< It belongs to the thread while that runs.
    std::jthread m_thread;
};

} // namespace fuseyard
