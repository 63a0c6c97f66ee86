#include "tests/support/drawn_tmx.h"

#include "tests/support/editing.h"

namespace fuseyard::test {

DrawnTmx& DrawnTmx::layer(const QString& name, const Drawing& rows, const QString& attributes) {
    m_size = {countOf(rows.front()), countOf(rows)};
    QStringList cells;
    for (const std::string_view row : rows)
        for (const char letter : row)
            cells << QString(letter == '#' ? '1' : letter == ' ' ? '0' : letter);
    m_layers +=
        QString(R"(<layer name="%1" width="%2" height="%3" %4><data encoding="csv">%5</data></layer>)")
            .arg(name, QString::number(m_size.width), QString::number(m_size.height), attributes, cells.join(u','));
    return *this;
}

DrawnTmx& DrawnTmx::objects(const QString& layerName, const QString& xml) {
    m_layers += QString(R"(<objectgroup name="%1">%2</objectgroup>)").arg(layerName, xml);
    return *this;
}

DrawnTmx& DrawnTmx::tile(const QString& xml) {
    m_tiles += xml;
    return *this;
}

QString DrawnTmx::writeTo(const Folder& folder) const {
    QStringList pieces = m_layers.split("<object ");
    for (int index = 1; index < pieces.size(); ++index)
        pieces[index].prepend(QString(R"(<object id="%1" )").arg(index));
    folder.write("drawn.png", sheetImage({16, 4}));
    const QString text =
        QString(R"(<map version="1.10" orientation="orthogonal" width="%1" height="%2" tilewidth="32" tileheight="32">)"
                R"(<tileset firstgid="1" name="art" tilewidth="32" tileheight="32" tilecount="4" columns="4">)"
                R"(<image source="drawn.png" width="128" height="32"/>%3</tileset>%4</map>)")
            .arg(QString::number(m_size.width), QString::number(m_size.height), m_tiles, pieces.join(QString()));
    return folder.write("drawn.tmx", text.toUtf8());
}

Map DrawnTmx::open() const {
    const Folder folder;
    return must(openMap(writeTo(folder))).map;
}

QString tmxObject(const QString& kind, Cell cell, const QString& inside, const QString& name) {
    return QString(R"(<object type="%1" name="%2" x="%3" y="%4" width="32" height="32">%5</object>)")
        .arg(kind, name, QString::number(cell.x * 32), QString::number(cell.y * 32), inside);
}

QString tmxProperty(const QString& name, const QString& value) {
    return QString(R"(<properties><property name="%1" value="%2"/></properties>)").arg(name, value);
}

} // namespace fuseyard::test
