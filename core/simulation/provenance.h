#pragma once

#include "core/learning/model/model.h"

namespace cuebook {

/// The revision of a rule, or of one measure under that rule, when some numbers were computed.
struct Revision {
    QString rule;
    QString measure; ///< As `measureName` gives it. Empty for the rule itself.
    int number = 1;

    /// Whether this version has the rule or measure, in another revision.
    bool isSuperseded() const;
    bool operator==(const Revision&) const = default;
};

/// What computed some numbers.
struct Provenance {
    QString version; ///< Of Cuebook.
    std::vector<Revision> revisions;

    /// Adds this version's revisions of the rule and of every usual measure under it.
    void add(const QString& rule);
    /// Adds those of the rule and of one measure. A rule's own output is revised with the rule.
    void add(const QString& rule, Output::Per per, const QString& measure);

    /// The names of the rules and measures that have been revised since, for the user.
    QStringList revisedSince() const;
    bool isRuleRevised(const QString& rule) const;
    /// Whether a revision since then may have changed this column of the rule's results.
    bool isRevised(const QString& rule, Output::Per per, const QString& column) const;
    bool operator==(const Provenance&) const = default;
};

/// Of results that this version computes under the rule.
Provenance currentProvenance(const QString& rule);

/// "trials.response".
QString measureName(Output::Per per, const QString& key);

} // namespace cuebook
