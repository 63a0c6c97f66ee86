#pragma once

#include <QByteArrayList>

/// Changes parts of a JSON text, and leaves all its other bytes as they are. Every text must be one valid JSON value in
/// UTF-8, as `JsonDocument` accepts it.
namespace fuseyard::json_text {

/// Returns the text of an object's member, which is empty if there is none.
QByteArray member(QByteArrayView object, QByteArrayView key);
/// Replaces the value of a member. It does nothing if the object has no such member.
void replaceMember(QByteArray& object, QByteArrayView key, QByteArrayView value);

/// Returns the text of each item of a list, or none for any other value.
QByteArrayList items(QByteArrayView list);
/// Returns the list with other items, which are laid out as the old ones were.
QByteArray withItems(QByteArrayView list, const QByteArrayList& items);

/// Returns a text as a JSON string.
QByteArray quoted(const QString& text);
/// Returns "[1,2]".
QByteArray numbers(std::initializer_list<int> values);

} // namespace fuseyard::json_text
