#include "ui/inspector/form.h"

#include "core/base/error.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/drag_slider.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/steady_combo_box.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cuebook {
namespace {

QString rangeFault(const std::optional<double>& number, const Range& range) {
    if (!number)
        return fill(Tr::tr("Type a number, such as %1."), fieldText(range.whole ? 20 : 0.5));
    if (*number < range.low || *number > range.high ||
        (range.whole && *number != std::trunc(*number)))
        return fill(range.whole ? Tr::tr("Type a whole number from %1 to %2.")
                                : Tr::tr("Type a number from %1 to %2."),
                    fieldText(range.low), fieldText(range.high));
    return {};
}

} // namespace

template <class Widget>
Widget* Form::named(Widget* widget, const Name& name) {
    widget->setObjectName(name.id);
    setSpokenName(widget, name.label, name.help);
    widget->setToolTip(plainToolTip(name.help));
    return widget;
}

QWidget* Form::text(const Name& name, const Binding<QString>& value, const Text& placeholder) {
    auto* field = named(new LineField, name);
    field->setMinimumWidth(40);
    onRefresh([=, this] {
        field->mirror(value.get(project()));
        field->setPlaceholderText(placeholder ? placeholder(project()) : QString());
    });
    connect(field, &LineField::committed, this, [=, this](const QString& typed) {
        if (apply(field, changeName(name), [&](Project& p) { value.set(p, typed); })) {
            field->setModified(false);
            refresh();
        }
    });
    connect(field, &LineField::reverted, this, &Form::refresh);
    return field;
}

QWidget* Form::number(const Name& name, const Binding<double>& value, const Range& range) {
    return number(name,
                  {[=](const Project& p) { return std::optional(value.get(p)); },
                   [=](Project& p, const std::optional<double>& typed) { value.set(p, *typed); }},
                  range, {});
}

QWidget* Form::number(const Name& name, const Binding<std::optional<double>>& value,
                      const Range& range, const QString& placeholder) {
    const auto show = [=](const Project& p) {
        const auto number = value.get(p);
        return number && !std::isnan(*number) ? fieldText(*number) : QString();
    };
    const auto read = [=](Project& p, const QString& typed) {
        if (typed.isEmpty() && !placeholder.isEmpty())
            return value.set(p, std::nullopt);
        if (const QString fault = rangeFault(fieldNumber(typed), range); !fault.isEmpty())
            throw InputError(fault);
        value.set(p, fieldNumber(typed));
    };
    // NaN stands for several selected things that differ.
    const auto hint = [=](const Project& p) {
        return std::isnan(value.get(p).value_or(0)) ? Tr::tr("mixed") : placeholder;
    };
    auto* field = static_cast<LineField*>(text(name, {show, read}, hint));
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9 + 16);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field->setProperty("unit", range.unit);
    connect(field, &LineField::stepped, this, [=, this](int steps) {
        const auto step = [&](Project& p) {
            const double now = value.get(p).value_or(0);
            const double next = QString::number(now + steps * range.step, 'g', 15).toDouble();
            if (!std::isnan(now))
                value.set(p, std::clamp(std::abs(next) < range.step * 1e-9 ? 0 : next, range.low,
                                        range.high));
        };
        apply(field, changeName(name), step, QString::number(reinterpret_cast<quintptr>(field)));
    });
    return field;
}

QWidget* Form::choice(const Name& name, const QStringList& labels, const Binding<int>& index) {
    auto* box = named(new SteadyComboBox, name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->addItems(labels);
    onRefresh([=, this] { box->setCurrentIndex(index.get(project())); });
    connect(box, &QComboBox::activated, this, [=, this](int chosen) {
        if (!apply(box, changeName(name), [&](Project& p) { index.set(p, chosen); }) && !m_retired)
            box->setCurrentIndex(index.get(project()));
    });
    return box;
}

QWidget* Form::check(const Name& name, const Binding<bool>& value) {
    auto* box = named(new QCheckBox(withoutMnemonics(name.label)), name);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    onRefresh([=, this] { box->setChecked(value.get(project())); });
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
        apply(box, changeName(name), [&](Project& p) { value.set(p, on); });
    });
    return box;
}

QWidget* Form::colour(const Name& name, const Binding<Rgb>& value) {
    auto* button = named(flatButton({}, ""), name);
    const auto choose = [=, this](Rgb chosen) {
        apply(button, changeName(name), [&](Project& p) { value.set(p, chosen); });
    };
    auto* menu = new QMenu(button);
    const std::array names{Tr::tr("Blue"),   Tr::tr("Vermilion"), Tr::tr("Green"), Tr::tr("Purple"),
                           Tr::tr("Orange"), Tr::tr("Sky blue"),  Tr::tr("Grey")};
    for (std::size_t i = 0; i < names.size(); ++i)
        menu->addAction(colourIcon(categoryColour(i)), names.at(i), this,
                        [=] { choose(categoryColour(i)); });
    menu->addAction(colourIcon(0), Tr::tr("Black"), this, [=] { choose(0); });
    menu->addAction(Tr::tr("Other…"), this, [=, this] {
        if (const QColor chosen = QColorDialog::getColor(value.get(project()), window());
            chosen.isValid())
            choose(chosen.rgb() & 0xFFFFFF);
    });
    button->setMenu(menu);
    onRefresh([=, this] { button->setIcon(colourIcon(value.get(project()))); });
    return button;
}

QWidget* Form::paragraph(const Name& name, const Binding<QString>& value) {
    auto* editor = named(new QPlainTextEdit, name);
    editor->setTabChangesFocus(true);
    editor->setPlaceholderText(name.help);
    editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    editor->setFixedHeight(fontMetrics().lineSpacing() * 8);
    onRefresh([=, this] {
        const QSignalBlocker quiet(editor);
        if (editor->toPlainText() != value.get(project()))
            editor->setPlainText(value.get(project()));
    });
    connect(editor, &QPlainTextEdit::textChanged, this, [=, this] {
        apply(
            editor, changeName(name), [&](Project& p) { value.set(p, editor->toPlainText()); },
            name.id);
    });
    return editor;
}

QWidget* Form::slider(const Name& name, const Binding<double>& value,
                      const std::function<double(double)>& toPosition,
                      const std::function<double(double)>& toValue) {
    constexpr int positions = 200;
    auto* slider = named(new DragSlider, name);
    slider->setRange(0, positions);
    slider->setSingleStep(2);
    slider->setPageStep(20);
    const auto mirror = [=, this] {
        const QSignalBlocker quiet(slider);
        if (!slider->isPressed())
            slider->setValue(static_cast<int>(
                std::lround(positions * std::clamp(toPosition(value.get(project())), 0.0, 1.0))));
    };
    onRefresh(mirror);
    connect(slider, &QSlider::valueChanged, this, [=, this](int position) {
        const auto change = [&](Project& p) {
            value.set(p, toValue(static_cast<double>(position) / positions));
        };
        if (m_retired)
            return;
        if (slider->isPressed())
            m_document.preview(changeName(name), change);
        else
            apply(slider, changeName(name), change,
                  QString::number(reinterpret_cast<quintptr>(slider)));
    });
    connect(slider, &DragSlider::released, &m_document, &Document::commitGesture);
    connect(slider, &DragSlider::cancelled, &m_document, &Document::cancelGesture);
    return slider;
}

QWidget* Form::button(const Name& name, const Document::Change& change, const QString& glyph) {
    QAbstractButton* button = nullptr;
    if (glyph.isEmpty()) {
        button = named(new QPushButton(withoutMnemonics(name.label)), name);
    } else {
        button = named(glyphButton(glyph), {name.id, name.label, name.label});
    }
    connect(button, &QAbstractButton::clicked, this,
            [=, this] { apply(button, withoutMnemonics(name.label), change); });
    return button;
}

QWidget* Form::action(const Name& name, const std::function<void()>& act) {
    auto* button = named(new QPushButton(withoutMnemonics(name.label)), name);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QWidget* Form::menuButton(const Name& name, const std::function<void(QMenu&)>& fillMenu) {
    auto* button = named(flatButton(name.label, ""), name);
    button->setProperty("role", "link");
    fillOnShow(button, fillMenu);
    return button;
}

} // namespace cuebook
