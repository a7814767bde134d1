#include "core/project/digest.h"

#include "core/project/field_walker.h"
#include "core/project/project_fields.h"

#include <QCryptographicHash>

namespace cuebook {

namespace {

/// Hashes fields in a form that owes nothing to the file's. A field that is zero or empty is left
/// out, and so is a later field that has its earlier value, so that adding one changes no digest.
class CanonicalHash {
public:
    template <class Value>
    void operator()(const char* name, const Value& value) {
        if constexpr (isOptional<Value>) {
            if (value)
                inBraces(name, [&] { (*this)("value", *value); });
        } else if constexpr (isVector<Value> || std::same_as<Value, QStringList>) {
            for (const auto& item : value)
                inBraces(name, [&] { (*this)("item", item); });
        } else if constexpr (std::is_enum_v<Value>) {
            addText(name, tagOf(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            if (value != Value())
                addText(name, asText(+value).toStdString());
        } else {
            inBraces(name, [&] { listFields(*this, value); });
        }
    }

    void operator()(const char* name, const QString& text) {
        if (!text.isEmpty())
            addText(name, text.toStdString());
    }

    template <class Entity>
    void operator()(const char* name, const Id<Entity>& id) {
        (*this)(name, id.value);
    }

    void operator()(const char* name, const ParameterValue& value) { (*this)(name, asText(value)); }

    template <class Value>
    void operator()(const char* name, const std::map<QString, Value>& values) {
        for (const auto& each : values)
            inBraces(name, [&] { (*this)(qUtf8Printable(each.first), each.second); });
    }

    /// They never change, so their data set's id stands for them.
    void operator()(const char*, const SharedObservations&) {}

    void retired(const auto&) {}
    void identity(auto id) { (*this)("id", id); }

    void since(int, const char* name, const auto& value, const auto& earlier) {
        if (value != earlier) // In braces, since the value itself may be zero.
            inBraces(name, [&] { (*this)("value", value); });
    }

    QString text() const { return m_hash.result().toHex().left(16); }

private:
    void add(std::string_view bytes) { m_hash.addData(QByteArrayView(bytes)); }

    void addText(const char* name, std::string_view text) {
        add(name);
        add('=' + std::to_string(text.size()) + ':');
        add(text);
    }

    void inBraces(const char* name, const auto& addContents) {
        add(name);
        add("{");
        addContents();
        add("}");
    }

    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

/// Without what changes no number.
Protocol essenceOf(const Protocol& protocol) {
    Protocol essence = RunInputs(protocol, {}, {}).protocol;
    essence.ids = {};
    return essence;
}

/// A fit draws as many schedules as it needs, and applying one may name and count the subjects.
void addDesign(CanonicalHash& hash, const Project& project) {
    Protocol protocol = essenceOf(project.protocol);
    protocol.subjects = 1;
    for (Group& group : protocol.groups)
        group.subjectNames.clear();
    hash("protocol", protocol);
}

void addObservations(CanonicalHash& hash, const Project& project, const Analysis& analysis) {
    if (const DataSet* found = find(project.data, analysis.data)) {
        DataSet data = *found;
        data.name = data.label = QString();
        data.scales.clear();
        data.source.reset();
        hash("data", data);
    }
}

} // namespace

QString basisOf(const Project& project, const Analysis& analysis) {
    CanonicalHash hash;
    addDesign(hash, project);
    addObservations(hash, project, analysis);
    return hash.text();
}

QString digestOf(const Project& project, const Analysis& analysis) {
    CanonicalHash hash;
    addDesign(hash, project);
    for (Model model : project.models) {
        model.name.clear();
        // A fit's starting values are no part of it, or applying one would outdate it.
        for (const FreeParameter& free : analysis.free)
            if (free.model == model.id && analysis.kind == Analysis::Kind::Fit) {
                setNumber(model, free.key, free.stimulus, 0);
                clearSubjectValues(model, free.key, free.stimulus);
            }
        if (model.enabled)
            hash("model", model);
    }
    addObservations(hash, project, analysis);
    hash("kind", analysis.kind);
    listFitSettings(hash, analysis);
    return hash.text();
}

Provenance provenanceOf(const Project& project, const Analysis& analysis) {
    const DataSet* data =
        analysis.kind == Analysis::Kind::Fit ? find(project.data, analysis.data) : nullptr;
    Provenance provenance{QStringLiteral(CUEBOOK_VERSION)};
    for (const Model& model : project.models)
        if (model.enabled)
            provenance.add(model.rule, data && data->timed ? Output::Step : Output::Trial,
                           data ? data->measure : analysis.measure);
    return provenance;
}

QString digestOf(const Project& project, const std::vector<RunInputs>& runs) {
    CanonicalHash hash;
    hash("protocol", essenceOf(runs.at(0).protocol));
    for (const RunInputs& run : runs) {
        hash("name", modelKey(project, *find(project.models, run.model.id)));
        hash("model", run.model);
        hash("recording", run.recording);
        hash("provenance", currentProvenance(run.model.rule));
    }
    return hash.text();
}

} // namespace cuebook
