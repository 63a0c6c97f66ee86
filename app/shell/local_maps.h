#pragma once

#include "app/shell/image_providers.h"
#include "gamecore/rules/content.h"
#include "gamecore/scene/models/record_model.h"

#include <future>

namespace fuseyard {

/// Records of {name, label, description, portrait} for the characters of a game.
QVariantList characterRecords(const Content& content);

/// The maps that the menus offer without a server: the built-in ones, and those that the player has browsed for.
/// The built-in ones are read when they are first needed, so that the editor and a game open without them.
class LocalMaps : public QObject {
    Q_OBJECT
    /// Records with the keys of `mapRecord`, and also {path, characters}.
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)

public:
    explicit LocalMaps(ImageProviders& images, QObject* parent = nullptr);

    /// Reads a map, puts it first in the list, and returns its record.
    Result<QVariantMap> add(const QString& path);
    /// Makes a map known under a path that is no file, and returns its record. It is not in the list.
    QVariantMap addUnlisted(const QString& path, const Content& content);
    /// Returns null if no map with that path was added.
    const Map* find(const QString& path);
    /// Begins to read the built-in maps in a thread of their own. Whatever first needs them waits for it.
    void preload();
    RecordModel* maps();

private:
    /// The maps that the thread reads, with their paths.
    using BuiltIn = std::vector<std::pair<QString, ContentPtr>>;

    static BuiltIn readBuiltIn();
    /// Does nothing after the first call.
    void takeBuiltIn();
    QVariantMap insert(const QString& path, const Content& content);

    ImageProviders& m_images;
    RecordModel m_records{this};
    std::map<QString, Map> m_maps;

    int m_added = 0;
    std::future<BuiltIn> m_builtIn;
    bool m_isPreloading = false;
};

} // namespace fuseyard
