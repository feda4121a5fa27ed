#pragma once

#include "ui/game.h"

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace albilande {

class NotesEditor;

/// What the player tells of a battle. It is saved as it is typed, beside the history.
class BattleRecordView : public QWidget {
    Q_OBJECT

public:
    explicit BattleRecordView(Game& game);

    void setBattle(const Battle& battle, const BattleRecord& record);
    NotesEditor& notes() const { return *m_notes; }

private:
    Game& m_game;
    std::string m_code;
    std::array<QLineEdit*, 4> m_fields{}; ///< in the order of BattleNotes::kTexts
    NotesEditor* m_notes;
    QVBoxLayout* m_companies;
};

} // namespace albilande
