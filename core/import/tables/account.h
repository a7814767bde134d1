#pragma once

#include <QStringList>

#include <map>

namespace cuebook {

/// What an import made of its files, so that nothing is guessed or dropped without a word.
class Account {
public:
    /// A sentence that was said already is not said again.
    void say(const QString& sentence);
    /// `reason` completes “left out: …”.
    void leaveRow(int line, const QString& reason);
    void leaveColumn(const QString& heading);
    /// Takes in the account of one file. With a name, its lines are said to be that file's.
    void add(const Account& other, const QString& file = {});

    bool leavesAnythingOut() const { return !m_rows.empty() || !m_columns.isEmpty(); }
    QStringList sentences() const;

private:
    struct LeftRows {
        QString file;
        int firstLine = 0;
        int count = 0;
    };

    QStringList m_said;
    std::map<QString, LeftRows> m_rows; ///< By reason.
    QStringList m_columns;
};

/// The first few names, and how many more there are.
QString someOf(const QStringList& names, qsizetype most = 12);

} // namespace cuebook
