#include "hostpanel/server/library/rotation_file.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

QByteArray yamlListOf(const QStringList& names) {
    QByteArray lines;
    for (const QString& name : names)
        lines += "\n  - " + yamlScalar(name);
    return lines;
}

} // namespace

Result<RotationFile> RotationFile::read(const QString& path) {
    if (!QFileInfo::exists(path))
        return RotationFile();
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)));
        // To treat an empty file like a missing one would offer every map that was withheld.
        if (root.type == YamlNode::Type::Nothing)
            root.refuse(phrase("the file is empty, so it is not known which maps are withheld"),
                        phrase("Restore it, or remove it to offer every map"));
        if (root.integerOr("format", 1, 1'000'000, 1) > 1)
            root.require("format").refuse(phrase("the file has a newer format than this program reads"));
        root.refuseOthers({"format", "order", "withheld"});
        RotationFile rotation;
        for (const YamlNode& name : root.itemsOf("order"))
            rotation.order << name.text();
        for (const YamlNode& name : root.itemsOf("withheld"))
            rotation.withheld << name.text();
        return rotation;
    });
}

QByteArray RotationFile::toYaml() const {
    return "format: 1\norder:" + yamlListOf(order) + "\nwithheld:" + yamlListOf(withheld) + '\n';
}

} // namespace fuseyard
