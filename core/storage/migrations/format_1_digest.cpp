// In format 1, an analysis's digest was a hash of the XML of a bare copy of its project. This
// rebuilds that XML from the file's own, so it does not depend on what a project holds today.

#include "core/storage/migrations/format_1_digest.h"

#include <QCryptographicHash>
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include <algorithm>

namespace cuebook::format1 {

namespace {

using Tree = boost::property_tree::ptree;
using Texts = std::initializer_list<std::pair<const char*, std::string>>;

Tree treeOf(Texts texts) {
    Tree tree;
    for (const auto& [path, text] : texts)
        tree.put(path, text);
    return tree;
}

Tree listOf(const std::vector<Tree>& items) {
    Tree list = treeOf({{"count", std::to_string(items.size())}});
    for (const Tree& item : items)
        list.add_child("item", item);
    return list;
}

std::vector<Tree> itemsOf(const Tree& tree, const char* list) {
    std::vector<Tree> items;
    for (const auto& [name, item] : tree.get_child(list))
        if (name == "item")
            items.push_back(item);
    return items;
}

std::string textOf(const Tree& tree, const char* path) {
    return tree.get_child(path).data();
}

/// Byte for byte as Boost's XML archive writes it.
void hashElement(QCryptographicHash& hash, const std::string& name, const Tree& tree,
                 std::size_t depth) {
    const std::string indent(depth, '\t');
    hash.addData(QByteArrayView(indent + '<' + name + '>'));
    if (tree.empty()) {
        const QByteArray escaped = QByteArray::fromStdString(tree.data())
                                       .replace('&', "&amp;")
                                       .replace('<', "&lt;")
                                       .replace('>', "&gt;")
                                       .replace('"', "&quot;")
                                       .replace('\'', "&apos;");
        hash.addData(escaped);
    } else {
        hash.addData(QByteArrayView("\n"));
        for (const auto& [childName, child] : tree)
            hashElement(hash, childName, child, depth + 1);
        hash.addData(QByteArrayView(indent));
    }
    hash.addData(QByteArrayView("</" + name + ">\n"));
}

Tree defaultView() {
    Tree view = treeOf({{"group", "0"},
                        {"trial", "0"},
                        {"subject", "0"},
                        {"overlay", "0"},
                        {"tab", "experiment"},
                        {"analysis", "0"}});
    for (const std::string kind : {"value", "error", "learning_curve", "error_map"})
        view.add_child("place",
                       treeOf({{"chart.kind", kind},
                               {"chart.model", "0"},
                               {"chart.group", "0"},
                               {"chart.trial", "0"},
                               {"chart.subject", "0"},
                               {"chart.trials", "history"},
                               {"chart.trial_type", "0"},
                               {"chart.phase", "0"},
                               {"chart.measures.count", "1"},
                               {"chart.measures.item", "prediction"},
                               {"chart.split_by_delivery", "0"},
                               {"chart.align_on", "0"},
                               {"chart.with_return", "0"},
                               {"chart.varied.count", "1"},
                               {"chart.varied.item.key", "alpha"},
                               {"chart.varied.item.stimulus", "0"},
                               {"chart.varied.item.from", "0"},
                               {"chart.varied.item.to", "1"},
                               {"chart.varied.item.values", "21"},
                               {"chart.kept_run", "0"},
                               {"chart.kept_only", "0"},
                               {"chart.output", ""},
                               {"chart.data", "0"},
                               {"groups", kind == "learning_curve" ? "automatic" : "in_view"},
                               {"split_models", "0"}}));
    return view;
}

Tree bareProtocol(Tree protocol) {
    protocol.put("last_id", "0");
    std::vector<Tree> stimuli = itemsOf(protocol, "stimuli");
    for (Tree& stimulus : stimuli) {
        stimulus.put("colour", "0");
        stimulus.put("description", "");
    }
    protocol.put_child("stimuli", listOf(stimuli));
    return protocol;
}

/// Sets a free parameter's starting value to 0.
void clearStart(Tree& model, const Tree& free) {
    const std::string key = textOf(free, "key");
    const std::string stimulus = textOf(free, "stimulus");
    const char* const list = stimulus == "0" ? "parameters" : "overrides";
    const Tree cleared =
        stimulus == "0" ? treeOf({{"key", key}, {"value.is_choice", "0"}, {"value.number", "0"}})
                        : treeOf({{"key", key},
                                  {"value.is_choice", "0"},
                                  {"value.number", "0"},
                                  {"stimulus", stimulus},
                                  {"group", "0"},
                                  {"phase", "0"},
                                  {"trial_type", "0"},
                                  {"compound.count", "0"}});
    const auto hasSameTarget = [&](const Tree& item) {
        return std::ranges::all_of(
            std::array{"key", "stimulus", "group", "phase", "trial_type", "compound.count"},
            [&](const char* path) { return item.get(path, "") == cleared.get(path, ""); });
    };
    std::vector<Tree> items = itemsOf(model, list);
    if (const auto found = std::ranges::find_if(items, hasSameTarget); found != items.end())
        *found = cleared;
    else
        items.push_back(cleared);
    if (stimulus == "0")
        std::ranges::sort(items, {}, [](const Tree& item) { return textOf(item, "key"); });
    model.put_child(list, listOf(items));
}

Tree bareModels(const Tree& document, const Tree& analysis) {
    std::vector<Tree> models = itemsOf(document, "models");
    std::erase_if(models, [](const Tree& model) { return textOf(model, "enabled") == "0"; });
    for (Tree& model : models) {
        model.put("name", "");
        for (const Tree& free : itemsOf(analysis, "free"))
            if (textOf(analysis, "kind") == "fit" && textOf(free, "model") == textOf(model, "id"))
                clearStart(model, free);
    }
    return listOf(models);
}

Tree bareData(const Tree& document, const Tree& analysis) {
    std::vector<Tree> sets = itemsOf(document, "data_sets");
    std::erase_if(sets,
                  [&](const Tree& data) { return textOf(data, "id") != textOf(analysis, "data"); });
    for (Tree& data : sets) {
        for (const char* path : {"name", "label", "observations.rows"})
            data.put(path, "");
        data.put_child("scales", listOf({}));
    }
    return listOf(sets);
}

std::string digestOf(const Tree& document, Tree analysis) {
    analysis.put("name", "");
    analysis.put("digest", "");
    analysis.put_child("fits", listOf({}));
    analysis.put_child("recovered", listOf({}));
    Tree bare = treeOf({{"title", ""}, {"note", ""}});
    bare.add_child("protocol", bareProtocol(document.get_child("protocol")));
    bare.add_child("models", bareModels(document, analysis));
    for (const char* list : {"figures", "pages", "kept_runs"})
        bare.add_child(list, listOf({}));
    bare.put("maze.present", "0");
    bare.add_child("data_sets", bareData(document, analysis));
    bare.add_child("analyses", listOf({analysis}));
    bare.add_child("view", defaultView());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hashElement(hash, "cuebook", bare, 0);
    hash.addData(QByteArrayView("\n")); // The archive ends with an empty line.
    return hash.result().toHex().left(16).toStdString();
}

} // namespace

std::set<int> currentAnalyses(std::istream& document) {
    Tree root;
    try {
        boost::property_tree::read_xml(document, root);
    } catch (const boost::property_tree::xml_parser_error&) {
        return {}; // Only a document that was edited by hand, so its fits count as outdated.
    }
    const Tree& cuebook = root.get_child("cuebook");
    std::set<int> ids;
    for (const Tree& analysis : itemsOf(cuebook, "analyses"))
        if (textOf(analysis, "digest") == digestOf(cuebook, analysis))
            ids.insert(std::stoi(textOf(analysis, "id")));
    return ids;
}

} // namespace cuebook::format1
