#include "render/roster.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"

namespace albilande {

void Roster::paintHeading(QPainter& painter, const QRectF& box, const ArmyBrief& army) const {
    const double height = headingHeight() - 6;
    paintShield(painter, {box.left(), box.top() + 1, 0.84 * height, height - 2}, scenario,
                army.leader);
    const QRectF words(box.left() + height + 2, box.top(), box.width() - height - 2, 0.6 * height);
    Lettering{headingFont(0.5 * height), style.text}.line(painter, words, army.name);
    Lettering{italicFont(0.37 * height), style.ink}.line(
        painter, words.translated(0, 0.47 * height), army.role);
    painter.fillRect(QRectF(box.left(), box.top() + height + 2, box.width(), 2),
                     style.pigment(colourOf(scenario[army.leader])));
}

void Roster::paintRows(QPainter& painter, const QRectF& box,
                       std::span<const RosterRow> rows) const {
    const double size = std::min(13.0, 0.7 * rowHeight - 0.5);
    const Lettering strong{bodyFont(size, QFont::Bold), style.text};
    const Lettering aside{italicFont(size + 2), style.ink};
    const Lettering warning{bodyFont(size - 1, QFont::Bold), style.selected};
    QRectF line(box.topLeft(), QSizeF(box.width(), rowHeight));
    for (const RosterRow& row : rows) {
        if (row.heading) {
            painter.fillRect(line.adjusted(0, 1, 0, -1), faded(style.ink, 0.09));
            paintShield(painter, {line.left() + 3, line.top() + 2, rowHeight - 5, rowHeight - 4},
                        scenario, *row.heading);
            const double width = std::min(aside.widthOf(row.detail) + 8, line.width() / 2);
            strong.line(painter, line.adjusted(rowHeight + 2, 0, -width, 0), row.name);
            aside.line(painter, line.adjusted(line.width() - width, 0, -4, 0), row.detail,
                       Qt::AlignRight);
        } else {
            const QRectF room = line.adjusted(4, 0, -4, 0);
            Lettering plain{bodyFont(size), faded(style.text, row.absent ? 0.6 : 1)};
            plain.font.setStrikeOut(row.absent);
            const double split = 0.42 * room.width();
            plain.line(painter, room.adjusted(0, 0, split - room.width() - 4, 0), row.name);
            warning.line(painter, room, row.condition, Qt::AlignRight);
            aside.line(painter, room.adjusted(split, 0, -warning.widthOf(row.condition) - 3, 0),
                       row.detail);
        }
        line.translate(0, rowHeight);
    }
}

} // namespace albilande
