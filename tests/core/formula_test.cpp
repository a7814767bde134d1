#include "core/learning/model/rule.h"
#include "core/plot/formula.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

namespace cuebook {

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEachConstruct() {
        const std::map<QString, QString> cases{
            {R"(\hat{v}(s_{t+1}) - \alpha)", "v\u0302(s_(t+1)) − α"},
            {R"(\frac{a+b}{c})", "(a+b)/c"},
            {R"(\sum_{i=0}^\infty \gamma^i)", "∑_(i=0)^∞γ^i"},
            {R"(\mathbb{E}\left[r \mid s\right])", "E[r | s]"},
            {R"(\underbrace{r}_\text{what came})", "r [what came]"},
            {R"(\begin{aligned} a &= b \\ c &= d \end{aligned})", "a = b; c = d"}};
        for (const auto& [source, plain] : cases)
            QCOMPARE(Formula::parse(source).plain(), plain);
    }

    void pricesStayText() {
        for (const char* text :
             {"$5 and $10", "$5-$10", "$5, or 6$", "$ x $", "$x", "$$", "$a\n\nb$"})
            QVERIFY2(!formulaAt(QString(text)), text);
        QCOMPARE(formulaAt(u"$2^n$ and more").value().source, "2^n");
        QVERIFY(formulaAt(u"$$ x $$").value().display);
    }

    void aMistakeIsShownWithItsCause() {
        const std::map<QString, QString> cases{{R"(\foo x)", "“\\foo” is not known"},
                                               {R"(\frac{a}{b)", "“}” is missing"},
                                               {"x_1_2", "comes twice"},
                                               {QString(50, u'{'), "more than 20 deep"},
                                               {QString(5000, u'x'), "longer than 4000"}};
        for (const auto& [source, cause] : cases) {
            const QString shown = formulaMistake({.source = source});
            VERIFY_CONTAINS(shown, cause);
            VERIFY_CONTAINS(shown, source);
        }
    }

    void anyStringOfTokensIsReadOrRefused() {
        const QStringList tokens =
            QString(
                R"(x { } _ ^ & \\ \ \frac \hat \left \right ( \underbrace \text \begin{aligned} \end{aligned} \textcolor{#000000})")
                .split(u' ');
        std::mt19937 random(tokens.size());
        int read = 0;
        for (int round = 0; round < 5000; ++round) {
            QString source;
            for (int i = 0; i <= round % 8; ++i)
                source += tokens[static_cast<qsizetype>(random() % tokens.size())] + u' ';
            if (formulaMistake({.source = source}).isEmpty())
                read += Formula::parse(source).plain().contains(u'\\') ? 0 : 1;
        }
        QVERIFY(read > 100 && read < 2500);
    }

    void everyRuleHasAnEquationThatIsTypeset() {
        for (const Rule& rule : allRules())
            QCOMPARE(formulaMistake({.source = rule.equation}), QString());
    }
};

CUEBOOK_SUITE(FormulaTest)

} // namespace cuebook

#include "formula_test.moc"
