#include "ui/campaign/standings_view.h"

#include "render/lettering.h"
#include "render/shield.h"
#include "render/toy_soldier.h"
#include "rules/traits.h"
#include "text/standing_words.h"
#include "ui/theme/theme.h"

#include <QHelpEvent>
#include <QToolTip>
#include <ranges>

namespace albilande {

StandingsView::StandingsView(const Game& game) : m_game(game) {
    setAccessibleName(tr("Standings"));
    connect(&game, &Game::changed, this, &StandingsView::refresh);
    refresh();
}

int StandingsView::heightOfSides() const {
    return kRowHeight * static_cast<int>(std::ranges::count_if(m_rows, &Row::isSide));
}

void StandingsView::setHeightInSight(int height) {
    if (std::exchange(m_heightInSight, height) / kRowHeight != height / kRowHeight) refresh();
}

void StandingsView::refresh() {
    m_rows.clear();
    if (const auto readings = m_game.shown().readingsOf(std::nullopt); !readings.empty())
        m_rows.push_back(
            {{}, {}, Words::capitalised(StandingWords::readings(readings)), {}, {}, true});
    for (const FactionStanding& standing : m_game.shown().standings()) {
        m_rows.push_back(rowFor(standing));
        addArmies(standing.faction);
    }
    const auto unseen = m_rows | std::views::drop(m_heightInSight / kRowHeight);
    m_hasSidesFirst = std::ranges::any_of(unseen, &Row::isSide);
    if (m_hasSidesFirst) putSidesFirst();
    QStringList spoken;
    for (const Row& row : m_rows) spoken << row.name + ' ' + row.remark + ' ' + row.figure;
    setAccessibleDescription(spoken.join(". "));
    setFixedHeight(kRowHeight * static_cast<int>(m_rows.size()));
    update();
}

/// The rest no longer stand under their own sides, so they are set apart, and say whose they are.
void StandingsView::putSidesFirst() {
    const Words words(m_game.scenario());
    for (const FactionStanding& standing : m_game.shown().standings())
        for (Row& row : m_rows)
            if (standing.side && !row.leads && !row.army && row.faction == standing.faction)
                row.remark = words.fill(tr("with %1, %2"), *standing.side, row.remark);
    for (Row& row : m_rows) row.leads = true;
    std::ranges::stable_partition(m_rows, [](const Row& row) { return !row.army; });
    std::ranges::stable_partition(m_rows, &Row::isSide);
    const auto armies =
        std::ranges::find_if(m_rows, [](const Row& row) { return row.army.has_value(); });
    if (armies != m_rows.end())
        m_rows.insert(armies, {{}, {}, words.own(tr("The armies")), {}, {}, true});
}

StandingsView::Row StandingsView::rowFor(const FactionStanding& standing) const {
    const Words words(m_game.scenario());
    const auto score = std::ranges::find(m_game.scores(), standing.faction, &Score::side);
    Row row{standing.faction,
            {},
            words.of(standing.faction),
            StandingWords(words).standing(standing, m_game.shown()),
            {},
            !standing.side || standing.side == standing.faction,
            standing.standing == Standing::Out,
            score != m_game.scores().end()};
    // A score that counts places is shared out among the rows, and armies have rows of their own.
    const std::optional<Kind> counted = countedByScore(m_game.shown().rulebook());
    if (counted == Kind::Place) {
        row.figure = Words::of(standing.places);
        if (row.isSide && score->score != standing.places)
            row.remark = tr("%1 with allies").arg(score->score) + (row.remark.isEmpty() ? "" : ", ")
                         + row.remark;
    } else if (row.isSide && counted != Kind::Army) {
        const auto readings =
            m_game.shown().readingsOf(Kind::Faction, static_cast<int>(standing.faction));
        const bool isSaid = std::ranges::any_of(readings, [&](const Reading& reading) {
            return isTheScore(m_game.shown().rulebook(), *reading.attribute);
        });
        if (!isSaid) row.figure = Words::of(score->score);
    }
    return row;
}

void StandingsView::addArmies(FactionId faction) {
    const Words words(m_game.scenario());
    // With no map they are on the page that stands in for it.
    if (!m_game.map()->hasMap()) return;
    const auto& markers = m_game.board().markers;
    const bool anyIsPlaced =
        std::ranges::any_of(markers, [](const ArmyMarker& each) { return each.place.has_value(); });
    for (const ArmyId army : markers.ids()) {
        const ArmyMarker& marker = markers[army];
        if (marker.faction != faction) continue;
        QStringList remarks{StandingWords(words).aboutArmy(army, m_game.shown())};
        if (anyIsPlaced && !marker.place && !marker.removed) remarks.prepend(tr("off the map"));
        remarks.removeAll(QString());
        m_rows.push_back(
            {faction, army, words.of(army), remarks.join(", "), {}, false, marker.removed});
    }
}

bool StandingsView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto index = static_cast<std::size_t>(help->y() / kRowHeight); index < m_rows.size())
        QToolTip::showText(help->globalPos(),
                           "<b>" + m_rows[index].name.toHtmlEscaped() + "</b> "
                               + m_rows[index].remark.toHtmlEscaped(),
                           this);
    return true;
}

void StandingsView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const std::optional<Track>& track = m_game.board().track;
    QFont bold = font();
    bold.setBold(true);
    const Lettering soft{font(), theme.soft};
    const Lettering strong{bold, theme.text};
    QPainter painter(this);
    QRectF line(0, 0, width(), kRowHeight);
    for (const Row& row : m_rows) {
        const double indent = row.leads ? 0 : 18;
        const double figure =
            row.figure.isEmpty() ? 0 : std::max(34.0, strong.widthOf(row.figure) + 10);
        QRectF room = line.adjusted(row.faction ? indent + 28 : 0, 0, -figure, 0);
        painter.setOpacity(row.gone ? 0.5 : 1);
        if (row.army && !m_hasSidesFirst)
            soft.line(painter, {indent, line.top(), 20, kRowHeight},
                      Words::of(numberOf(m_game.scenario(), *row.army)), Qt::AlignHCenter);
        else if (row.faction)
            paintShield(painter, {indent, line.top() + 1.5, 20, kRowHeight - 3}, m_game.scenario(),
                        *row.faction);

        const Lettering name =
            row.isSide ? strong : Lettering{font(), row.faction ? theme.text : theme.accent};
        const bool isOnTrack = track && !row.army && track->faction == row.faction;
        const double spare =
            room.width() - std::min(name.widthOf(row.name) + 8, 0.45 * room.width());
        const double remark =
            std::min(soft.widthOf(row.remark) + 2, isOnTrack ? 0.3 * room.width() : spare);
        soft.line(painter, room.adjusted(room.width() - remark, 0, 0, 0), row.remark,
                  Qt::AlignRight);
        if (isOnTrack) paintTrack(painter, room.adjusted(0.28 * room.width(), 0, -remark - 6, 0));
        room.setWidth(isOnTrack ? 0.28 * room.width() : room.width() - remark - 4);
        name.line(painter, room, row.name);
        strong.line(painter, line, row.figure, Qt::AlignRight);
        line.translate(0, kRowHeight);
    }
}

void StandingsView::paintTrack(QPainter& painter, const QRectF& line) const {
    constexpr int kShown = 5;
    const Theme& theme = Theme::current();
    const Track& track = *m_game.board().track;
    const int steps = static_cast<int>(track.numbers.size());
    const int first = std::clamp(track.done - 2, 0, std::max(0, steps - kShown));
    QRectF box(line.left(), line.top() + 2, std::min(30.0, line.width() / kShown - 3),
               line.height() - 4);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int step = first; step < std::min(steps, first + kShown); ++step) {
        const int number = track.numbers[static_cast<std::size_t>(step)];
        const bool orMore = trackRollCanBeat(m_game.shown().rulebook(), number);
        painter.setPen(step == track.done ? theme.accent : theme.rule);
        painter.setBrush(step == track.done ? theme.accent : theme.card);
        painter.drawRoundedRect(box, 4, 4);
        Lettering{font(), step == track.done ? theme.onAccent : theme.soft}.line(
            painter, box, step < track.done ? "✓" : Words::of(number) + (orMore ? "+" : ""),
            Qt::AlignHCenter);
        box.translate(box.width() + 3, 0);
    }
}

} // namespace albilande
