#include "ui/render/edge_labels.h"

namespace cuebook {

TopLabels::TopLabels(const Look& look, const Plot& plot, const Frame& frame, int mostRows) {
    const double room = frame.area.width();
    std::vector<Label> wanted;
    for (const Shade& shade : plot.shades) {
        const double from = std::fmax(frame.x.map(shade.from) - frame.area.left(), 0);
        const double to = std::min(frame.x.map(shade.to) - frame.area.left(), room);
        if (!(from <= to))
            continue;
        // The cues of a compound share one label, and a stimulus that recurs is named once.
        const auto same = std::ranges::find_if(wanted, [&](const Label& other) {
            return (other.from == from && other.to == to) ||
                   (shade.colour && other.text == shade.label);
        });
        if (same == wanted.end())
            wanted.push_back({shade.label, shade.colour, from, to});
        else if (same->text != shade.label)
            *same = {same->text + QStringLiteral(", ") + shade.label, std::nullopt, from, to};
    }
    std::ranges::stable_sort(wanted, {}, [](const Label& label) { return label.from + label.to; });

    const double gap = 0.6 * look.em();
    std::vector<double> usedTo(mostRows, -gap);
    for (Label& label : wanted) {
        label.text = look.elide(label.text, room);
        label.width = look.widthOf(label.text);
        // As far left as it may go while staying over what it names.
        const double reach = std::min(label.width, label.to - label.from);
        const double least =
            std::clamp(label.from + reach - label.width, 0.0, std::max(room - label.width, 0.0));
        const double most = std::min(label.to - reach, room - label.width);
        const auto row = std::ranges::find_if(
            usedTo, [&](double used) { return used + gap <= std::max(least, most); });
        if (row == usedTo.end())
            continue;
        label.row = static_cast<int>(row - usedTo.begin());
        label.left = std::max(least, *row + gap);
        *row = label.left + label.width;
        m_height = std::max(m_height, (label.row + 1) * look.lineHeight() + 0.1 * look.em());
        m_labels.push_back(label);
    }
    for (int row = 0; row < mostRows; ++row)
        settleRow(row, room, gap);
}

/// Moves a row's labels, last first, from their leftmost places towards their centres.
void TopLabels::settleRow(int row, double room, double gap) {
    double limit = room;
    for (auto label = m_labels.rbegin(); label != m_labels.rend(); ++label) {
        if (label->row != row)
            continue;
        const double centred = (label->from + label->to - label->width) / 2;
        label->left = std::max(label->left, std::min(centred, limit - label->width));
        limit = label->left - gap;
    }
}

void TopLabels::paint(const Canvas& canvas, const QRectF& area) const {
    const Look& look = canvas.look;
    for (const Label& label : m_labels) {
        // Towards the ink, since orange and sky blue are too pale for small type.
        const Rgb colour =
            label.colour ? mix(look.colourOf(*label.colour).rgb(), look.ink, 0.25) : look.faint;
        canvas.text(label.text,
                    area.topLeft() +
                        QPointF(label.left, -0.1 * look.em() - label.row * look.lineHeight()),
                    Qt::AlignBottom, colour);
    }
}

CategoryLabels::CategoryLabels(const Look& look, const Axis& axis, double width,
                               double mostHeight) {
    const double slot = width / (axis.high - axis.low);
    const double gap = 0.4 * look.em();
    double widestWord = 0;
    double widestName = 0;
    for (const QString& category : axis.categories) {
        widestName = std::max(widestName, look.wrap(category).size.width());
        for (const QString& word : category.simplified().split(u' '))
            widestWord = std::max(widestWord, look.widthOf(word));
    }
    const bool wrapped = widestWord + gap <= slot;
    const bool staggered = !wrapped && widestName + gap <= 2 * slot;
    m_upright = !wrapped && !staggered;
    const int stride =
        m_upright ? static_cast<int>(std::ceil(look.lineHeight() / std::max(slot, 1e-3))) : 1;
    for (const Tick& tick : ticksFor(axis, width, {})) {
        const int index = static_cast<int>(tick.value);
        if (index % stride != 0)
            continue;
        const Label& label = m_labels.emplace_back(Label{
            tick.value, staggered && index % 2 == 1 ? look.lineHeight() : 0,
            wrapped ? look.wrap(tick.label, slot - gap)
                    : look.wrap(m_upright ? look.elide(tick.label, mostHeight) : tick.label)});
        m_height = std::max(m_height, m_upright ? label.text.size.width()
                                                : label.drop + label.text.size.height());
    }
}

void CategoryLabels::paint(const Canvas& canvas, const Frame& frame, double top) const {
    for (const auto& [value, drop, block] : m_labels) {
        const QPointF anchor(frame.x.map(value), top + drop);
        if (m_upright)
            canvas.textUpright(block, anchor, Qt::AlignRight | Qt::AlignVCenter, canvas.look.ink);
        else
            canvas.text(block, anchor, Qt::AlignHCenter, canvas.look.ink);
    }
}

} // namespace cuebook
