#pragma once

#include "text/prompt.h"
#include "ui/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

class QLineEdit;
class QTreeWidget;

namespace albilande {

/// Says what is being asked, and offers the ways to answer.
class PromptCard : public Panel {
    Q_OBJECT

public:
    explicit PromptCard(Game& game);

    /// What Space does. It never records a winner.
    void pressPrimary() { m_primary->click(); }
    /// Rolls, draws and deals until somebody has a choice to make.
    void goOn();
    /// Begins a roll of real dice, if one is asked for.
    bool typeDice(const QString& digit);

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
    void showChoice(const Question& question, const Prompt& prompt);
    void showResult(const Battle& battle);
    void listOptions(const Prompt& prompt);
    void pickFromDeck();
    void pick(std::size_t option);
    void enterDice();
    void recordResult(std::optional<FactionId> winner);

    Game& m_game;
    QLabel* m_title = headingLabel({}, 20);
    QLabel* m_lines = plainLabel({}, Tone::Soft);
    QLabel* m_refusal = plainLabel({}, Tone::Alarm);
    QTreeWidget* m_options;
    QStringList m_listed;
    QLineEdit* m_dice;
    Button* m_drawn;
    Button* m_primary;
    Button* m_secondary;
    Button* m_record;
    std::array<Button*, 2> m_winners{};
    QWidget* m_results;
    QHBoxLayout* m_raids = rowOf({}, 4);
    std::array<Offer, 2> m_offers;
};

} // namespace albilande
