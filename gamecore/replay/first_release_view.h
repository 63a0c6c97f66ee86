#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// Whether a client of release 1.0 can show and play the content. This is the one place that decides it, so each kind
/// of feature that needs something of a client is asked for here.
bool firstReleaseCanPlay(const Content& content);

/// Turns the worlds of one game into what a client of release 1.0 must be sent. Such a client skips the components and
/// events that it does not know, so the state of a gate reaches it as the art and the sound that a script would have
/// set.
class FirstReleaseView {
public:
    /// `content` must outlive it.
    explicit FirstReleaseView(const Content& content);

    /// Returns false if the world has an entity of a newer prefab, which a script can spawn by a name that it computes.
    bool canShow(const World& world) const;
    /// The events are those that will be sent with the world.
    void translate(World& world, Events& events);

private:
    /// Returns the number of a name in `world`, and adds the name if it is new.
    AssetNameId nameIn(World& world, const QString& name);

    const Content* m_content;
    std::vector<bool> m_isNewerPrefab; ///< By their index in the catalogue.
    /// The newer prefabs are empty here, because they may hold values that the client would refuse.
    Shared<Catalogue> m_catalogue;
    /// The names that translations have needed. They keep their order, so that their numbers seldom change.
    QStringList m_addedNames;
};

} // namespace fuseyard
