#include "core/examples/draft.h"

#include "core/base/error.h"
#include "core/base/translations.h"
#include "core/examples/known_effects.h"
#include "core/examples/phenomena.h"

namespace cuebook {

Workspace Example::build() const {
    Workspace workspace = draft();
    workspace.view.reading = isLesson;
    workspace.view.lesson = isLesson ? id : QString();
    if (!id.isEmpty()) {
        workspace.project.title = title;
        workspace.project.note = note;
    }
    return workspace;
}

const std::vector<Example>& allExamples() {
    return perLanguage([] {
        std::vector<Example> all;
        for (const auto& part : {lessons(), dopamineExamples(), conditioningExamples(),
                                 laboratoryExamples(), modelExamples(), mazeExamples()})
            all.insert(all.end(), part.begin(), part.end());
        return all;
    });
}

const std::vector<Example>& allTemplates() {
    return perLanguage([] {
        return std::vector<Example>{
            {{},
             Tr::tr("Empty project"),
             Tr::tr(
                 "One cue, one outcome and a TD model. Draw a trial on the timeline, or type into "
                 "the design."),
             [] { return Workspace{emptyProject()}; }},
            {{},
             Tr::tr("Training and test"),
             Tr::tr("One group: a cue is paired with an outcome, and then probed."),
             [] {
                 return Draft("40A+ | A?", {Tr::tr("Training"), Tr::tr("Test")}).finish();
             }},
            {{},
             Tr::tr("Discrimination"),
             Tr::tr("One group: a rewarded and an unrewarded cue in shuffled order, with 20 "
                    "subjects."),
             [] {
                 Draft draft("rand / 40A+ / 40B-", {Tr::tr("Training")});
                 draft.protocol().subjects = 20;
                 return draft.finish();
             }},
            {{},
             Tr::tr("Two groups, two phases and a test"),
             Tr::tr("An experimental and a control group, with TD and Rescorla-Wagner overlaid."),
             [] {
                 Draft draft(fill("%1: 20A+ | 20AB+ | B? ; %2: | 20AB+ | B?",
                                  Tr::tr("Experimental"), Tr::tr("Control")),
                             {{}, {}, Tr::tr("Test")}, {"td", "rw"});
                 draft.show(3, {ChartKind::TestBars});
                 return draft.finish();
             }}};
    });
}

Example requireExample(const QString& id) {
    const Rule* rule = id.contains(u'/') ? findRule(id.section(u'/', 0, 0)) : nullptr;
    QStringList ids;
    for (const Example& example : rule ? effectExamples(*rule) : allExamples()) {
        if (sameName(example.id, id))
            return example;
        ids << example.id;
    }
    for (const Example& phenomenon : allPhenomena())
        if (sameName(phenomenon.id, id))
            return phenomenon;
    throw InputError(
        fill(Tr::tr("There is no example “%1”. The examples are %2."), id, ids.join(u", ")));
}

} // namespace cuebook
