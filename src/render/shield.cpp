#include "render/shield.h"

#include "render/flag_painter.h"
#include "render/fonts.h"
#include "render/look.h"
#include "render/paths.h"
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

/// What arms are borne on, on the same grid.
QPainterPath bearerOf(Look::Arms arms, double inset) {
    switch (arms) {
    case Look::Arms::RoundShield: return circle({}, 48 - inset);
    case Look::Arms::Flag: return boxAt(QRectF(-50, -37, 100, 74) - QMarginsF(1, 1, 1, 1) * inset);
    case Look::Arms::Banner: {
        const double side = 36 - inset;
        const double tail = 50 - 1.6 * inset;
        return closed({{-side, inset - 45},
                       {side, inset - 45},
                       {side, tail},
                       {0, 33 - 1.1 * inset},
                       {-side, tail}});
    }
    case Look::Arms::Badge: {
        const double tip = 50 - 1.15 * inset;
        const double side = 0.866 * tip;
        return closed({{0, -tip},
                       {side, -tip / 2},
                       {side, tip / 2},
                       {0, tip},
                       {-side, tip / 2},
                       {-side, -tip / 2}});
    }
    case Look::Arms::Shield: break;
    }
    return heater(inset);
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
    return QTransform::fromScale(across, down)
        .translate(-box.center().x(), -box.center().y())
        .map(letters);
}

void drawShield(QPainter& painter, const QRectF& box, const Scenario& scenario, FactionId faction) {
    const Look::Arms arms = lookOf(scenario).arms;
    const bool hangs = arms == Look::Arms::Shield || arms == Look::Arms::Banner;
    const QPointF heart(0, hangs ? -6 : 0);
    const double unit = std::min(box.height() / 100, box.width() / (hangs ? 84 : 100));
    const double line = std::max(2.2, 0.75 / unit);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(unit, unit);
    // A dark edge round a pale one: one of them shows on any ground.
    painter.fillPath(bearerOf(arms, 0), kSable);
    painter.fillPath(bearerOf(arms, line), kArgent);
    const QPainterPath face = bearerOf(arms, line + 2.6);
    if (scenario[faction].flag) {
        paintFlag(painter, face, heart, scenario, scenario[faction]);
    } else {
        const QColor field = colourOf(scenario[faction]);
        QLinearGradient sheen(-40, -50, 30, 40);
        sheen.setColorAt(0, field.lighter(118));
        sheen.setColorAt(1, field.darker(115));
        painter.fillPath(face, sheen);
        const double size = arms == Look::Arms::Shield ? 1 : 0.88;
        painter.fillPath(QTransform::fromScale(size, size)
                             .map(chargeOf(monogramOf(scenario, faction)))
                             .translated(heart),
                         standingOutOn(field));
    }
    if (arms != Look::Arms::Banner) return;
    painter.fillRect(QRectF(-42, -50, 84, 9), kSable);
    painter.fillRect(QRectF(-40, -48, 80, 5), QColor(0xD9A866));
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

QString armsKeyOf(const Scenario& scenario, FactionId faction) {
    const auto& flag = scenario[faction].flag;
    return QString::fromStdString(scenario.look) + colourOf(scenario[faction]).name()
           + (flag ? QString::number(flag->fingerprint) : monogramOf(scenario, faction));
}

void paintShield(QPainter& painter, const QRectF& box, const Scenario& scenario,
                 FactionId faction) {
    if (box.isEmpty()) return;
    stamp(painter, box, "shield " + armsKeyOf(scenario, faction),
          [&](QPainter& on) { drawShield(on, box, scenario, faction); });
}

} // namespace albilande
