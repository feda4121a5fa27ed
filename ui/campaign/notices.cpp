#include "ui/campaign/notices.h"

#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"
#include "text/prompt.h"
#include "text/recap.h"
#include "text/words.h"
#include "ui/publish/publishing.h"
#include "ui/rules/rules_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

namespace {

class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

QWidget* noticeOf(QLayout* content, const QString& name) {
    constexpr int kWidth = 370;
    auto* panel = new Panel(content);
    panel->setAccessibleName(name);
    panel->setCursor(Qt::ArrowCursor);
    panel->setFixedWidth(kWidth);
    panel->setMaximumHeight(content->totalHeightForWidth(kWidth));
    return panel;
}

void paintLaurels(QPainter& painter, const QRectF& box) {
    QPainterPath leaf = bowed({0, 0}, {7, -7}, {0, -19});
    leaf.quadTo(-7, -7, 0, 0);
    for (const double side : {-1.0, 1.0})
        for (int step = 0; step < 8; ++step)
            for (const double splay : {-26.0, 30.0}) {
                QTransform place =
                    QTransform::fromTranslate(box.center().x(), box.center().y() - 4);
                place.scale(side, 1).rotate(-14 - 16.0 * step).translate(0, 50).rotate(90 + splay);
                painter.fillPath(place.map(leaf), QColor(splay < 0 ? 0xC79A2E : 0xA67C1B));
            }
}

/// The winner's in a wreath, or else every side's in a row.
void paintVictors(QPainter& painter, const QRectF& box, const Scenario& scenario,
                  std::optional<FactionId> winner, const std::vector<Score>& scores) {
    const QRectF middle(box.center() - QPointF(31, 42), QSizeF(62, 74));
    if (winner) {
        paintLaurels(painter, box);
        paintShield(painter, middle, scenario, *winner);
        return;
    }
    const auto count = static_cast<double>(scores.size());
    const double step = std::min(76.0, (box.width() - middle.width()) / std::max(1.0, count - 1));
    for (double along = (1 - count) / 2; const Score& score : scores)
        paintShield(painter, middle.translated(step * along++, 0), scenario, score.side);
}

QString campaignInFigures(const Game& game) {
    const Words words(game.scenario());
    const auto& battles = game.campaign().annals().battles;
    QString text = words.fill(Notices::tr("Battles: %1. Turns: %2."),
                              static_cast<int>(battles.size()), game.campaign().now().turn());
    if (battles.empty()) return text;
    const auto times = [](const BattleRecord& battle) {
        return battle.wasCalledOff() ? 0 : battle.earlierHere + 1;
    };
    const BattleRecord& last = *std::ranges::max_element(battles, {}, times);
    return times(last) < 2 || !last.ready->place
               ? text
               : words.fill(Notices::tr("%1 %2 saw %3 battles."), text, *last.ready->place,
                            times(last));
}

} // namespace

QWidget* aimNotice(Game& game, const std::function<void()>& dismiss) {
    const War& now = game.campaign().now();
    QLabel* rulebook = plainLabel(Words::of(now.rulebook().title), Tone::Alarm);
    rulebook->setFont(italicFont(17));
    auto* read = new Button(Notices::tr("Read the rules"),
                            [&game, rulebook] { showRules(rulebook, game, OpenAt::Title); });
    return noticeOf(
        columnOf({rulebook, headingLabel(Notices::tr("How the war is won"), 23),
                  plainLabel(Words::of(now.aim())),
                  rowOf({Stretch(), read, new Button(Notices::tr("Carry on"), dismiss)})},
                 6),
        Notices::tr("How the war is won"));
}

QWidget* recapNotice(Game& game, const std::function<void()>& dismiss) {
    const Recap recap = recapOf(game.campaign());
    QVBoxLayout* column = columnOf({}, 4);
    for (const auto& [heading, text] : {std::pair(Notices::tr("Lately"), recap.lately),
                                        std::pair(Notices::tr("How things stand"), recap.standing),
                                        std::pair(Notices::tr("What waits"), recap.waiting)}) {
        if (text.isEmpty()) continue;
        QLabel* label = plainLabel(heading, Tone::Alarm);
        label->setFont(italicFont(17));
        column->addWidget(label);
        column->addWidget(plainLabel(text));
    }
    QScrollArea* story = scrolling(column);
    story->setBackgroundRole(QPalette::Base);
    QWidget* notice =
        noticeOf(columnOf({headingLabel(Notices::tr("The story so far"), 23), story,
                           rowOf({Stretch(), new Button(Notices::tr("Carry on"), dismiss)})},
                          4),
                 Notices::tr("The story so far"));
    // As tall as its words, up to what a small screen can show.
    notice->setFixedHeight(std::min(520, column->totalHeightForWidth(notice->width() - 40) + 108));
    return notice;
}

QWidget* endingNotice(Game& game, const std::function<void()>& dismiss) {
    const Prompt& ending = game.prompt();
    const War& now = game.campaign().now();
    auto* arms = new Painted([&game, winner = now.outcome()->winner,
                              scores = now.scores()](QPainter& painter, const QRectF& box) {
        paintVictors(painter, box, game.scenario(), winner, scores);
    });
    arms->setFixedHeight(124);
    QLabel* title = headingLabel(ending.title, 26);
    QLabel* how = plainLabel(ending.lines.join(' '));
    QLabel* figures = plainLabel(campaignInFigures(game), Tone::Soft);
    for (QLabel* label : {title, how, figures}) label->setAlignment(Qt::AlignHCenter);
    auto* publish = new Button(Notices::tr("Publish the chronicle…"), [&game, arms] {
        askToExport(arms->window(), game, Exported::Chronicle);
    });
    return noticeOf(columnOf({arms, title, how, figures,
                              rowOf({publish, new Button(Notices::tr("Close"), dismiss)})}),
                    Notices::tr("The end of the war"));
}

} // namespace albilande
