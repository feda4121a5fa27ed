#include "ui/rules/verdict_view.h"

#include "render/lettering.h"
#include "render/shield.h"
#include "text/forecast_words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

namespace albilande {
namespace {

/// With no side, it is the share of draws.
QWidget* shareRow(const std::shared_ptr<const Scenario>& scenario, std::optional<FactionId> side,
                  double share) {
    const QString name = side ? Words(*scenario).of(*side) : VerdictView::tr("A draw");
    auto* row = new Painted([=](QPainter& painter, const QRectF& box) {
        const Theme& theme = Theme::current();
        if (side) paintShield(painter, {0, 2, 18, 21}, *scenario, *side);
        const QRectF words(26, 0, box.width() - 26, 19);
        const Lettering lettering{painter.font(), theme.text};
        lettering.line(painter, words.adjusted(0, 0, -70, 0), name);
        lettering.line(painter, words, ForecastWords::percent(share), Qt::AlignRight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.bar);
        painter.drawRoundedRect(QRectF(26, 20, words.width(), 4), 2, 2);
        painter.setBrush(side ? blend(colourOf((*scenario)[*side]), theme.text, 0.15) : theme.soft);
        painter.drawRoundedRect(QRectF(26, 20, words.width() * share, 4), 2, 2);
    });
    row->setFixedHeight(26);
    row->setAccessibleName(name + ": " + ForecastWords::percent(share));
    return row;
}

QString lengthInBrief(const ForecastTally& tally, bool isRunning) {
    const int turns = qRound(tally.shareOf(tally.turns));
    const int battles = qRound(tally.shareOf(tally.battles));
    return (isRunning ? VerdictView::tr("Still to come: about %1 and %2.")
                      : VerdictView::tr("It lasts about %1, with %2."))
        .arg(turns == 1 ? VerdictView::tr("1 turn") : VerdictView::tr("%1 turns").arg(turns),
             battles == 1 ? VerdictView::tr("1 battle")
                          : VerdictView::tr("%1 battles").arg(battles));
}

} // namespace

VerdictView::VerdictView()
    : m_heading(headingLabel({}, 19)), m_rows(columnOf({}, 3)), m_findings(new QListWidget) {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_figures->setLayout(m_rows);
    m_findings->setAccessibleName(tr("Findings"));
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setWordWrap(true);
    m_findings->setTextElideMode(Qt::ElideNone);
    m_findings->setResizeMode(QListView::Adjust);
    m_findings->setSpacing(2);
    m_findings->setMinimumHeight(44);
    m_findings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QVBoxLayout* column = columnOf({m_heading, m_figures, m_findings}, 6);
    column->setStretchFactor(m_findings, 1);
    setLayout(columnOf({new Panel(column)}));
    const auto follow = [this](const QListWidgetItem* item) {
        if (const int line = item->data(Qt::UserRole).toInt(); line > 0) emit lineChosen(line);
    };
    connect(m_findings, &QListWidget::itemClicked, this, follow);
    connect(m_findings, &QListWidget::itemActivated, this, follow);
}

VerdictView::~VerdictView() {
    m_latest.request_stop();
    m_thread.waitForDone();
}

void VerdictView::begin(const QString& heading) {
    m_latest.request_stop();
    m_heading->setText(heading);
    m_findings->clear();
}

void VerdictView::addFinding(const QString& text, int line) {
    auto* item = new QListWidgetItem(text, m_findings);
    item->setData(Qt::UserRole, line);
    if (line > 0) return;
    item->setFlags(Qt::ItemIsEnabled);
    item->setForeground(Theme::current().soft);
}

void VerdictView::showMistakes(const std::vector<rulebook::Mistake>& mistakes) {
    constexpr std::size_t kMostListed = 100;
    begin(mistakes.size() == 1 ? tr("1 mistake") : tr("%1 mistakes").arg(mistakes.size()));
    m_heading->setForegroundRole(QPalette::Link);
    m_figures->hide();
    for (const rulebook::Mistake& mistake : mistakes | std::views::take(kMostListed))
        addFinding(tr("Line %1: %2").arg(Words::of(mistake.line), Words::of(mistake.message)),
                   mistake.line);
}

void VerdictView::showWaiting() {
    begin(tr("How it plays"));
    m_heading->setForegroundRole(QPalette::WindowText);
    m_figures->setEnabled(false);
    m_figures->show();
    addFinding(tr("No mistakes. Imagining wars…"), 0);
}

void VerdictView::showObstacle(const QString& reason) {
    begin(tr("It cannot be tried yet"));
    m_figures->hide();
    for (const QString& line : reason.split('\n')) addFinding(Words::capitalised(line), 0);
}

void VerdictView::weigh(ProvingGround ground, std::shared_ptr<const Rulebook> book) {
    showWaiting();
    m_latest = {};
    m_thread.start([this, ground = std::move(ground), book = std::move(book),
                    stop = m_latest.get_token()] { work(ground, *book, stop); });
}

void VerdictView::work(const ProvingGround& ground, const Rulebook& book,
                       const std::stop_token& stop) {
    constexpr int kWars = 2000;
    const auto deliver = [&](const auto& show) {
        QMetaObject::invokeMethod(
            this,
            [stop, show] {
                if (!stop.stop_requested()) show();
            },
            Qt::QueuedConnection);
    };
    if (stop.stop_requested()) return;
    try {
        const Campaign campaign = ground.under(book);
        if (book.uses(rulebook::Do::ByHand)) {
            deliver([this] {
                m_figures->hide();
                m_findings->clear();
                addFinding(tr("No mistakes. The turn is played by hand, so there is no telling who "
                              "will win. To have the program run it, add a rule from “Who fights "
                              "whom”."),
                           0);
            });
            return;
        }
        Assumptions assumptions = usualAssumptions(campaign.now());
        assumptions.stop = stop;
        deliver([this, scenario = campaign.sharedScenario(), isRunning = ground.running != nullptr,
                 tally = briefForecast(campaign.now(), assumptions, kWars)] {
            showForecast(scenario, tally, isRunning);
        });
        deliver(
            [this, coverage = coverageOf(campaign.now(), assumptions)] { showCoverage(coverage); });
    } catch (const ForecastStopped&) {
        return;
    } catch (const Error& error) {
        deliver([this, reason = QString::fromUtf8(error.what())] { showObstacle(reason); });
    }
}

void VerdictView::showForecast(const std::shared_ptr<const Scenario>& scenario,
                               const ForecastTally& tally, bool isRunning) {
    constexpr std::size_t kMostSides = 4;
    clearLayout(m_rows);
    m_figures->setEnabled(true);
    if (tally.noneFinished()) {
        m_rows->addWidget(plainLabel(ForecastWords::length(tally)));
        return;
    }
    std::vector<FactionId> sides = tally.contenders();
    const bool areMany = sides.size() > kMostSides;
    if (areMany)
        std::ranges::stable_sort(sides, std::greater(),
                                 [&](FactionId side) { return tally.wins[side]; });
    for (const FactionId side : sides | std::views::take(kMostSides))
        m_rows->addWidget(shareRow(scenario, side, tally.shareOf(tally.wins[side])));
    if (!areMany && tally.shareOf(tally.draws) >= 0.005)
        m_rows->addWidget(shareRow(scenario, std::nullopt, tally.shareOf(tally.draws)));
    QStringList words{lengthInBrief(tally, isRunning)};
    if (areMany) words << tr("These are the likeliest winners of %1.").arg(sides.size());
    if (tally.unfinished > 0)
        words << tr("Never finished: %1.")
                     .arg(ForecastWords::percent(tally.shareOf(tally.unfinished)));
    m_rows->addSpacing(4);
    m_rows->addWidget(plainLabel(words.join(' ')));
}

void VerdictView::showCoverage(const Coverage& coverage) {
    m_findings->clear();
    if (!coverage.trouble.empty()) {
        addFinding(tr("Some wars cannot go on: %1.").arg(Words::of(coverage.trouble)), 0);
        m_findings->item(0)->setForeground(Theme::current().accent);
    }
    for (const LineRange& range : rangesOf(coverage.idleLines))
        addFinding("○ " + Words::of(neverRan(range, coverage.wars)), range.first);
    if (m_findings->count() == 0) addFinding(tr("No mistakes, and every line gets used."), 0);
    emit foundIdle(coverage.idleLines);
}

} // namespace albilande
