#include "render/shield.h"

#include "render/fonts.h"
#include "render/stamp.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextBoundaryFinder>

namespace albilande {
namespace {

const QColor kArgent(0xFDF8EA);
const QColor kSable(0x241C14);

/// The characters of a name as a reader sees them, each with its accents, and no spaces.
QStringList charactersOf(const std::string& name) {
    const QString text = QString::fromStdString(name).simplified().remove(' ');
    QStringList characters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        characters << text.mid(start, finder.position() - start).toLower();
    return characters;
}

/// A heater shield on a grid of 100 in height, about its middle, drawn in by `inset`.
QPainterPath heater(double inset) {
    const double side = 42 - inset;
    const double top = -49 + inset;
    const double tip = 50 - 1.2 * inset;
    QPainterPath path({-side, top + 3});
    path.quadTo(-side / 2, top + 5, 0, top);
    path.quadTo(side / 2, top + 5, side, top + 3);
    path.lineTo(side, -8);
    path.cubicTo(side, tip * 0.45, side / 2, tip * 0.8, 0, tip);
    path.cubicTo(-side / 2, tip * 0.8, -side, tip * 0.45, -side, -8);
    path.closeSubpath();
    return path;
}

QPainterPath chargeOf(const QString& monogram) {
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(0, 0, headingFont(70), monogram);
    const QRectF box = letters.boundingRect();
    if (box.isEmpty()) return letters;
    // Two letters are narrowed rather than shrunk, as height is what keeps them legible.
    const double across = std::min(1.0, 60 / box.width());
    const double down = std::min({1.0, 52 / box.height(), 1.3 * across});
    return QTransform::fromTranslate(0, -6)
        .scale(across, down)
        .translate(-box.center().x(), -box.center().y())
        .map(letters);
}

void drawShield(QPainter& painter, const QRectF& box, const QColor& field,
                const QString& monogram) {
    const double unit = std::min(box.height() / 100, box.width() / 84);
    const double line = std::max(2.2, 0.75 / unit);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(unit, unit);
    // A dark edge round a pale one: one of them shows on any ground.
    painter.fillPath(heater(0), kSable);
    painter.fillPath(heater(line), kArgent);
    QLinearGradient sheen(-40, -50, 30, 40);
    sheen.setColorAt(0, field.lighter(118));
    sheen.setColorAt(1, field.darker(115));
    painter.fillPath(heater(line + 2.6), sheen);
    painter.fillPath(chargeOf(monogram), qGray(field.rgb()) > 145 ? kSable : kArgent);
}

} // namespace

QColor colourOf(const Faction& faction) {
    return QColor::fromRgb(faction.colour);
}

QString monogramOf(const Scenario& scenario, FactionId faction) {
    const QStringList own = charactersOf(scenario[faction].name);
    QString initial = own.value(0, "?").toUpper();
    std::vector<QStringList> rivals;
    int number = 1;
    for (const FactionId other : scenario.factions.ids()) {
        const QStringList name = charactersOf(scenario[other].name);
        if (other == faction || name.value(0) != own.value(0)) continue;
        rivals.push_back(name);
        if (other < faction) ++number;
    }
    if (rivals.empty()) return initial;

    for (qsizetype i = 1; i < own.size(); ++i)
        if (std::ranges::none_of(rivals, [&](auto& rival) { return rival.value(i) == own[i]; }))
            return initial + own[i];
    return initial + QString::number(number);
}

void paintShield(QPainter& painter, const QRectF& box, const Scenario& scenario,
                 FactionId faction) {
    if (box.isEmpty()) return;
    const QColor field = colourOf(scenario[faction]);
    const QString monogram = monogramOf(scenario, faction);
    stamp(painter, box, "shield " + field.name() + monogram,
          [&](QPainter& on) { drawShield(on, box, field, monogram); });
}

} // namespace albilande
