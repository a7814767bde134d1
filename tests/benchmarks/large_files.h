#pragma once

#include <QByteArray>

#include <cmath>

namespace cuebook {

/// `pair` is two rows, with N for the trial and D for a digit.
inline QByteArray tableOf(std::int64_t rows, const char* header, const char* pair) {
    QByteArray table = header;
    for (int trial = 1; trial <= rows / 2; ++trial)
        table += QByteArray(pair)
                     .replace("N", QByteArray::number(trial))
                     .replace("D", QByteArray::number(trial % 10));
    return table;
}

inline QByteArray eventTableOf(std::int64_t rows) {
    return tableOf(rows, "trial,stimulus,onset,duration\n", "N,tone,1,2\nN,US,3.D,0\n");
}

/// As from photometry: 20 subjects, each with 50 samples on each trial.
inline QByteArray samplesOf(std::int64_t rows) {
    QByteArray table = "subject,trial,time,observed\n";
    for (int row = 0; row < rows; ++row)
        table += QByteArray::number(row / 50 % 20) + ',' + QByteArray::number(row / 1000 + 1) +
                 ',' + QByteArray::number(row % 50 / 10.0) + ',' +
                 QByteArray::number(std::sin(row)) + '\n';
    return table;
}

} // namespace cuebook
