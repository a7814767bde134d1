#include "core/simulation/provenance.h"

#include "core/maze/agent.h"
#include "core/simulation/measures.h"

namespace cuebook {

namespace {

QString nameOf(const Measure& measure) {
    return measureName(measure.per, QString::fromUtf8(measure.key));
}

std::vector<const Measure*> revisableMeasures() {
    std::vector<const Measure*> all;
    for (const std::span<const Measure> some :
         {std::span<const Measure>(usualMeasures), std::span<const Measure>(readoutOutputs)})
        for (const Measure& measure : some)
            all.push_back(&measure);
    return all;
}

const Measure* measureNamed(const QString& name) {
    for (const Measure* measure : revisableMeasures())
        if (nameOf(*measure) == name)
            return measure;
    return nullptr;
}

int revisionUnder(const Rule& rule, const Measure& measure) {
    return rule.isRealTime() ? measure.revisions.realTime : measure.revisions.trialLevel;
}

} // namespace

QString measureName(Output::Per per, const QString& key) {
    static const std::map<Output::Per, QString> tables{
        {Output::Trial, "trials"}, {Output::Step, "steps"}, {Output::Cue, "cues"}};
    return tables.at(per) + u'.' + key;
}

bool Revision::isSuperseded() const {
    if (measure.isEmpty())
        return describeRule(rule) && describeRule(rule)->revision != number;
    const Measure* known = measureNamed(measure);
    return known && findRule(rule) && revisionUnder(*findRule(rule), *known) != number;
}

void Provenance::add(const QString& rule) {
    if (const RuleInfo* known = describeRule(rule))
        revisions.push_back({rule, {}, known->revision});
    if (const Rule* known = findRule(rule))
        for (const Measure* measure : revisableMeasures())
            revisions.push_back({rule, nameOf(*measure), revisionUnder(*known, *measure)});
}

void Provenance::add(const QString& rule, Output::Per per, const QString& measure) {
    for (const Revision& each : currentProvenance(rule).revisions)
        if ((each.measure.isEmpty() || each.measure == measureName(per, measure)) &&
            std::ranges::count(revisions, each) == 0)
            revisions.push_back(each);
}

QStringList Provenance::revisedSince() const {
    QStringList names;
    for (const Revision& each : revisions)
        if (each.isSuperseded())
            names << (each.measure.isEmpty()
                          ? fill(Tr::tr("the rule %1"), describeRule(each.rule)->name)
                          : fill(Tr::tr("the measure “%1”"), measureNamed(each.measure)->label()));
    names.removeDuplicates();
    return names;
}

bool Provenance::isRuleRevised(const QString& rule) const {
    return std::ranges::any_of(revisions, [&](const Revision& each) {
        return each.rule == rule && each.measure.isEmpty() && each.isSuperseded();
    });
}

bool Provenance::isRevised(const QString& rule, Output::Per per, const QString& column) const {
    const QString measure = measureName(per, column.endsWith(u"_sem") ? column.chopped(4) : column);
    return std::ranges::any_of(revisions, [&](const Revision& each) {
        return each.rule == rule && (each.measure.isEmpty() || each.measure == measure) &&
               each.isSuperseded();
    });
}

Provenance currentProvenance(const QString& rule) {
    Provenance provenance{QStringLiteral(CUEBOOK_VERSION)};
    provenance.add(rule);
    return provenance;
}

} // namespace cuebook
