// The list of lessons on temporal-difference learning, and what they share.

#include "core/examples/lesson_pages.h"

namespace cuebook {

Draft lessonOf(const QString& design, const QStringList& rules) {
    Draft draft(design, {Tr::tr("Training")}, rules);
    draft.describe({{"A", Tr::tr("cue")}, {"US", Tr::tr("reward")}});
    return draft;
}

QString displayed(const QString& formula) {
    return fill("$$%1$$", formula);
}

std::vector<Example> lessons() {
    std::vector<Example> all{
        {"order-matters", Tr::tr("1. Order matters"),
         Tr::tr("A cue gains value only if it comes before the reward. Three rules agree, and one "
                "is blind to it."),
         orderMattersLesson},
        {"rescorla-wagner", Tr::tr("2. Rescorla-Wagner"),
         Tr::tr(
             "Value moves a share of the way towards each reward, and so settles on their mean."),
         rescorlaWagnerLesson},
        {"discounting", Tr::tr("3. Value is discounted reward"),
         Tr::tr("Drag rewards and a punishment through a minute, and see what the present moment "
                "is worth."),
         discountingLesson},
        {"time-step", Tr::tr("4. How long is a moment?"),
         Tr::tr("Watch the TD error travel back from the reward to the cue, one step at a time."),
         timeStepLesson},
        {"evolution", Tr::tr("5. Evolution of the rule"),
         Tr::tr("When rewards never end, why the rule needed a reward term and then a discount."),
         evolutionLesson},
        {"maze", Tr::tr("6. Can it do anything useful?"),
         Tr::tr("TD(0) and Monte-Carlo agents learn the same maze, side by side."),
         usefulnessLesson}};
    for (Example& lesson : all)
        lesson.isLesson = true;
    return all;
}

} // namespace cuebook
