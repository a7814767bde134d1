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

/// Two hundred trials for each subject, on a schedule of its own: its events, or else what it did.
inline QByteArray learnersOf(int subjects, bool events) {
    QByteArray table =
        events ? "subject,trial,stimulus,onset,duration\n" : "subject,trial,observed\n";
    for (int subject = 0; subject < subjects; ++subject) {
        double strength = 0;
        for (int trial = 1; trial <= 200; ++trial) {
            const double wobble = std::sin(subject * 7919.0 + trial * trial);
            const bool rewarded = wobble < (trial <= 100 ? 0.8 : -0.8);
            const QByteArray keys = QByteArray::number(subject) + ',' + QByteArray::number(trial);
            table += events
                         ? keys + ",A,1,2\n" + (rewarded ? keys + ",US,3,0\n" : QByteArray())
                         : keys + ',' +
                               QByteArray::number(strength + 0.15 * std::sin(1e4 * wobble)) + '\n';
            strength += (0.05 + 0.01 * (subject % 25)) * ((rewarded ? 1 : 0) - strength);
        }
    }
    return table;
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
