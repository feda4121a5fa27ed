#pragma once

#include "ui/game.h"

#include <QCoreApplication>
#include <QWidget>

namespace albilande {

class Button;

/// The links under a question that do not answer it: its rule, playing on, and ending the war.
class PromptFooter : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PromptFooter)

public:
    explicit PromptFooter(Game& game);

private:
    void refresh();
    void offerSpans();

    Game& m_game;
    Button* m_playOn;
    Button* m_end;
};

} // namespace albilande
