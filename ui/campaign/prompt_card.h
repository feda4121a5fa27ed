#pragma once

#include "text/prompt.h"
#include "ui/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

class FittedScroll;
class OptionList;
class OwnDice;
class ResultButtons;
class RollView;
class ToolTray;

/// Says what is being asked, and offers the ways to answer.
class PromptCard : public Panel {
    Q_OBJECT

public:
    explicit PromptCard(Game& game);

    /// What Space does. It never records a winner, nor ends a step by hand.
    void pressPrimary();
    /// What Shift+Space does.
    void finishByHand();
    /// Rolls, draws and deals until somebody has a choice to make.
    void goOn();
    /// Begins a roll of real dice, or a number, if one is asked for.
    bool typeDigit(const QString& digit);

signals:
    void answered();

private:
    struct Offer {
        QString label{};
        std::function<void()> take{};
    };

    void refresh();
    void offer(Offer primary, Offer secondary);
    void showPast();
    void showEnding();
    void showChance(const Question& question, const Prompt& prompt);
    void showSeries(const std::vector<SeriesRoll>& series, Offer rollOne);
    void showChoice(const Question& question, const Prompt& prompt);
    void showByHand(const Prompt& prompt);
    void showResult(const Battle& battle);
    Offer taking(const Prompt& prompt, std::size_t option);
    /// Also says, under the buttons, all that it will do.
    Offer goOnOffer(const Question& question);
    void placeNews(bool byHand);
    void pickFromDeck();
    void pick(std::size_t option);

    Game& m_game;
    QLabel* m_title = headingLabel({}, 20);
    QLabel* m_lines = plainLabel({}, Tone::Soft);
    QLabel* m_refusal = plainLabel({}, Tone::Alarm);
    QLabel* m_hint = plainLabel({}, Tone::Soft);
    FittedScroll* m_words = nullptr;
    RollView* m_news;
    QVBoxLayout* m_above = columnOf({}, 6);
    QVBoxLayout* m_below = columnOf({}, 6);
    OptionList* m_options;
    ToolTray* m_tools;
    OwnDice* m_dice;
    Button* m_drawn;
    Button* m_primary;
    Button* m_secondary;
    Button* m_record;
    ResultButtons* m_results;
    QHBoxLayout* m_offerRow = nullptr;
    std::array<Offer, 2> m_offers;
};

} // namespace albilande
