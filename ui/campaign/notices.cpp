#include "ui/campaign/notices.h"

#include "campaign/statistics.h"
#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"
#include "text/prompt.h"
#include "text/recap.h"
#include "text/words.h"
#include "ui/history/statistics_dialog.h"
#include "ui/publish/publishing.h"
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

QString campaignInFigures(const Game& game) {
    const Words words(game.scenario());
    const auto& battles = game.campaign().annals().battles;
    QString text = words.fill(Notices::tr("Battles: %1. Turns: %2."),
                              static_cast<int>(battles.size()), game.campaign().now().turn());
    if (battles.empty()) return text;
    const BattleRecord& last = *std::ranges::max_element(battles, {}, &BattleRecord::earlierHere);
    return last.earlierHere == 0 ? text
                                 : words.fill(Notices::tr("%1 %2 was fought over %3 times."), text,
                                              last.ready->place, last.earlierHere + 1);
}

} // namespace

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
    const Prompt ending = promptFor(game.campaign());
    const Family& now = game.campaign().now();
    auto* arms = new Painted([&game, winner = now.outcome()->winner,
                              scores = now.scores()](QPainter& painter, const QRectF& box) {
        if (winner) paintLaurels(painter, box);
        const QRectF middle(box.center() - QPointF(31, 42), QSizeF(62, 74));
        for (const Score& score : scores)
            if (!winner || winner == score.side)
                paintShield(painter,
                            middle.translated(winner ? 0 : (&score == scores.data()) * -76 + 38, 0),
                            game.scenario(), score.side);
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
