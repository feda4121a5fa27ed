#include "ui/rules/trial_dialog.h"

#include "render/fonts.h"
#include "render/shield.h"
#include "ui/widgets/form.h"

#include <QScrollBar>

namespace albilande {
namespace {

class TrialForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(TrialForm)

public:
    TrialForm(QWidget* parent, ProvingGround ground, std::shared_ptr<const Rulebook> book,
              Campaign campaign)
        : Form(parent, tr("Try a turn"),
               tr("The program plays every side, and settles the battles by dice. Nothing is "
                  "saved, and these are not the dice that you will get.")),
          m_ground(std::move(ground)),
          m_book(std::move(book)),
          m_campaign(std::move(campaign)),
          m_scroll(scrolling(m_rows)) {
        body()->addWidget(new Panel(columnOf({m_scroll})), 1);
        body()->addWidget(m_scores);
        m_scroll->viewport()->setBackgroundRole(QPalette::Base);
        m_scroll->widget()->setBackgroundRole(QPalette::Base);
        m_scroll->setFocusPolicy(Qt::TabFocus);
        setDismissal(tr("Close"));
        m_next = addButton(tr("The next turn"), [this] { playTurn(); }, false);
        addAside(new Button(tr("Again, with other dice"), [this] {
            m_campaign = m_ground.under(*m_book);
            playTurn();
        }));
        resize(QSize(680, 660).boundedTo(parent->window()->size()));
        playTurn();
    }

private:
    void playTurn() {
        constexpr std::size_t kMostTold = 300;
        clearLayout(m_rows);
        showProblem({});
        std::vector<LogLine> logLines;
        try {
            logLines = tryTurn(m_campaign);
            m_next->setEnabled(!m_campaign.now().outcome());
        } catch (const Error& error) {
            showProblem(Words::capitalised(QString::fromUtf8(error.what())));
            m_next->setEnabled(false);
        }
        for (const LogLine& logLine : logLines | std::views::take(kMostTold)) tell(logLine);
        if (logLines.size() > kMostTold)
            m_rows->addWidget(plainLabel(tr("And %1 more.").arg(logLines.size() - kMostTold)));
        m_rows->addStretch(1);
        m_scroll->verticalScrollBar()->setValue(0);
        m_scores->setText(
            tr("The score: %1").arg(Words(m_campaign.scenario()).of(m_campaign.now().scores())));
    }

    void tell(const LogLine& logLine) {
        QLabel* headline = plainLabel(logLine.headline);
        if (logLine.weight == LogLine::Weight::Heading) {
            headline->setFont(italicFont(20));
            headline->setForegroundRole(QPalette::Link);
            m_rows->addWidget(headline);
            return;
        }
        QFont type = font();
        type.setBold(logLine.weight == LogLine::Weight::Event);
        headline->setFont(type);
        auto* shield = new Painted(
            [scenario = m_campaign.sharedScenario(), faction = logLine.faction](QPainter& painter,
                                                                                const QRectF& box) {
                if (faction) paintShield(painter, box, *scenario, *faction);
            },
            {17, 19});
        QVBoxLayout* words = columnOf({headline}, 0);
        if (!logLine.detail.isEmpty()) words->addWidget(plainLabel(logLine.detail, Tone::Soft));
        QHBoxLayout* row = rowOf({shield, words});
        row->setAlignment(shield, Qt::AlignTop);
        m_rows->addLayout(row);
    }

    ProvingGround m_ground;
    std::shared_ptr<const Rulebook> m_book;
    Campaign m_campaign;
    QVBoxLayout* m_rows = columnOf({}, 8);
    QScrollArea* m_scroll;
    QLabel* m_scores = plainLabel();
    Button* m_next;
};

} // namespace

void showTrial(QWidget* parent, const ProvingGround& ground,
               const std::shared_ptr<const Rulebook>& book) {
    (new TrialForm(parent, ground, book, ground.under(*book)))->open();
}

} // namespace albilande
