#include "core/base/translations.h"
#include "core/learning/model/rule.h"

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

} // namespace cuebook
