#include "gamecore/world/presentation_state.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/world/field_codec.h"

namespace fuseyard {
namespace {

constexpr std::array hudTexts{&HudElement::id, &HudElement::text, &HudElement::image, &HudElement::onClick};

QString readShortText(ByteReader& in, int longest = limits::shownText) {
    QString text = in.text();
    if (text.size() > longest)
        in.fail();
    return text;
}

} // namespace

Fields HudElement::fields() {
    using E = HudElement;
    static constexpr std::array table{
        field<&E::player>(0, "player"),
        field<&E::kind>(1, "kind").oneOf(kindNames),
        field<&E::owner>(2, "owner"),
        field<&E::x>(3, "x").within(0, whole),
        field<&E::y>(4, "y").within(0, whole),
        field<&E::size>(5, "size").within(0, whole),
        field<&E::colour>(6, "colour").asColour(),
        field<&E::depth>(7, "depth"),
        field<&E::align>(8, "align").oneOf(alignNames),
        field<&E::visible>(9, "visible"),
        field<&E::wrap>(10, "wrap").within(0, whole),
        field<&E::attachedTo>(11, "attached-to"),
        field<&E::offsetX>(12, "offset-x"),
        field<&E::offsetY>(13, "offset-y"),
    };
    return table;
}

Fields CameraOverride::fields() {
    static constexpr std::array table{
        field<&CameraOverride::player>(0, "player"), field<&CameraOverride::target>(1, "target"),
        field<&CameraOverride::fixed>(2, "fixed"),   field<&CameraOverride::x>(3, "x"),
        field<&CameraOverride::y>(4, "y"),           field<&CameraOverride::zoomPercent>(5, "zoom").within(25, 400),
    };
    return table;
}

QString PresentationState::assetName(AssetNameId id) const {
    return hasIndex(assetNames, id - 1) ? at(assetNames, id - 1) : QString();
}

AssetNameId PresentationState::findAssetName(const QString& text) const {
    const auto found = std::ranges::find(assetNames, text);
    return found == assetNames.end() ? 0 : static_cast<AssetNameId>(found - assetNames.begin()) + 1;
}

AssetNameId PresentationState::addAssetName(const QString& text) {
    if (findAssetName(text) == 0 && !text.isEmpty() && text.size() <= limits::shownText &&
        countOf(assetNames) < limits::assetNames)
        assetNames.push_back(text);
    return findAssetName(text);
}

CameraOverride PresentationState::cameraOf(PlayerId player) const {
    for (const PlayerId whose : {player, 0})
        if (const auto found = std::ranges::find(cameras, whose, &CameraOverride::player); found != cameras.end())
            return *found;
    return {};
}

PresentationState PresentationState::seenBy(PlayerId viewer) const {
    PresentationState seen = *this;
    std::erase_if(seen.hud, [viewer](const HudElement& element) { return !element.isShownTo(viewer); });
    std::erase_if(seen.cameras,
                  [viewer](const CameraOverride& camera) { return camera.player != 0 && camera.player != viewer; });
    return seen;
}

void writePresentation(const PresentationState& from, const PresentationState& to, ByteWriter& out) {
    const auto firstNew = std::ranges::mismatch(from.assetNames, to.assetNames).in2;
    out.number(static_cast<std::uint64_t>(firstNew - to.assetNames.begin()));
    out.number(to.assetNames.size());
    std::for_each(firstNew, to.assetNames.end(), [&](const QString& assetName) { out.text(assetName); });

    out.number(to.hud.size());
    for (int index = 0; index < countOf(to.hud); ++index) {
        const HudElement before = hasIndex(from.hud, index) ? at(from.hud, index) : HudElement();
        const HudElement& element = at(to.hud, index);
        ByteWriter texts;
        std::uint64_t changed = 0;
        for (int bit = 0; bit < countOf(hudTexts); ++bit) {
            if (before.*at(hudTexts, bit) == element.*at(hudTexts, bit))
                continue;
            changed |= std::uint64_t{1} << bit;
            texts.text(element.*at(hudTexts, bit));
        }
        out.number(changed);
        out.raw(texts.bytes());
        writeFieldDifferences(before, element, changedFields(before, element, Detail::Whole), out);
    }
    out.number(to.cameras.size());
    for (const CameraOverride& camera : to.cameras)
        writeAllFields(camera, out);
    out.number(static_cast<std::uint64_t>(to.darkness) + 1);
}

void readPresentation(PresentationState& presentation, ByteReader& in) {
    presentation.assetNames.resize(static_cast<std::size_t>(in.upTo(countOf(presentation.assetNames))));
    for (const int count = in.upTo(limits::assetNames); countOf(presentation.assetNames) < count;)
        presentation.assetNames.push_back(readShortText(in));

    presentation.hud.resize(static_cast<std::size_t>(in.upTo(limits::hudElements)));
    for (HudElement& element : presentation.hud) {
        const std::uint64_t changed = in.number();
        for (int bit = 0; bit < 64; ++bit) {
            if ((changed >> bit & 1) == 0)
                continue;
            const QString text = readShortText(in, HudElement::longestWrappedText);
            if (hasIndex(hudTexts, bit))
                element.*at(hudTexts, bit) = text;
        }
        readFields(element, Coded::AsDifferences, in);
    }
    presentation.cameras.assign(static_cast<std::size_t>(in.upTo(limits::players + 1)), {});
    for (CameraOverride& camera : presentation.cameras)
        readFields(camera, Coded::InFull, in);
    presentation.darkness = in.upTo(101) - 1;
}

} // namespace fuseyard
