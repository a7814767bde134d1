#pragma once

#include <QHash>
#include <QStringList>

namespace cuebook {

/// Numbers names in the order they are met, whatever their letter case.
class NameList {
public:
    int indexOf(const QString& name) {
        // Most rows repeat a name that one of the first rows had, and in the same case.
        constexpr int fewNames = 4;
        for (int i = 0; i < std::min<qsizetype>(m_names.size(), fewNames); ++i)
            if (m_names.at(i) == name)
                return i;
        const int index = m_indices.value(name.toCaseFolded(), static_cast<int>(m_names.size()));
        if (index == m_names.size()) {
            m_indices.insert(name.toCaseFolded(), index);
            m_names << name;
        }
        return index;
    }
    const QStringList& names() const { return m_names; }

private:
    QHash<QString, int> m_indices;
    QStringList m_names;
};

} // namespace cuebook
