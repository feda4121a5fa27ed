#include "ui/campaign/prompt_card.h"

#include "campaign/autoplay.h"
#include "campaign/rolls.h"
#include "text/news.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/tool_tray.h"
#include "ui/campaign/fitted_scroll.h"
#include "ui/campaign/option_list.h"
#include "ui/campaign/own_dice.h"
#include "ui/campaign/prompt_footer.h"
#include "ui/campaign/result_buttons.h"
#include "ui/campaign/roll_view.h"
#include "ui/history/branching.h"
#include "ui/statistics/statistics_dialog.h"
#include "ui/widgets/popup.h"

namespace albilande {

namespace {

bool isEitherOr(const Question& question) {
    const auto isPlain = [](const Option& option) {
        return !option.approach && !option.army && !option.number && option.detail.empty();
    };
    return question.options.size() == 2 && std::ranges::all_of(question.options, isPlain);
}

} // namespace

PromptCard::PromptCard(Game& game)
    : Panel(columnOf({}, 6)),
      m_game(game),
      m_news(new RollView(game)),
      m_options(new OptionList),
      m_tools(new ToolTray(game)),
      m_dice(new OwnDice(game)),
      m_drawn(new Button(
          {}, [this] { pickFromDeck(); }, Button::Look::Quiet)),
      m_primary(new Button(
          {}, [this] { std::function(m_offers[0].take)(); }, Button::Look::Primary)),
      m_secondary(new Button({}, [this] { std::function(m_offers[1].take)(); })),
      m_record(new Button(
          tr("Add notes and photos to that battle"),
          [this] {
              m_game.showSheet(justFought(m_game.campaign()));
              emit m_game.notesRequested();
          },
          Button::Look::Quiet)),
      m_results(new ResultButtons(game)) {
    setAccessibleName(tr("What is being asked"));
    m_primary->setObjectName("primary");
    m_offerRow = rowOf({m_primary, m_secondary}, 4);
    m_offerRow->setStretch(0, 1);
    // Long words give way, rather than push the card out of the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_primary->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout()->setContentsMargins(14, 12, 14, 5);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    m_hint->setFont(small);
    // The words and the options scroll if they must, so that the buttons are always in sight.
    constexpr int kLeastForWords = 64;
    for (QWidget* part : std::initializer_list<QWidget*>{m_news, m_title, m_lines})
        m_above->addWidget(part);
    m_words = new FittedScroll(m_above, m_title, kLeastForWords);
    for (QWidget* part : std::initializer_list<QWidget*>{m_words, m_options, m_tools, m_results})
        layout()->addWidget(part);
    static_cast<QVBoxLayout*>(layout())->addLayout(
        columnOf({m_offerRow, m_dice, m_below,
                  columnOf({m_hint, m_drawn, m_record, m_refusal, new PromptFooter(game)}, 0)},
                 6));

    connect(m_dice, &OwnDice::answered, this, &PromptCard::answered);
    connect(m_options, &OptionList::chosen, &game, &Game::choose);
    connect(m_options, &OptionList::taken, this, &PromptCard::pick);
    connect(m_tools, &ToolTray::taken, this, &PromptCard::pick);
    connect(m_results, &ResultButtons::answered, this, &PromptCard::answered);
    connect(&game, &Game::refused, this,
            [this](const QString& reason) { showText(m_refusal, Words::capitalised(reason)); });
    connect(&game, &Game::changed, this, &PromptCard::refresh);
    connect(&game, &Game::changed, m_words, &FittedScroll::refit);
    refresh();
}

/// By hand it goes under the buttons, so that they stay where they are from click to click.
void PromptCard::placeNews(bool byHand) {
    QVBoxLayout* wanted = byHand ? m_below : m_above;
    if (wanted->indexOf(m_news) >= 0) return;
    (byHand ? m_above : m_below)->removeWidget(m_news);
    wanted->insertWidget(0, m_news);
}

void PromptCard::pressPrimary() {
    if (!isByHand(m_game)) m_primary->click();
}

void PromptCard::finishByHand() {
    if (isByHand(m_game)) m_primary->click();
}

void PromptCard::goOn() {
    if (m_game.question())
        m_game.play([](Recorder& recorder) { playUntil(recorder, Until::Decision); });
}

bool PromptCard::typeDigit(const QString& digit) {
    if (m_dice->isHidden()) return m_options->typeNumber(digit);
    m_dice->setFocus();
    m_dice->setText(digit);
    return true;
}

void PromptCard::refresh() {
    const std::optional<Question>& question = m_game.question();
    const bool asksResult = question && question->topic == Topic::Result;
    const bool byChance = question && question->isChance();
    m_refusal->hide();
    m_hint->hide();
    m_dice->clear();
    m_dice->setVisible(question && question->roll);
    m_drawn->setVisible(byChance && !question->roll);
    m_results->setVisible(asksResult);
    m_options->setVisible(question && question->topic == Topic::Pick && !isEitherOr(*question)
                          && !isHandedOver(m_game.campaign().now(), *question));
    const bool byHand = isByHand(m_game);
    m_tools->setVisible(byHand);
    m_primary->setKeyHint(byHand ? tr("Shift+Space") : tr("Space"));
    placeNews(byHand);
    m_record->setVisible(!m_game.inPast() && !m_game.sheet() && justFought(m_game.campaign()));
    if (m_game.inPast()) {
        showPast();
        return;
    }
    const Prompt prompt =
        asksResult ? resultPrompt(m_game.campaign(), *m_game.battleInHand()) : m_game.prompt();
    m_title->setText(prompt.title);
    showText(m_lines, prompt.lines.join('\n'));
    if (!question)
        showEnding();
    else if (asksResult)
        showResult(*m_game.battleInHand());
    else if (byChance)
        showChance(*question, prompt);
    else if (question->topic == Topic::ByHand)
        showByHand(prompt);
    else
        showChoice(*question, prompt);
}

void PromptCard::offer(Offer primary, Offer secondary) {
    m_primary->setLabel(primary.label);
    m_secondary->setLabel(secondary.label);
    m_secondary->setVisible(!secondary.label.isEmpty());
    // A rulebook's words may be too long to stand side by side.
    constexpr int kRoom = 410;
    const bool fit = m_primary->sizeHint().width() + m_secondary->sizeHint().width() <= kRoom;
    m_offerRow->setDirection(fit ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_offers = {std::move(primary), std::move(secondary)};
}

void PromptCard::showPast() {
    m_title->setText(tr("You are looking at the past"));
    showText(m_lines,
             tr("Looking changes no move or result. You can still edit notes and photos."));
    offer({tr("Back to the present"), [this] { m_game.returnToPresent(); }},
          {tr("What if…"), [this] { askToBranch(this, m_game); }});
}

void PromptCard::showEnding() {
    offer({tr("Look back"), [this] { m_game.lookAt(0); }},
          {tr("Statistics"), [this] { showStatistics(this, m_game); }});
}

void PromptCard::showChance(const Question& question, const Prompt& prompt) {
    if (question.roll)
        m_dice->setPlaceholderText(tr("Or type what your own %1 shows, and press Enter")
                                       .arg(Words::of(question.roll->dice)));
    m_drawn->setLabel(question.topic == Topic::DicePick ? tr("Say what your own dice picked…")
                                                        : tr("Pick the card that you drew…"));
    const Offer roll{
        prompt.action,
        [this] { m_game.play([](Recorder& recorder) { playUntil(recorder, Until::StepDone); }); }};
    if (isHandedOver(m_game.campaign().now(), question))
        offer(goOnOffer(question), roll);
    else if (const auto choice = m_game.choice())
        offer(taking(prompt, *choice), roll);
    else if (const auto series = seriesAhead(m_game.campaign().now()); !series.empty())
        showSeries(series, roll);
    else
        offer(roll, goOnOffer(question));
}

void PromptCard::showSeries(const std::vector<SeriesRoll>& series, Offer rollOne) {
    const QString count = Words::of(static_cast<int>(series.size()));
    QStringList lines{tr("The same roll is asked for %1, in this order.").arg(count)};
    lines << orderOf(series);
    for (const std::string& note : m_game.question()->notes) lines << Words::of(note);
    showText(m_lines, lines.join('\n'));
    m_dice->setPlaceholderText(tr("Or type all your own dice, such as 3 6 1"));
    rollOne.label = tr("Only this one");
    offer({tr("Roll for all %1").arg(count),
           [this] { m_game.play([](Recorder& recorder) { playSeries(recorder); }); }},
          std::move(rollOne));
}

PromptCard::Offer PromptCard::goOnOffer(const Question& question) {
    const OptionWords words = goingOn(m_game.campaign(), question);
    showText(m_hint, words.detail);
    return {words.label, [this] { goOn(); }};
}

PromptCard::Offer PromptCard::taking(const Prompt& prompt, std::size_t option) {
    return {prompt.options[option].action, [this, option] { pick(option); }};
}

void PromptCard::showByHand(const Prompt& prompt) {
    showText(m_lines, m_tools->invitation());
    m_tools->refresh();
    offer(taking(prompt, 0), {});
}

void PromptCard::showChoice(const Question& question, const Prompt& prompt) {
    if (isHandedOver(m_game.campaign().now(), question)) {
        offer(goOnOffer(question), {});
        return;
    }
    if (isEitherOr(question)) {
        offer(taking(prompt, 0), taking(prompt, 1));
        return;
    }
    m_options->setOptions(question, prompt, m_game.choice());
    const Offer leaveToThem{tr("Let them choose"), [this] {
                                m_game.play([](Recorder& recorder) { recorder.playAuto(); });
                            }};
    if (const auto choice = m_game.choice())
        offer(taking(prompt, *choice), leaveToThem);
    else
        offer(leaveToThem, {});
}

void PromptCard::showResult(const Battle& battle) {
    m_results->setBattle(battle);
    if (m_game.sheet() == battle.number)
        offer({m_game.map()->hasMap() ? tr("Show the map") : tr("Show the sides"),
               [this] { m_game.showSheet(std::nullopt); }},
              {});
    else
        offer(
            {tr("Show the briefing"), [this, number = battle.number] { m_game.showSheet(number); }},
            {});
}

void PromptCard::pickFromDeck() {
    popUpUnder(m_drawn, [&](QMenu& menu) {
        std::multimap<QString, std::size_t> sorted;
        for (const OptionWords& option : m_game.prompt().options)
            sorted.emplace(option.label, sorted.size());
        for (const auto& [label, option] : sorted)
            menu.addAction(withoutShortcut(label), this, [this, index = option] { pick(index); });
    });
}

void PromptCard::pick(std::size_t option) {
    if (m_game.play([&](Recorder& recorder) {
            recorder.play(Pick{recorder.question()->options.at(option).id});
        }))
        emit answered();
}

} // namespace albilande
