#include "ui/forecast/forecast_panel.h"

#include "campaign/autoplay.h"
#include "campaign/outlook.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "rules/traits.h"
#include "text/forecast_words.h"
#include "ui/campaign/play_on.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QTimer>

namespace albilande {

namespace {

class ChanceBar : public Button {
public:
    ChanceBar(std::function<void()> press, Painted::Paint paint)
        : Button(ForecastPanel::tr("Chances of winning"), std::move(press)),
          m_paint(std::move(paint)) {
        setFixedHeight(22);
        setToolTip(
            ForecastPanel::tr("Each side's chance of winning the war. Click for the forecast."));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_paint(painter, rect());
        if (hasFocus()) painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    Painted::Paint m_paint;
};

/// The bar has room for two shields, which go to the two likeliest winners.
std::vector<FactionId> favouritesAtTheEnds(const ForecastTally& tally) {
    std::vector<FactionId> sides = tally.contenders();
    if (sides.size() <= 2) return sides;
    std::ranges::stable_sort(sides, std::greater(),
                             [&](FactionId side) { return tally.wins[side]; });
    std::rotate(sides.begin() + 1, sides.begin() + 2, sides.end());
    return sides;
}

} // namespace

ForecastPanel::ForecastPanel(Game& game)
    : m_game(game),
      m_summary(new QWidget),
      m_bar(new ChanceBar(
          [this] { emit detailsRequested(); },
          [this](QPainter& painter, const QRectF& box) { paintChances(painter, box); })),
      m_foregone(new Button(
          tr("The result can hardly change now…"), [this] { offerToFinish(); },
          Button::Look::Quiet)),
      m_chances(plainLabel()),
      m_fork(plainLabel({}, Tone::Alarm)),
      m_details(plainLabel()),
      m_assumed(plainLabel({}, Tone::Soft)),
      m_odds(choiceBox({})),
      m_onMap(new QCheckBox(tr("Show on the map who will hold what"))) {
    m_summary->setLayout(columnOf({m_bar, m_foregone}, 0));
    QFont bold = font();
    bold.setBold(true);
    m_chances->setFont(bold);
    for (const OddsFrom odds : {OddsFrom::Strength, OddsFrom::Flat, OddsFrom::Record})
        m_odds->addItem(ForecastWords::labelOf(odds));
    m_odds->setAccessibleName(tr("Odds of battles from"));
    m_onMap->setAccessibleName(m_onMap->text());
    QVBoxLayout* column =
        columnOf({m_chances, m_fork, m_details, m_onMap,
                  rowOf({new QLabel(m_odds->accessibleName()), m_odds}), m_assumed, Stretch()});
    column->setContentsMargins(6, 4, 4, 8);
    setLayout(columnOf({scrolling(column)}));
    m_onMap->hide();

    connect(m_onMap, &QCheckBox::toggled, this, &ForecastPanel::showProspects);
    connect(m_odds, &QComboBox::activated, this, [this](int index) {
        m_game.document().annotate(
            [&](Notebook& notebook) { notebook.forecast.odds = static_cast<OddsFrom>(index); });
    });
    connect(&m_forecaster, &Forecaster::refined, this, &ForecastPanel::showTally);
    connect(&m_forecaster, &Forecaster::judged, this, [this](std::optional<FactionId> winner) {
        m_foregoneWinner = winner;
        m_foregone->setVisible(winner.has_value());
    });
    connect(&m_forecaster, &Forecaster::forked, this, [this](const Fork& fork) {
        showText(m_fork, ForecastWords(Words(m_game.scenario())).fork(fork));
        m_game.setFork(m_fork->text());
    });
    connect(&game, &Game::advanced, this, &ForecastPanel::restart);
    connect(&game, &Game::changed, this, [this] {
        m_summary->setEnabled(!m_game.inPast());
        if (m_onMap->isChecked()) showProspects();
    });
    connect(&game.document(), &Document::annotated, this, [this] {
        if (m_choices != m_game.campaign().notebook().forecast) restart();
    });
    m_foregone->hide();
    m_summary->setVisible(false);
    QTimer::singleShot(0, this, &ForecastPanel::restart);
}

void ForecastPanel::restart() {
    const Campaign& campaign = m_game.campaign();
    m_choices = campaign.notebook().forecast;
    m_odds->setCurrentIndex(static_cast<int>(m_choices.odds));
    if (std::exchange(m_scenario, campaign.sharedScenario()) != campaign.sharedScenario())
        m_tally.reset();
    m_foregoneWinner.reset();
    m_fork->hide();
    m_game.setFork({});
    const auto question = campaign.now().question();
    QString whyNot;
    if (m_choices.hidden) whyNot = tr("The forecast is hidden. The View menu brings it back.");
    if (onlyThePlayerEnds(campaign.now().nextRulebook())) whyNot = ForecastWords::byHand();
    if (!question) whyNot = tr("The war is over.");
    m_summary->setVisible(whyNot.isEmpty() && !(m_tally && m_tally->noneFinished()));
    if (!whyNot.isEmpty()) {
        m_forecaster.cancel();
        m_tally.reset();
        m_chances->setText(whyNot);
        for (QLabel* label : {m_details, m_assumed}) label->clear();
        showProspects();
        return;
    }
    m_assumptions = assumptionsOf(campaign);
    m_forecaster.start({campaign.sharedScenario(), std::make_shared<const War>(campaign.now()),
                        m_assumptions,
                        question->topic == Topic::Result ? question->battle : std::nullopt});
}

void ForecastPanel::showTally(const ForecastTally& tally) {
    const ForecastWords words{Words(m_game.scenario())};
    m_tally = tally;
    m_summary->setVisible(!tally.noneFinished());
    m_onMap->setVisible(!tally.holds.empty() && m_game.scenario().form != MapForm::None);
    m_chances->setText(words.chances(tally).join('\n'));
    m_details->setText(
        (QStringList{ForecastWords::length(tally)} + words.fates(m_game.campaign().now(), tally))
            .join('\n'));
    m_assumed->setText(words.assumed(m_assumptions, tally));
    m_bar->setAccessibleDescription(m_chances->text());
    m_bar->update();

    if (m_onMap->isChecked()) showProspects();
}

void ForecastPanel::showProspects() {
    Prospects prospects;
    if (m_tally && m_onMap->isChecked() && !m_game.inPast())
        for (const ForecastTally::BySide& holds : m_tally->holds) {
            Prospect& prospect = prospects.emplace_back();
            for (const FactionId side : m_tally->sides)
                prospect.push_back({side, m_tally->shareOf(holds[side])});
        }
    emit prospectsChanged(prospects);
}

void ForecastPanel::paintChances(QPainter& painter, const QRectF& box) const {
    const Theme& theme = Theme::current();
    const int figure = fontMetrics().horizontalAdvance(ForecastWords::percent(0)) + 8;
    const QRectF bar = box.adjusted(figure + 22, 7, -figure - 22, -7);
    painter.setOpacity(m_bar->isEnabled() ? 1 : 0.3);
    painter.fillRect(bar, theme.rule);
    if (!m_tally) return;
    const std::vector<FactionId> sides = favouritesAtTheEnds(*m_tally);
    double left = bar.left();
    for (const FactionId side : sides) {
        const bool isFirst = side == sides.front();
        const bool isLast = !isFirst && side == sides.back();
        const double share = m_tally->shareOf(m_tally->wins[side]);
        const double width = share * bar.width();
        painter.fillRect(
            QRectF(isLast ? bar.right() - width : left, bar.top(), width, bar.height()),
            theme.map.pigment(colourOf(m_game.scenario()[side])));
        left += width;
        if (!isFirst && !isLast) continue;
        paintShield(painter, {isFirst ? 2 : box.right() - 18, 2, 16, 18}, m_game.scenario(), side);
        Lettering{font(), theme.text}.line(
            painter, QRectF(isFirst ? 20 : bar.right() + 2, 0, figure, box.height()),
            ForecastWords::percent(share), Qt::AlignHCenter);
    }
}

void ForecastPanel::offerToFinish() {
    const auto winner = m_foregoneWinner;
    if (!winner) return;
    auto* form = new Form(this, tr("The result can hardly change"),
                          Words(m_game.scenario())
                              .fill(tr("%1 wins at least 97 imagined wars in 100 from here, and 90 "
                                       "with even battles. %2 Either choice can be undone."),
                                    *winner, ForecastWords::length(*m_tally)));
    form->setDismissal(tr("Fight on"));
    form->addButton(tr("Settle the rest by dice"),
                    [this] { playOnByDice(this, m_game, Until::End); });
    Campaign trial = m_game.campaign();
    const auto end = [](Recorder& recorder) { recorder.play(Ruling{"end"}); };
    trial.act(end);
    if (trial.now().outcome()->winner == winner)
        form->addButton(tr("End the war now"), [this, end] { m_game.play(end); });
    form->open();
}

} // namespace albilande
