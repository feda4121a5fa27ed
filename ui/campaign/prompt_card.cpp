#include "ui/campaign/prompt_card.h"

#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "render/shield.h"
#include "text/battle_words.h"
#include "ui/battle/result_dialogs.h"
#include "ui/campaign/roll_view.h"
#include "ui/history/branching.h"
#include "ui/history/statistics_dialog.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace albilande {

namespace {

constexpr int kOptionHeight = 26;
constexpr int kOptionsInView = 5;

QTreeWidget* optionList() {
    auto* list = new QTreeWidget;
    list->setAccessibleName(PromptCard::tr("Options"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return list;
}

bool isEitherOr(const Question& question) {
    return question.topic == Topic::Hire || question.topic == Topic::Role;
}

/// The battle whose result was the last step, if it was.
std::optional<int> justFought(const Campaign& campaign) {
    for (const Fact& fact : campaign.history().steps().back()->facts)
        if (const auto* fought = std::get_if<BattleFought>(&fact)) return fought->battle;
    return std::nullopt;
}

} // namespace

PromptCard::PromptCard(Game& game)
    : Panel(columnOf({}, 6)),
      m_game(game),
      m_options(optionList()),
      m_dice(new QLineEdit),
      m_drawn(new Button(
          tr("Pick the card that you drew…"), [this] { pickFromDeck(); }, Button::Look::Quiet)),
      m_primary(new Button(
          {}, [this] { std::function(m_offers[0].take)(); }, Button::Look::Primary)),
      m_secondary(new Button({}, [this] { std::function(m_offers[1].take)(); })),
      m_record(new Button(
          tr("Add notes and photos to that battle"),
          [this] { m_game.showSheet(justFought(m_game.campaign())); }, Button::Look::Quiet)),
      m_results(new QWidget) {
    setAccessibleName(tr("What is being asked"));
    m_primary->setKeyHint(tr("Space"));
    m_primary->setObjectName("primary");
    m_dice->setAccessibleName(tr("Your own dice"));
    for (std::size_t side = 0; side < 2; ++side) {
        const auto winner = [this, side] { return m_game.battleInHand()->armies()[side]->side; };
        m_winners[side] = new Button({}, [this, winner] { recordResult(winner()); });
        m_winners[side]->setEmblem([this, winner](QPainter& painter, const QRectF& box) {
            if (m_game.battleInHand()) paintShield(painter, box, m_game.scenario(), winner());
        });
    }
    auto* draw = new Button(tr("A draw"), [this] { recordResult(std::nullopt); });
    auto* settle = new Button(tr("Settle by dice…"),
                              [this] { askToSettle(this, m_game, *m_game.battleInHand()); });
    for (Button* button : {m_winners[0], m_winners[1], draw}) button->ignoreSpace();
    m_results->setLayout(
        columnOf({m_winners[0], m_winners[1], rowOf({draw, settle}, 4), m_raids}, 3));

    QHBoxLayout* offers = rowOf({m_primary, m_secondary}, 4);
    offers->setStretch(0, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(
        columnOf({new RollView(game), m_title, m_lines, m_options, m_results, offers, m_dice,
                  m_drawn, m_record, m_refusal},
                 6));

    connect(m_dice, &QLineEdit::returnPressed, this, &PromptCard::enterDice);
    connect(m_options, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_options->selectedItems().empty())
            m_game.choose(m_options->indexOfTopLevelItem(m_options->selectedItems().front()));
    });
    connect(m_options, &QTreeWidget::activated, this,
            [this](const QModelIndex& row) { pick(static_cast<std::size_t>(row.row())); });
    connect(&game, &Game::refused, this,
            [this](const QString& reason) { showText(m_refusal, Words::capitalised(reason)); });
    connect(&game, &Game::changed, this, &PromptCard::refresh);
    refresh();
}

void PromptCard::goOn() {
    if (m_game.question())
        m_game.play([](Recorder& recorder) { playUntil(recorder, Until::Decision); });
}

bool PromptCard::typeDice(const QString& digit) {
    if (m_dice->isHidden()) return false;
    m_dice->setFocus();
    m_dice->setText(digit);
    return true;
}

void PromptCard::refresh() {
    const std::optional<Question>& question = m_game.question();
    const bool asksResult = question && question->topic == Topic::Result;
    const bool byChance = question && question->isChance();
    m_refusal->hide();
    m_dice->clear();
    m_dice->setVisible(question && question->roll);
    m_drawn->setVisible(byChance && !question->roll);
    m_results->setVisible(asksResult);
    m_options->setVisible(question && !asksResult && !byChance && !isEitherOr(*question));
    m_record->setVisible(!m_game.inPast() && !m_game.sheet() && justFought(m_game.campaign()));
    if (m_game.inPast()) {
        showPast();
        return;
    }
    const Prompt prompt = asksResult ? resultPrompt(m_game.campaign(), *m_game.battleInHand())
                                     : promptFor(m_game.campaign());
    m_title->setText(prompt.title);
    showText(m_lines, prompt.lines.join('\n'));
    if (!question)
        showEnding();
    else if (asksResult)
        showResult(*m_game.battleInHand());
    else if (byChance)
        showChance(*question, prompt);
    else
        showChoice(*question, prompt);
}

void PromptCard::offer(Offer primary, Offer secondary) {
    m_primary->setLabel(primary.label);
    m_secondary->setLabel(secondary.label);
    m_secondary->setVisible(!secondary.label.isEmpty());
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
    const Offer roll{
        prompt.action,
        [this] { m_game.play([](Recorder& recorder) { playUntil(recorder, Until::StepDone); }); }};
    if (isHandedOver(m_game.campaign().now(), question))
        offer({tr("Play on"), [this] { goOn(); }}, roll);
    else
        offer(roll, {tr("Go on"), [this] { goOn(); }});
}

void PromptCard::showChoice(const Question& question, const Prompt& prompt) {
    const auto taking = [&](std::size_t option) {
        return Offer{prompt.options[option].action, [this, option] { pick(option); }};
    };
    if (isHandedOver(m_game.campaign().now(), question)) {
        m_options->hide();
        offer({tr("Play on"), [this] { goOn(); }}, {});
        return;
    }
    if (isEitherOr(question)) {
        offer(taking(0), taking(1));
        return;
    }
    listOptions(prompt);
    const Offer leaveToThem{tr("Let them choose"), [this] {
                                m_game.play([](Recorder& recorder) { recorder.playAuto(); });
                            }};
    if (const auto choice = m_game.choice())
        offer(taking(*choice), leaveToThem);
    else
        offer(leaveToThem, {});
}

void PromptCard::showResult(const Battle& battle) {
    for (std::size_t side = 0; side < 2; ++side)
        m_winners[side]->setLabel(
            Words(m_game.scenario()).fill(tr("%1 won"), battle.armies()[side]->side));
    clearLayout(m_raids);
    for (const auto& [side, challenger] : m_game.campaign().now().forces().raiders)
        m_raids->addWidget(new Button(
            Words(m_game.scenario())
                .fill(tr("Raid by %1"),
                      challenger.empty() ? m_game.scenario()[side].name : challenger),
            [this, raid = StartRaid{side}] {
                if (m_game.play([&](Recorder& recorder) { recorder.play(raid); }))
                    m_game.showSheet(m_game.campaign().now().book().battles().back().number);
            },
            Button::Look::Quiet));
    if (m_game.sheet() == battle.number)
        offer({tr("Show the map"), [this] { m_game.showSheet(std::nullopt); }}, {});
    else
        offer(
            {tr("Show the briefing"), [this, number = battle.number] { m_game.showSheet(number); }},
            {});
}

void PromptCard::listOptions(const Prompt& prompt) {
    const QSignalBlocker quiet(m_options);
    QStringList listed;
    for (const OptionWords& option : prompt.options) listed << option.label << option.detail;
    if (std::exchange(m_listed, listed) != listed) {
        m_options->clear();
        for (const OptionWords& option : prompt.options) {
            auto* item = new QTreeWidgetItem(m_options, {option.label, option.detail});
            item->setSizeHint(0, {std::min(190, fontMetrics().horizontalAdvance(option.label) + 16),
                                  kOptionHeight});
        }
        // Half a row shows that there are more.
        m_options->setFixedHeight(std::min(kOptionHeight * m_options->topLevelItemCount(),
                                           kOptionHeight * kOptionsInView + kOptionHeight / 2));
    }
    if (const auto choice = m_game.choice())
        m_options->setCurrentItem(m_options->topLevelItem(static_cast<int>(*choice)));
    else
        m_options->clearSelection();
}

void PromptCard::pickFromDeck() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::multimap<QString, std::size_t> sorted;
    for (const OptionWords& option : promptFor(m_game.campaign()).options)
        sorted.emplace(option.label, sorted.size());
    for (const auto& [label, option] : sorted)
        menu->addAction(QString(label).replace('&', "&&"), this,
                        [this, index = option] { pick(index); });
    menu->popup(m_drawn->mapToGlobal(m_drawn->rect().bottomLeft()));
}

void PromptCard::pick(std::size_t option) {
    if (m_game.play([&](Recorder& recorder) {
            recorder.play(Pick{recorder.question()->options.at(option).id});
        }))
        emit answered();
}

void PromptCard::enterDice() {
    const std::string typed = m_dice->text().toStdString();
    if (typed.empty()) return;
    const bool accepted = m_game.play([&](Recorder& recorder) {
        Faces faces = parseFaces(typed);
        // A real d10 shows its ten as 0.
        if (recorder.question()->roll->dice.sides == kD10.sides)
            std::ranges::replace(faces, 0, kD10.sides);
        playFaces(recorder, faces);
    });
    if (accepted)
        emit answered();
    else
        m_dice->selectAll();
}

void PromptCard::recordResult(std::optional<FactionId> winner) {
    const RecordResult result{m_game.battleInHand()->number, winner};
    finishBattle(this, m_game, result.battle,
                 [result](Recorder& recorder) { recorder.play(result); });
    emit answered();
}

} // namespace albilande
