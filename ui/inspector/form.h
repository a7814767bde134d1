#pragma once

#include "ui/document/document.h"
#include "ui/document/pick.h"
#include "ui/inspector/binding.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QMenu;
class QVBoxLayout;

namespace cuebook {

/// What a number field takes.
struct Range {
    double low = -std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::max();
    double step = 0.1; ///< For the up and down keys.
    bool whole = false;
    QString unit;
};

/// Names a field: `id` for tests and for keeping the focus, `label` for people and for undo.
struct Name {
    QString id;
    QString label;
    QString help;
};

/// A column of fields, each tied to a value in the document.
///
/// A page builds a form once. After each edit the form only refreshes its values, unless something
/// that the page read through `depend` has changed: then the inspector builds it again.
class Form : public QWidget {
    Q_OBJECT

public:
    using Text = std::function<QString(const Project&)>;

    /// `openSections` outlives the form, so that a rebuilt one looks the same.
    Form(Document& document, std::map<QString, bool>& openSections);

    Document& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }

    /// Reads something that decides which fields there are. Earlier reads are checked first, so a
    /// later one may rely on them.
    template <class Read>
    auto depend(Read read) {
        auto value = read(project());
        m_premises.emplace_back([read, value](const Project& now) { return read(now) == value; });
        return value;
    }
    bool stillFits() const;
    void refresh();
    /// From now on its fields change nothing: what they refer to may be gone.
    void retire() { m_retired = true; }

    /// Retires and goes, passing the keyboard to the same field of the form that replaces it.
    void handOverTo(Form& successor);

    // Each of these makes a widget, to be put in a row.
    QWidget* text(const Name& name, const Binding<QString>& value, const Text& placeholder = {});
    QWidget* number(const Name& name, const Binding<double>& value, const Range& range);
    /// Empty means automatic.
    QWidget* number(const Name& name, const Binding<std::optional<double>>& value,
                    const Range& range, const QString& placeholder);
    QWidget* choice(const Name& name, const QStringList& labels, const Binding<int>& index);
    template <class Entity>
    QWidget* choice(const Name& name, const Pick<Entity>& pick, const Binding<Id<Entity>>& value) {
        return choice(name, pick.labels, asIndex(value, pick.ids));
    }
    QWidget* check(const Name& name, const Binding<bool>& value);
    QWidget* colour(const Name& name, const Binding<Rgb>& value);
    QWidget* paragraph(const Name& name, const Binding<QString>& value);
    /// `toPosition` and `toValue` map between the value and 0…1.
    QWidget* slider(const Name& name, const Binding<double>& value,
                    const std::function<double(double)>& toPosition,
                    const std::function<double(double)>& toValue);
    /// With `glyph`, a small button that shows only that icon.
    QWidget* button(const Name& name, const Document::Change& change, const QString& glyph = {});
    QWidget* action(const Name& name, const std::function<void()>& act);
    QWidget* menuButton(const Name& name, const std::function<void(QMenu&)>& fillMenu);
    QLabel* label(const Text& text, const char* role);

    /// Side by side; the first takes the spare width.
    void addRow(const std::vector<QWidget*>& widgets);
    /// With the field's label before it.
    void addField(QWidget* field, const std::vector<QWidget*>& after = {});
    void addHeading(const Text& title, const QString& subtitle = {});
    void addHint(const QString& hint);
    /// Rows that follow go in a part that folds.
    void addSection(const Name& name, bool open);
    /// Leaves a gap, and goes back to rows that always show.
    void endSection();
    /// Unfolds the section that holds this field.
    void reveal(const QWidget* field);

    /// Makes an edit for a field, and shows under the field's row why it was refused, if it was.
    bool apply(QWidget* field, const QString& undoName, const Document::Change& change,
               const QString& mergeKey = {});
    void refuse(QWidget* field, const QString& message);
    void onRefresh(std::function<void()> refresher) {
        m_refreshers.push_back(std::move(refresher));
    }

private:
    template <class Widget>
    Widget* named(Widget* widget, const Name& name);

    Document& m_document;
    std::map<QString, bool>& m_openSections;
    QVBoxLayout* m_column;
    QVBoxLayout* m_rows;
    QLabel* m_refusal;
    std::vector<std::function<bool(const Project&)>> m_premises;
    std::vector<std::function<void()>> m_refreshers;
    std::vector<std::pair<QAbstractButton*, QWidget*>> m_sections; ///< Header and body.
    std::vector<QLabel*> m_aligned; ///< The labels that share one column.
    int m_labelWidth = fontMetrics().averageCharWidth() * 13;
    bool m_retired = false;
};

/// The undo name for a change to this field.
QString changeName(const Name& name);

} // namespace cuebook
