#include "ui/battle/battle_record.h"

#include "text/words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notes_editor.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace albilande {

BattleRecordView::BattleRecordView(Game& game)
    : m_game(game), m_notes(new NotesEditor(game.document())), m_companies(columnOf({}, 2)) {
    const std::array labels{tr("Date played"), tr("Margin"), tr("Attacker's losses"),
                            tr("Defender's losses")};
    auto* fields = new QFormLayout;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        m_fields[i] = new QLineEdit;
        m_fields[i]->setAccessibleName(labels[i]);
        fields->addRow(labels[i], m_fields[i]);
        connect(m_fields[i], &QLineEdit::textEdited, this, [this, i] {
            m_game.document().annotate([&](Notebook& notebook) {
                BattleNotes notes = notebook.notesOn(m_code);
                notes.*BattleNotes::kTexts[i] = m_fields[i]->text().toStdString();
                notebook.setNotes(m_code, notes);
            });
        });
    }
    m_fields[0]->setPlaceholderText(tr("when did you play?"));
    m_fields[1]->setPlaceholderText(tr("such as: a near thing"));
    QHBoxLayout* row = rowOf({columnOf({fields, m_companies, Stretch()}), m_notes}, 24);
    row->setStretch(0, 1);
    row->setStretch(1, 2);
    row->setContentsMargins(20, 14, 20, 12);
    setLayout(columnOf({scrolling(row)}));
    connect(&game.document(), &Document::annotated, this, &BattleRecordView::showNotes);
}

void BattleRecordView::addPhotos(const QStringList& paths) {
    m_notes->addPhotos(paths);
}

void BattleRecordView::showNotes() {
    const BattleNotes notes = m_game.campaign().notebook().notesOn(m_code);
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        if (const QString text = Words::of(notes.*BattleNotes::kTexts[i]);
            text != m_fields[i]->text())
            m_fields[i]->setText(text);
    m_notes->turnTo(m_code);
}

void BattleRecordView::present(const std::shared_ptr<const Briefing>& briefing, bool) {
    const Battle& battle = *briefing->battle;
    const BattleRecord& record = *m_game.campaign().annals().battle(battle.number);
    m_code = record.ready->code;
    showNotes();
    clearLayout(m_companies);
    for (const Army* army : battle.armies())
        for (const Contingent& contingent : army->contingents) {
            if (contingent.service != Service::Hired || !contingent.card
                || m_game.campaign().now().book().deck().piles[*contingent.card] != Pile::Hired)
                continue;
            const DestroyCompany loss{*contingent.card, battle.number};
            auto* button = new Button(
                Words(m_game.scenario()).fill(tr("Destroyed: %1"), loss.card), [this, loss] {
                    attempt(this, tr("Destroyed"), [&] {
                        m_game.document().act([&](Recorder& recorder) { recorder.play(loss); });
                    });
                });
            button->setEnabled(record.fought != nullptr);
            button->setToolTip(
                tr("Once the result is in, this sends the company's card to the discards."));
            m_companies->addWidget(button);
        }
}

} // namespace albilande
