#pragma once

#include "ui/battle/sheet_page.h"
#include "ui/game.h"

class QLineEdit;
class QVBoxLayout;

namespace albilande {

class NotesEditor;

/// What the player tells of a battle. It is saved as it is typed, beside the history.
class BattleRecordView : public SheetPage {
    Q_OBJECT

public:
    explicit BattleRecordView(Game& game);

    void present(const std::shared_ptr<const Briefing>& briefing, bool editable) override;
    void addPhotos(const QStringList& paths);

private:
    void showNotes();

    Game& m_game;
    std::string m_code;
    std::array<QLineEdit*, 4> m_fields{}; ///< in the order of BattleNotes::kTexts
    NotesEditor* m_notes;
    QVBoxLayout* m_companies;
};

} // namespace albilande
