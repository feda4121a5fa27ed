#include "ui/rules/draft_rules_page.h"

#include "maker/own_rules.h"
#include "ui/editor/page.h"
#include "ui/rules/rulebook_editor.h"
#include "ui/widgets/parts.h"

#include <QScopedValueRollback>

namespace albilande {
namespace {

class DraftRulesPage : public QWidget {
public:
    explicit DraftRulesPage(Drafting& drafting)
        : m_drafting(drafting), m_editor(new RulebookEditor([this] { return ground(); })) {
        setLayout(padded(columnOf({m_editor})));
        setFocusProxy(m_editor);
        follow(drafting, this, [this] { catchUp(); });
        connect(m_editor, &RulebookEditor::changed, this, [this] { keep(); });
    }

private:
    ProvingGround ground() const {
        if (const auto playable = m_drafting.playable()) return {playable};
        QStringList reasons;
        for (const DraftProblem& problem : m_drafting.problems())
            if (problem.stopsPlay) reasons << problem.text;
        throw Error(reasons.join('\n').toStdString());
    }

    void catchUp() {
        if (m_isKeeping) return;
        m_before = m_drafting.json();
        m_scenarioBefore = m_drafting.snapshot();
        const QString text =
            Words::of(m_before.value(kRulesBeingTyped, m_scenarioBefore->rulebook->source));
        if (text == m_editor->text())
            m_editor->weighAgain();
        else
            m_editor->open(text);
    }

    /// Each text is fitted to the draft as it was before the typing, so that a line that is cut and
    /// pasted back does not cost the scenario the values that it gave.
    void keep() {
        const QScopedValueRollback keeping(m_isKeeping, true);
        const std::shared_ptr<const Rulebook>& book = m_editor->rulebook();
        m_drafting.type("rules", [&](Json& draft) {
            if (!book) {
                draft[kRulesBeingTyped] = m_editor->text().toStdString();
                return;
            }
            draft = m_before;
            draft.erase(kRulesBeingTyped);
            if (book->source != m_scenarioBefore->rulebook->source)
                putRulebook(draft, *m_scenarioBefore, *book);
        });
        if (book)
            m_editor->showNotice(
                Words::of(droppedBy(*book, *m_scenarioBefore, m_scenarioBefore->houseRules)));
    }

    Drafting& m_drafting;
    RulebookEditor* m_editor;
    Json m_before;
    std::shared_ptr<const Scenario> m_scenarioBefore;
    bool m_isKeeping = false;
};

} // namespace

QWidget* draftRulesPage(Drafting& drafting) {
    return new DraftRulesPage(drafting);
}

} // namespace albilande
