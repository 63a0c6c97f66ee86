#include "editor/docks/asset_rows.h"

#include "editor/docks/asset_picking.h"
#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/own_art.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard {
namespace {

/// The game's own sprites come first.
QStringList spriteNamesFor(const QString& game) {
    QStringList names = builtin::spriteNames();
    std::stable_partition(names.begin(), names.end(),
                          [&](const QString& name) { return name.startsWith(game + u'/'); });
    return names;
}

/// Listing the built-in names reads many files, so it waits until the picker opens.
QStringList builtInNames(const Document& document, const AssetRequest& request) {
    switch (request.kind) {
    case AssetRequest::Kind::Sprite:
        return request.fixedScale ? QStringList() : spriteNamesFor(document.map().game);
    case AssetRequest::Kind::Backdrop:
        return gameEditingFor(document.map().game).backdrops();
    case AssetRequest::Kind::Sound:
        return builtin::soundNames();
    case AssetRequest::Kind::Music:
        return builtin::musicNames();
    case AssetRequest::Kind::LayerImage:
        break;
    }
    return {};
}

/// The row's label is the request's title.
FormRow assetFileRow(const SetterFactory& setters, const AssetRequest& request,
                     const std::function<void(const AssetFile&)>& use) {
    const auto pick = [setters, request, use] {
        AssetRequest complete = request;
        complete.builtIn = builtInNames(setters.document(), request);
        pickAsset(setters.document(), setters.previewers(), complete, use);
    };
    return pickerRow(request.title, request.current.isEmpty() ? request.noneLabel : request.current, pick);
}

FormRow assetRow(const SetterFactory& setters, const AssetRequest& request, const FormRow::Setter& set) {
    return assetFileRow(setters, request, [set](const AssetFile& file) { set(file.name); });
}

FormRow::Setter mapPropertySetter(const SetterFactory& setters, const QString& what, const QString& key,
                                  const QString& defaultValue = {}) {
    return setters.forMap(what, [key, defaultValue](Map& map, const QString& text) {
        setOrErase(map.properties, key, text, defaultValue);
    });
}

/// A sheet that several prefabs share names the further animations of each after its first, as in "spring-sprung".
QStringList animationsOf(const Prefab& prefab, std::span<const Prefab> prefabs) {
    QStringList animations = builtin::animationsIn(prefab.sheet);
    // Only the menus show this one.
    animations.removeAll("portrait");
    const auto sharesSheet = [&](const Prefab& other) {
        return other.sheet == prefab.sheet && other.animation != prefab.animation;
    };
    if (std::ranges::any_of(prefabs, sharesSheet))
        animations.removeIf([&](const QString& name) { return !name.startsWith(prefab.animation + u'-'); });
    return animations;
}

/// `main` is the request for the sprite's main picture.
void addAnimationRows(FormRows& rows, const SetterFactory& setters, const Prefab& prefab, const AssetRequest& main) {
    const Map& map = setters.document().map();
    if (findAsset(map, main.current, pictureEndings).isEmpty())
        return;
    for (const QString& animation : animationsOf(prefab, setters.document().prefabs())) {
        const QString key = animationKey(main.current, animation);
        const AssetRequest request{.title = phrase("%1: %2", main.title, animation),
                                   .current = propertyOf(map.properties, key),
                                   .noneLabel = phrase("(the main picture)"),
                                   .subject = main.subject,
                                   .fixedScale = scaleOf(map, main.current)};
        rows.push_back(assetRow(setters, request, mapPropertySetter(setters, phrase("an animation"), key)));
    }
}

/// The frames and the scale belong to the picture, so they hold for every object that shows it.
void addPictureRows(FormRows& rows, const SetterFactory& setters, const QString& art) {
    const Document& document = setters.document();
    const Sprite sprite = spriteOf(document.map(), document.prefabs(), *firstSelectedObject(document));
    if (art.isEmpty() || sprite.picture.isEmpty())
        return;
    rows.push_back(numberRow(phrase("Frames"), sprite.frames, 1, mostPictureFrames, 0,
                             mapPropertySetter(setters, phrase("the frames of %1", excerpt(art)), frameCountKey(art))));
    rows.back().help = phrase("How many frames lie side by side in the picture, wherever the map shows it");
    rows.push_back(numberRow(phrase("Picture scale"), scaleOf(document.map(), art), 0, largestPictureScale, 2,
                             mapPropertySetter(setters, phrase("the scale of %1", excerpt(art)), scaleKey(art), "0")));
    rows.back().help = phrase("How many pixels of the map one pixel of the picture covers, wherever the map shows it. "
                              "At 0, the picture is stretched over the hitbox");
}

QString labelOfPrefab(const Prefab& prefab) {
    return excerpt(prefab.label.isEmpty() ? prefab.name : prefab.label);
}

AssetRequest prefabArtRequest(const Map& map, const Prefab& prefab) {
    return {.title = labelOfPrefab(prefab),
            .current = propertyOf(map.properties, prefabArtKey(prefab.name)),
            .noneLabel = phrase("(as usual)"),
            .subject = spriteOf(prefab, QRectF(0, 0, prefab.width, prefab.height))};
}

FormRow prefabArtRow(const SetterFactory& setters, const Prefab& prefab) {
    return assetRow(
        setters, prefabArtRequest(setters.document().map(), prefab),
        mapPropertySetter(setters, phrase("the art of %1", labelOfPrefab(prefab)), prefabArtKey(prefab.name)));
}

/// Offers the prefabs that have no row yet, and opens the picker for the one that is chosen.
FormRow otherPrefabsRow(const SetterFactory& setters, const std::map<QString, Prefab>& prefabs) {
    const QString prompt = phrase("Choose...");
    QStringList choices{prompt};
    for (const auto& [label, prefab] : prefabs)
        choices << label;
    FormRow row = choiceRow(phrase("Another"), prompt, choices, [setters, prefabs](const QString& label) {
        if (const auto chosen = prefabs.find(label); chosen != prefabs.end())
            prefabArtRow(setters, chosen->second).apply({});
        // This resets the list to its first entry, also when nothing was chosen.
        emit setters.document().changeFinished();
    });
    row.help = phrase("Give other art to all objects of one kind, also to those that appear during play");
    return row;
}

} // namespace

void addObjectArtRows(FormRows& rows, const SetterFactory& setters) {
    Document& document = setters.document();
    const Object& first = *firstSelectedObject(document);
    const Prefab* prefab = findNamed(document.prefabs(), first.prefab);
    Q_ASSERT(prefab);
    const Properties written = selectedProperties(document);
    const QSet<QString> mixed = mixedPropertyKeys(document);
    const auto addRow = [&](const AssetRequest& request, const char* key) {
        const auto set = [&document, key](const QString& name) { setSelectedProperty(document, key, name); };
        rows.push_back(assetRow(setters, request, set));
        if (mixed.contains(key))
            rows.back().value.clear();
    };
    const AssetRequest art{.title = phrase("Art"),
                           .current = propertyOf(written, reserved::art),
                           .noneLabel = phrase("(as usual)"),
                           .subject = spriteOf(*prefab, toRect(document.map().boxOf(first, prefab)))};
    addRow(art, reserved::art);
    if (!mixed.contains(reserved::art)) {
        addPictureRows(rows, setters, art.current);
        addAnimationRows(rows, setters, *prefab, art);
    }
    if (entityOf(document, first).has<Emitter>())
        addRow({.kind = AssetRequest::Kind::Sound,
                .title = phrase("Sound"),
                .current = propertyOf(written, reserved::sound),
                .noneLabel = phrase("(none)")},
               reserved::sound);
}

void addLevelArtRows(FormRows& rows, const SetterFactory& setters) {
    const Document& document = setters.document();
    const auto setMusic = [](Level& level, const QString& name) { level.music = name; };
    const auto setBackdrop = [](Level& level, const QString& name) { level.backdrop = name; };
    rows.push_back(assetRow(setters,
                            {.kind = AssetRequest::Kind::Music,
                             .title = phrase("Music"),
                             .current = document.level().music,
                             .noneLabel = phrase("(automatic)")},
                            setters.forLevel(phrase("the music"), setMusic)));
    // A game without backdrops draws a floor of its own over all of the level.
    if (gameEditingFor(document.map().game).backdrops().isEmpty())
        return;
    rows.push_back(assetRow(setters,
                            {.kind = AssetRequest::Kind::Backdrop,
                             .title = phrase("Backdrop"),
                             .current = document.level().backdrop,
                             .noneLabel = phrase("(none)")},
                            setters.forLevel(phrase("the backdrop"), setBackdrop)));
}

void addLayerImageRows(FormRows& rows, const SetterFactory& setters) {
    Document& document = setters.document();
    const std::optional<LayerImage>& image = document.layer().image;
    if (!image && document.layer().solid)
        return;
    const auto setImage = [&document](const AssetFile& file) {
        document.editLevel(phrase("Change a layer's image"), [&](Level& level) {
            std::optional<LayerImage>& edited = at(level.layers, document.layerIndex()).image;
            LayerImage chosen = edited.value_or(LayerImage());
            // The same file keeps the colour that is drawn as transparent.
            if (chosen.file.bytes != file.bytes)
                chosen.file = imageFileOf(document, file);
            edited = file.name.isEmpty() ? std::nullopt : std::optional(chosen);
        });
    };
    rows.push_back(assetFileRow(setters,
                                {.kind = AssetRequest::Kind::LayerImage,
                                 .title = phrase("Image"),
                                 .current = image ? nameOfImage(document, image->file) : QString(),
                                 .noneLabel = phrase("(none)")},
                                setImage));
    if (!image)
        return;
    const auto repeatSetter = [&](bool LayerImage::* member) {
        return setters.forLayer([member](Layer& layer, const QString& text) {
            if (layer.image)
                (*layer.image).*member = text == "true";
        });
    };
    rows.push_back(flagRow(phrase("Repeat across"), image->repeatX, repeatSetter(&LayerImage::repeatX)));
    rows.push_back(flagRow(phrase("Repeat down"), image->repeatY, repeatSetter(&LayerImage::repeatY)));
}

void addPrefabArtRows(FormRows& rows, const SetterFactory& setters) {
    const Document& document = setters.document();
    const Properties given = prefabArtOf(document.map());
    std::map<QString, Prefab> others;
    rows.push_back(headingRow(phrase("Sprites")));
    for (const Prefab& prefab : document.prefabs()) {
        if (prefab.components.contains(Player::info.name) || given.contains(prefab.name)) {
            rows.push_back(prefabArtRow(setters, prefab));
            addAnimationRows(rows, setters, prefab, prefabArtRequest(document.map(), prefab));
        } else if (!prefab.sheet.isEmpty() && !prefab.designerOnly && !prefab.components.contains(Spawn::info.name)) {
            others.emplace(labelOfPrefab(prefab), prefab);
        }
    }
    rows.push_back(otherPrefabsRow(setters, others));
}

} // namespace fuseyard
