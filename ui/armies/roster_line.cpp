#include "ui/armies/roster_line.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "ui/theme/theme.h"

namespace albilande {

namespace {

constexpr int kLineHeight = 18;
constexpr int kLesserLineHeight = 16;
constexpr int kCommandersNameHeight = 22;
constexpr int kLineInset = 4;
constexpr int kBoxRoom = 20;
constexpr int kHeadingInset = kLineInset + kBoxRoom;
/// A longer condition would crowd the name out of its line.
constexpr int kShortCondition = 8;

Lettering smallPrint(const QColor& colour) {
    return {bodyFont(12), colour};
}

/// Returns what is left of the line.
QRectF writeOnTheRight(QPainter& painter, const QRectF& line, const Lettering& lettering,
                       const QString& text, double share = 0.5) {
    if (text.isEmpty()) return line;
    const double width = std::min(lettering.widthOf(text) + 1, share * line.width());
    lettering.line(painter, line.adjusted(line.width() - width, 0, 0, 0), text, Qt::AlignRight);
    return line.adjusted(0, 0, -width - 6, 0);
}

/// A record that is too long gives up its later sentences before it is cut short.
void writeRecord(QPainter& painter, const QRectF& line, const QString& record) {
    const Lettering lettering = smallPrint(Theme::current().soft);
    const bool fits = lettering.widthOf(record) <= 1.1 * line.width();
    lettering.line(painter, line, fits ? record : record.section(". ", 0, 0));
}

Lettering headingsName() {
    return {bodyFont(12, QFont::Bold), Theme::current().text};
}

Lettering headingsDetail() {
    return {italicFont(14), Theme::current().soft};
}

/// Whether a heading's detail has to go on lines of its own.
bool runsOver(const RosterLine& heading, double width) {
    return heading.detail.size() > qsizetype{2} * kShortCondition
           && headingsName().widthOf(heading.name) + headingsDetail().widthOf(heading.detail)
                  > width - kHeadingInset - 14;
}

QString warningsOf(const RosterLine& line) {
    QStringList parts{line.condition.size() > kShortCondition ? line.condition : QString(),
                      line.standIn};
    parts.removeAll({});
    return parts.join(" · ");
}

void paintTick(QPainter& painter, QPointF centre, bool ticked) {
    const Theme& theme = Theme::current();
    const QRectF box(centre - QPointF(6, 6), QSizeF(12, 12));
    painter.setPen(QPen(ticked ? theme.accent : blend(theme.rule, theme.text, 0.35), 1));
    painter.setBrush(ticked ? theme.accent : theme.card);
    painter.drawRoundedRect(box, 2.5, 2.5);
    if (!ticked) return;
    const QRectF cross = box.adjusted(3.2, 3.2, -3.2, -3.2);
    painter.setPen(QPen(theme.onAccent, 1.7, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

void paintHeadingLine(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const RosterLine& line) {
    painter.fillRect(box.adjusted(0, 1, 0, -1), faded(Theme::current().soft, 0.13));
    QRectF room = box.adjusted(kHeadingInset, 0, -kLineInset, 0);
    if (runsOver(line, box.width())) {
        headingsDetail().write(painter, room.adjusted(0, kLineHeight + 1, 0, 0), line.detail);
        room.setHeight(kLineHeight + 3);
    } else {
        room = writeOnTheRight(
            painter, room, headingsDetail(), line.detail,
            std::max(0.5, 1 - (headingsName().widthOf(line.name) + 8) / room.width()));
    }
    if (line.shield)
        paintShield(painter, {box.left() + 3, room.top() + 2, 14, room.height() - 4}, scenario,
                    *line.shield);
    headingsName().line(painter, room, line.name);
}

void paintCommander(QPainter& painter, const QRectF& box, const RosterLine& line, bool roomy) {
    const Theme& theme = Theme::current();
    QRectF room = box.adjusted(kLineInset, 2, -kLineInset, 0);
    Lettering{headingFont(16), theme.text}.line(
        painter, {room.topLeft(), QSizeF(room.width(), kCommandersNameHeight)}, line.name);
    room.translate(0, kCommandersNameHeight - 1);
    room.translate(0, smallPrint(theme.text).write(painter, room, line.detail));
    room.setHeight(kLesserLineHeight);
    if (roomy) writeRecord(painter, room, line.record);
}

void paintEntry(QPainter& painter, const QRectF& room, const RosterLine& line, bool roomy) {
    const Theme& theme = Theme::current();
    const bool isOut = line.away || line.lost;
    Lettering name{roomy ? headingFont(15) : italicFont(15), isOut ? theme.soft : theme.text};
    name.font.setStrikeOut(isOut);
    const Lettering troops{bodyFont(12.5), name.colour};
    QRectF row(room.topLeft(), QSizeF(room.width(), kLineHeight));
    const QRectF first =
        writeOnTheRight(painter, row, {bodyFont(11.5, QFont::Bold), theme.accent},
                        line.condition.size() > kShortCondition ? QString() : line.condition);
    row = QRectF(row.bottomLeft() - QPointF(0, 2), QSizeF(row.width(), kLesserLineHeight));
    if (roomy) {
        name.line(painter, first, line.name);
        troops.line(painter, row, line.detail);
        const double used = line.detail.isEmpty() ? 0 : troops.widthOf(line.detail) + 10;
        writeRecord(painter, row.adjusted(used, 0, 0, 0), line.record);
        row.translate(0, kLesserLineHeight - 1);
    } else {
        // The type is what must be found in the box, so the name gives way to it.
        const double split = std::max(
            0.39 * room.width(), std::min(troops.widthOf(line.detail) + 6, 0.7 * first.width()));
        troops.line(painter, {first.topLeft(), QSizeF(split - 5, first.height())}, line.detail);
        name.line(painter, first.adjusted(split, 0, 0, 0), line.name);
    }
    smallPrint(theme.accent).line(painter, row, warningsOf(line));
}

} // namespace

QStringList RosterLine::words() const {
    QStringList all{name, detail, condition, standIn, record};
    all.removeAll({});
    return all;
}

std::vector<RosterLine> linesOf(const ArmyBrief& army) {
    std::vector<RosterLine> lines;
    lines.reserve(army.rows.size() + 1);
    if (const CommanderBrief& commander = army.commander; !commander.name.isEmpty())
        lines.push_back({.form = RosterLine::Form::Commander,
                         .id = commander.id,
                         .name = commander.name,
                         .detail = commander.trait,
                         .record = commander.record,
                         .renamable = true});
    for (const RosterRow& row : army.rows)
        if (row.heading)
            lines.push_back({.form = RosterLine::Form::Heading,
                             .name = row.name,
                             .detail = row.detail,
                             .shield = row.heading});
        else
            lines.push_back({.id = row.id,
                             .name = row.detail,
                             .detail = row.name,
                             .condition = row.condition,
                             .standIn = row.standIn,
                             .record = row.record,
                             .renamable = !row.id.empty(),
                             .away = row.absent});
    return lines;
}

int RosterStyle::heightOf(const RosterLine& line, int width) const {
    if (line.form == RosterLine::Form::Heading && runsOver(line, width))
        return kLineHeight + 4
               + qRound(headingsDetail().heightOf(line.detail, width - kHeadingInset - kLineInset));
    if (line.form == RosterLine::Form::Heading) return kLineHeight + (roomy ? 3 : 0);
    if (line.form == RosterLine::Form::Commander)
        return kCommandersNameHeight + 5 + (roomy && !line.record.isEmpty() ? kLesserLineHeight : 0)
               + qRound(smallPrint({}).heightOf(line.detail, width - 2 * kLineInset));
    return kLineHeight + (roomy ? kLesserLineHeight + 4 : 0)
           + (warningsOf(line).isEmpty() ? 0 : kLesserLineHeight - 2);
}

int RosterStyle::heightOf(std::span<const RosterLine> lines, int width) const {
    int total = 0;
    for (const RosterLine& line : lines) total += heightOf(line, width);
    return total;
}

void RosterStyle::paint(QPainter& painter, const QRectF& box, const Scenario& scenario,
                        const RosterLine& line) const {
    if (line.form == RosterLine::Form::Heading) {
        paintHeadingLine(painter, box, scenario, line);
        return;
    }
    if (line.form == RosterLine::Form::Commander) {
        paintCommander(painter, box, line, roomy);
        return;
    }
    QRectF room = box.adjusted(kLineInset, roomy ? 2 : 0, -kLineInset, 0);
    if (line.tickable || line.lost) paintTick(painter, room.topLeft() + QPointF(6.5, 9), line.lost);
    if (hasBoxes) room.adjust(kBoxRoom, 0, 0, 0);
    if (line.shield) {
        paintShield(painter, {room.left(), room.top() + 2, 24, 29}, scenario, *line.shield);
        room.adjust(32, 0, 0, 0);
    }
    paintEntry(painter, room, line, roomy);
}

void paintArmyHeading(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const ArmyBrief& army, double roomOnTheRight) {
    const Theme& theme = Theme::current();
    const double height = box.height() - 5;
    paintShield(painter, {box.left(), box.top() + 1, 0.84 * height, height - 2}, scenario,
                army.leader);
    const QRectF words(box.left() + height, box.top(), box.width() - height, 0.6 * height);
    Lettering{headingFont(0.5 * height), theme.text}.line(
        painter, words.adjusted(0, 0, -roomOnTheRight, 0), army.name);
    Lettering{italicFont(std::min(16.0, 0.38 * height)), theme.soft}.line(
        painter, words.translated(0, 0.47 * height), army.role);
    painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 2),
                     theme.map.pigment(colourOf(scenario[army.leader])));
}

} // namespace albilande
