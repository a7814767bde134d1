#include "core/learning/rule.h"

#include "core/base/translations.h"

namespace cuebook {

Rule tdRule();
Rule td1981Rule();
Rule monteCarloRule();
Rule suttonBarto1981Rule();
Rule suttonBarto1990Rule();
Rule averageTdRule();
Rule distributionalTdRule();
Rule kalmanTdRule();
Rule beliefTdRule();
Rule anccrRule();
Rule rescorlaWagnerRule();
Rule pearceHallRule();
Rule mackintoshRule();
Rule extendedMackintoshRule();
Rule lePelleyRule();
Rule mlabRule();
Rule pearceRule();
Rule kalmanRule();
Rule latentCauseRule();
Rule rwNetworkRule();
Rule heidiRule();
Rule comparatorRule();

const std::vector<Rule>& allRules() {
    return perLanguage([] {
        return std::vector<Rule>{
            tdRule(),
            td1981Rule(),
            monteCarloRule(),
            suttonBarto1981Rule(),
            suttonBarto1990Rule(),
            averageTdRule(),
            distributionalTdRule(),
            kalmanTdRule(),
            beliefTdRule(),
            anccrRule(),
            rescorlaWagnerRule(),
            pearceHallRule(),
            mackintoshRule(),
            extendedMackintoshRule(),
            lePelleyRule(),
            mlabRule(),
            pearceRule(),
            kalmanRule(),
            latentCauseRule(),
            rwNetworkRule(),
            heidiRule(),
            comparatorRule(),
        };
    });
}

QString Source::brief() const {
    QStringList surnames;
    for (const QString& author : authors.split(QStringLiteral(" and ")))
        surnames << author.section(u',', 0, 0);
    const QString text = surnames.size() > 2
                             ? fill(Tr::tr("%1 et al. %2"), surnames[0], year)
                             : surnames.join(Tr::tr(" and ")) + u' ' + QString::number(year);
    return after ? fill(Tr::tr("after %1"), text) : text;
}

const Parameter* RuleInfo::parameter(const QString& key) const {
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

const Rule* findRule(const QString& id) {
    return findAmong(allRules(), id);
}

const Rule& requireRule(const QString& id) {
    return requireAmong(allRules(), id);
}

} // namespace cuebook
