#include "core/learning/model/rule.h"

namespace cuebook {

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

const Parameter* RuleInfo::discount() const {
    const auto found = std::ranges::find(parameters, true, &Parameter::isDiscount);
    return found == parameters.end() ? nullptr : &*found;
}

const Rule* findRule(const QString& id) {
    return findAmong(allRules(), id);
}

const Rule& requireRule(const QString& id) {
    return requireAmong(allRules(), id);
}

} // namespace cuebook
