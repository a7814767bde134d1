#include "ui/inspector/pages.h"

#include "core/examples/effects.h"
#include "core/examples/known_effects.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>

namespace cuebook {

void addKnownEffects(Form& form, const RuleInfo& rule,
                     const std::function<void(const QString&)>& openExample) {
    const KnownEffects& lists = knownEffectsOf(rule.id);
    if (lists.shows.empty() && lists.fails.empty())
        return;
    form.addSection(
        {"effects", Tr::tr("Known effects"), Tr::tr("Click one to open it as a project")}, false);
    const auto addList = [&](const QString& heading, const std::vector<KnownEffect>& list) {
        auto* box = new QWidget;
        auto* rows = new QVBoxLayout(box);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        rows->addWidget(plainLabel(heading, "group"));
        for (const KnownEffect& known : list) {
            const Effect& effect = requireEffect(known.effect);
            const QString condition = conditionText(rule, known.condition, NameParameters::ByLabel);
            QToolButton* link = flatButton(effect.title, "", effect.statement);
            link->setObjectName("effect." + effect.id);
            link->setProperty("role", "link");
            link->setMinimumWidth(1); // A long title must not widen the inspector.
            setSpokenName(link, fill(Tr::tr("%1: %2"), heading, effect.title), condition);
            link->setToolTip(plainToolTip(effect.statement));
            QObject::connect(link, &QToolButton::clicked, link,
                             [openExample, id = exampleIdOf(rule, known)] { openExample(id); });
            rows->addWidget(link, 0, Qt::AlignLeft);
            if (condition.isEmpty())
                continue;
            QLabel* hint = plainLabel(condition, "hint");
            hint->setIndent(14);
            rows->addWidget(hint);
        }
        form.addRow({box});
    };
    addList(Tr::tr("Shows"), lists.shows);
    addList(Tr::tr("Fails to show"), lists.fails);
}

} // namespace cuebook
