#include "ui/render/formula_box.h"

#include "ui/render/look.h"

#include <QFontMetricsF>

namespace cuebook {

namespace {

/// Letters are measured and painted at this one size and then scaled, so that no hinting moves
/// them.
constexpr int nominalEm = 200;
constexpr double mathAxis = 0.33; ///< The height of a minus sign, and so of a fraction's bar.
constexpr double ruleWidth = 0.06;

QFont mathFont(bool italic) {
    QFont font(bundledFontFamily());
    font.setPixelSize(nominalEm);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void place(FormulaBox& box, const FormulaBox& part, double x, double y = 0) {
    for (FormulaBox::Mark mark : part.marks) {
        mark.at += QPointF(x, y);
        box.marks.push_back(std::move(mark));
    }
    box.width = std::max(box.width, x + part.width);
    box.ascent = std::max(box.ascent, part.ascent - y);
    box.descent = std::max(box.descent, part.descent + y);
}

void stroke(FormulaBox& box, const QPainterPath& path, double size) {
    const QRectF bounds = path.boundingRect();
    place(box,
          {bounds.right(),
           ruleWidth - bounds.top(),
           bounds.bottom() + ruleWidth,
           {{.size = size, .path = path}}},
          0);
}

QPainterPath through(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(QPolygonF(points));
    return path;
}

/// A brace from (0, 0) to (length, 0), whose point is at `depth`.
QPainterPath braceAlong(double length, double depth) {
    const double curl = std::min(length / 4, std::abs(depth) * 0.9);
    QPainterPath path;
    path.quadTo(0, depth / 2, curl, depth / 2);
    path.lineTo(length / 2 - curl, depth / 2);
    path.quadTo(length / 2, depth / 2, length / 2, depth);
    path.quadTo(length / 2, depth / 2, length / 2 + curl, depth / 2);
    path.lineTo(length - curl, depth / 2);
    path.quadTo(length, depth / 2, length, 0);
    return path;
}

/// Sets formulas at one size: 1 for the main line, and less for scripts.
class Typesetter {
public:
    Typesetter(double size, bool display) : m_size(size), m_display(display) {}

    FormulaBox set(const Formula& formula) const {
        using enum Formula::Kind;
        switch (formula.kind) {
        case Row:
            return row(formula.parts);
        case Space:
            return {formula.amount * m_size};
        case Operator:
            return formula.text.size() == 1 && m_display
                       ? centred(Typesetter(1.45 * m_size, false).letters(formula.text))
                       : letters(formula.text);
        case Blackboard:
            return blackboard(formula.text);
        case Scripts:
            return formula.parts[0].kind == Operator && m_display ? limits(formula)
                                                                  : scripts(formula);
        case Fraction:
            return fraction(formula);
        case Root:
            return root(set(formula.parts[0]));
        case Accent:
            return accent(formula);
        case Fenced:
            return fenced(formula);
        case Brace:
            return brace(formula);
        case Aligned:
            return aligned(formula);
        case Coloured: {
            FormulaBox box = set(formula.parts[0]);
            for (FormulaBox::Mark& mark : box.marks)
                mark.colour = mark.colour.value_or(formula.colour);
            return box;
        }
        default:
            return formula.text == u"∝" ? proportional()
                                        : letters(formula.text, formula.kind == Variable);
        }
    }

private:
    Typesetter smaller() const { return {std::max(0.72 * m_size, 0.55), false}; }

    FormulaBox letters(const QString& text, bool italic = false) const {
        const QFontMetricsF metrics(mathFont(italic));
        const QRectF ink = metrics.tightBoundingRect(text);
        const double scale = m_size / nominalEm;
        return {scale * std::max(metrics.horizontalAdvance(text), ink.right()) +
                    (italic ? 0.02 * m_size : 0),
                std::max(-scale * ink.top(), 0.0),
                std::max(scale * ink.bottom(), 0.0),
                {{{}, m_size, text, italic}}};
    }

    FormulaBox centred(const FormulaBox& part) const {
        FormulaBox box;
        place(box, part, 0, (part.ascent - part.descent) / 2 - mathAxis * m_size);
        return box;
    }

    /// The bundled font has neither of these two.
    FormulaBox blackboard(const QString& text) const {
        FormulaBox box;
        place(box, letters(text), 0.12 * m_size);
        const double top = ruleWidth * m_size / 2 - box.ascent;
        const double bottom = -ruleWidth * m_size / 2;
        stroke(box,
               through({{0.24 * m_size, top},
                        {0.08 * m_size, top},
                        {0.08 * m_size, bottom},
                        {0.24 * m_size, bottom}}),
               m_size);
        return box;
    }

    FormulaBox proportional() const {
        QPainterPath path({0.72, -0.5});
        path.cubicTo(0.45, -0.5, 0.42, -0.14, 0.22, -0.14);
        path.cubicTo(0, -0.14, 0, -0.5, 0.22, -0.5);
        path.cubicTo(0.42, -0.5, 0.45, -0.14, 0.72, -0.14);
        FormulaBox box;
        stroke(box, QTransform::fromScale(m_size, m_size).map(path), m_size);
        return box;
    }

    FormulaBox row(const std::vector<Formula>& parts) const {
        using enum Formula::Kind;
        FormulaBox box;
        double x = 0;
        for (const Formula* before = nullptr; const Formula& part : parts) {
            const Formula& head = part.kind == Scripts ? part.parts[0] : part;
            // A sign with nothing before it, as in −1, stands close to its number.
            const bool unary = !before || before->kind == Binary || before->kind == Relation ||
                               before->text == u"(" || before->text == u",";
            const double gap = m_size < 0.9                    ? 0.03
                               : head.kind == Relation         ? 0.27
                               : head.kind == Binary && !unary ? 0.2
                               : head.kind == Operator         ? 0.1
                                                               : 0;
            const FormulaBox own = set(part);
            place(box, own, x + gap * m_size);
            x += own.width + (2 * gap + (part.text == u"," ? 0.17 : 0)) * m_size;
            before = &part;
        }
        box.width = std::max(x, 0.0);
        return box;
    }

    FormulaBox scripts(const Formula& formula) const {
        FormulaBox box = set(formula.parts[0]);
        const FormulaBox base = box;
        const FormulaBox below = smaller().set(formula.parts[1]);
        const FormulaBox above = smaller().set(formula.parts[2]);
        place(box, below, base.width,
              std::max((above.marks.empty() ? 0.2 : 0.28) * m_size, base.descent - 0.1 * m_size));
        if (!above.marks.empty())
            place(box, above, base.width + 0.03 * m_size,
                  -std::max(0.38 * m_size, base.ascent - 0.3 * m_size));
        box.width += 0.04 * m_size;
        return box;
    }

    /// Centres `part` and what stands above and below it on one another.
    static FormulaBox stacked(const FormulaBox& above, const FormulaBox& part,
                              const FormulaBox& below, double gap) {
        const double width = std::max({above.width, part.width, below.width});
        FormulaBox box;
        place(box, part, (width - part.width) / 2);
        if (!above.marks.empty())
            place(box, above, (width - above.width) / 2, -part.ascent - gap - above.descent);
        if (!below.marks.empty())
            place(box, below, (width - below.width) / 2, part.descent + gap + below.ascent);
        return box;
    }

    FormulaBox limits(const Formula& formula) const {
        return stacked(smaller().set(formula.parts[2]), set(formula.parts[0]),
                       smaller().set(formula.parts[1]), 0.14 * m_size);
    }

    FormulaBox fraction(const Formula& formula) const {
        const Typesetter inner = m_display ? Typesetter(m_size, false) : smaller();
        const FormulaBox above = inner.set(formula.parts[0]);
        const FormulaBox below = inner.set(formula.parts[1]);
        FormulaBox bar;
        stroke(
            bar,
            through({{0.08 * m_size, 0}, {std::max(above.width, below.width) + 0.24 * m_size, 0}}),
            m_size);
        bar.width += 0.08 * m_size;
        FormulaBox box;
        place(box, stacked(above, bar, below, 0.1 * m_size), 0, -mathAxis * m_size);
        return box;
    }

    FormulaBox root(const FormulaBox& part) const {
        FormulaBox box;
        place(box, part, 0.65 * m_size);
        const double top = -part.ascent - 0.15 * m_size;
        const double low = part.descent;
        stroke(box,
               through({{0.05 * m_size, low - 0.3 * m_size},
                        {0.17 * m_size, low - 0.38 * m_size},
                        {0.33 * m_size, low},
                        {0.58 * m_size, top},
                        {box.width + 0.05 * m_size, top}}),
               m_size);
        return box;
    }

    FormulaBox accent(const Formula& formula) const {
        FormulaBox box = set(formula.parts[0]);
        const double y = -box.ascent - 0.11 * m_size;
        const bool slanted = box.marks.size() == 1 && box.marks[0].italic;
        const double middle = box.width / 2 + (slanted ? 0.05 * m_size : 0);
        const double half =
            std::max(0.15 * m_size, box.width / 2 - (formula.text == u"^" ? 0.15 : 0.08) * m_size);
        const double width = box.width;
        stroke(box,
               through({{middle - half, y},
                        {middle, y - (formula.text == u"^" ? 0.13 * m_size : 0)},
                        {middle + half, y}}),
               m_size);
        box.width = width;
        return box;
    }

    FormulaBox bracket(QChar shape, double half) const {
        const double width = 0.22 * m_size;
        QPainterPath path;
        if (shape == u'(' || shape == u')') {
            path.moveTo(width, -half);
            path.quadTo(-width, 0, width, half);
        } else if (shape == u'{' || shape == u'}') {
            path = QTransform(0, 1, -1, 0, width, -half).map(braceAlong(2 * half, width));
        } else if (shape != u'.') {
            const double x = shape == u'|' ? width / 2 : 0;
            path = through({{width - x, -half}, {x, -half}, {x, half}, {width - x, half}});
        }
        const bool closing = QStringView(u")]}").contains(shape);
        FormulaBox box;
        stroke(box,
               QTransform(closing ? -1 : 1, 0, 0, 1, 0.1 * m_size + (closing ? width : 0),
                          -mathAxis * m_size)
                   .map(path),
               m_size);
        box.width = shape == u'.' ? 0 : width + 0.2 * m_size;
        return box;
    }

    FormulaBox fenced(const Formula& formula) const {
        const FormulaBox inner = set(formula.parts[0]);
        const double half = std::max({inner.ascent - mathAxis * m_size,
                                      inner.descent + mathAxis * m_size, 0.4 * m_size}) +
                            0.05 * m_size;
        FormulaBox box = bracket(formula.text[0], half);
        place(box, inner, box.width);
        place(box, bracket(formula.text[1], half), box.width);
        return box;
    }

    FormulaBox brace(const Formula& formula) const {
        const bool above = formula.amount > 0;
        FormulaBox part = set(formula.parts[0]);
        // At least a bracket's depth and a digit's height, so that neighbouring labels line up.
        part.descent = std::max(part.descent, above ? 0 : 0.25 * m_size);
        FormulaBox label = Typesetter(0.78 * m_size, false)
                               .set(formula.parts.size() > 1 ? formula.parts[1] : Formula());
        label.ascent = std::max(label.ascent, 0.58 * m_size);
        FormulaBox curve;
        stroke(curve, braceAlong(part.width, (above ? -0.26 : 0.26) * m_size), 0.8 * m_size);
        return above ? stacked(stacked(label, curve, {}, 0.1 * m_size), part, {}, 0.05 * m_size)
                     : stacked({}, part, stacked({}, curve, label, 0.1 * m_size), 0.03 * m_size);
    }

    FormulaBox aligned(const Formula& formula) const {
        std::vector<std::vector<FormulaBox>> lines;
        std::vector<double> widths;
        for (const Formula& line : formula.parts) {
            std::vector<FormulaBox>& cells = lines.emplace_back();
            widths.resize(std::max(widths.size(), line.parts.size()));
            for (const Formula& cell : line.parts) {
                double& width = widths[cells.size()];
                width = std::max(width, cells.emplace_back(set(cell)).width);
            }
        }
        FormulaBox all;
        for (const std::vector<FormulaBox>& cells : lines) {
            FormulaBox line{.ascent = 0.75 * m_size, .descent = 0.22 * m_size};
            double x = 0;
            for (std::size_t i = 0; i < cells.size(); ++i) {
                place(line, cells[i], x + (i % 2 == 0 ? widths[i] - cells[i].width : 0));
                x += widths[i] + (i % 2 == 0 ? 0 : 1.5 * m_size);
            }
            place(all, line, 0,
                  &cells == lines.data() ? 0 : all.descent + 0.55 * m_size + line.ascent);
        }
        return centred(all);
    }

    double m_size;
    bool m_display;
};

} // namespace

FormulaBox FormulaBox::of(const Formula& formula, bool display) {
    return Typesetter(1, display).set(formula);
}

void FormulaBox::paint(QPainter& painter, QPointF origin, double em, const QColor& ink,
                       const std::function<QColor(Rgb)>& tone) const {
    for (const Mark& mark : marks) {
        const QColor colour = !mark.colour ? ink : tone ? tone(*mark.colour) : QColor(*mark.colour);
        const double scale = mark.text.isEmpty() ? em : em * mark.size / nominalEm;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(origin + em * mark.at);
        painter.scale(scale, scale);
        painter.setPen(
            QPen(colour, ruleWidth * mark.size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.setFont(mathFont(mark.italic));
        if (mark.text.isEmpty())
            painter.drawPath(mark.path);
        else
            painter.drawText(QPointF(), mark.text);
        painter.restore();
    }
}

} // namespace cuebook
