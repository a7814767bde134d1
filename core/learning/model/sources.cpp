#include "core/learning/model/sources.h"

namespace cuebook {

Source suttonAndBarto1981() {
    return {"sutton1981",
            "Sutton, R. S. and Barto, A. G.",
            1981,
            "Toward a modern theory of adaptive networks: Expectation and prediction",
            Source::Form::Article,
            "Psychological Review",
            "88",
            "135–170"};
}

Source suttonAndBarto2018() {
    return {"sutton2018",
            "Sutton, R. S. and Barto, A. G.",
            2018,
            "Reinforcement learning: An introduction (second edition)",
            Source::Form::Book,
            "MIT Press"};
}

Source rescorlaAndWagner1972() {
    return {"rescorla1972",
            "Rescorla, R. A. and Wagner, A. R.",
            1972,
            "A theory of Pavlovian conditioning: Variations in the effectiveness of "
            "reinforcement and nonreinforcement",
            Source::Form::Chapter,
            "Classical conditioning II",
            "",
            "64–99"};
}

Source lePelley2004() {
    return {"lepelley2004",
            "Le Pelley, M. E.",
            2004,
            "The role of associative history in models of associative learning: A selective review "
            "and a hybrid model",
            Source::Form::Article,
            "Quarterly Journal of Experimental Psychology",
            "57B",
            "193–243"};
}

Source gershman2015() {
    return {"gershman2015",
            "Gershman, S. J.",
            2015,
            "A unifying probabilistic view of associative learning",
            Source::Form::Article,
            "PLoS Computational Biology",
            "11",
            "e1004567"};
}

Preset tunedPreset(std::map<QString, ParameterValue> values) {
    return {"tuned", Tr::tr("Chosen on the 30 phenomena"), std::move(values)};
}

Preset firstDefaults(std::map<QString, ParameterValue> values) {
    return {"0.1", Tr::tr("Defaults of Cuebook 0.1"), std::move(values)};
}

Source after(Source source) {
    source.after = true;
    return source;
}

} // namespace cuebook
