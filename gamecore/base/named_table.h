#pragma once

#include <QString>

#include <span>
#include <vector>

namespace fuseyard {

/// A table of objects by name, through which a higher layer plugs into a lower one. It is filled as the program starts,
/// before there are other threads, and only read afterwards. It does not own the objects.
template <class T>
class NamedTable {
public:
    void add(const QString& name, const T& object) {
        Q_ASSERT_X(!find(name), "NamedTable::add", "the name is taken");
        m_names.push_back(name);
        m_objects.push_back(&object);
    }

    /// Returns null for an unknown name.
    const T* find(const QString& name) const {
        for (std::size_t index = 0; index < m_names.size(); ++index)
            if (m_names[index] == name)
                return m_objects[index];
        return nullptr;
    }

    /// The name must have been added.
    const T& get(const QString& name) const {
        const T* object = find(name);
        if (!object)
            qFatal("nothing is registered as \"%s\"", qPrintable(name));
        return *object;
    }

    /// In the order in which they were added.
    std::span<const T* const> all() const { return m_objects; }

private:
    std::vector<QString> m_names;
    std::vector<const T*> m_objects;
};

} // namespace fuseyard
