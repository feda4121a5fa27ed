#include "ui/editor/editor.h"

#include "maker/editable.h"
#include "maker/needs.h"
#include "render/fonts.h"
#include "text/words.h"
#include "ui/editor/map_inset.h"
#include "ui/editor/map_page.h"
#include "ui/editor/problem_list.h"
#include "ui/forecast/balance_view.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"

#include <QRandomGenerator>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace albilande {

Editor::Editor(Json draft, bool running)
    : m_drafting(std::move(draft)),
      m_tabs(new QTabBar),
      m_stack(new QStackedWidget),
      m_map(new MapPage(m_drafting, running)),
      m_inset(new MapInset(m_drafting)),
      m_refusal(plainLabel({}, Tone::Alarm)),
      m_problemsHeading(headingLabel({}, 19)),
      m_problems(new ProblemList([this](const DraftProblem& problem) { leadTo(problem); })),
      m_balance(new BalanceView),
      m_divide(new Button(tr("Divide it fairly"), [this] { divide(); })) {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFont(headingFont(17));
    m_tabs->setAccessibleName(tr("Parts of the scenario"));
    m_stack->addWidget(m_map);
    m_panel = sidePanel(running);
    QHBoxLayout* head = rowOf({m_tabs});
    head->setContentsMargins(6, 2, 6, 0);
    setLayout(columnOf({head, divider(Qt::Horizontal), rowOf({m_stack, m_panel}, 0)}, 0));

    addPage({tr("Map"),
             [this] { return m_map; },
             {"places", "links", "crossings", "routes", "backdrop", "placing armies"},
             [](const Scenario& scenario) { return scenario.form != MapForm::None; }});
    for (EditorPage& page : pagesOf(m_drafting, running)) addPage(std::move(page));
    for (const auto& [keys, by] :
         {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}})
        connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, step = by] {
            int page = m_tabs->currentIndex();
            do page = (page + step + m_tabs->count()) % m_tabs->count();
            while (!m_tabs->isTabVisible(page));
            m_tabs->setCurrentIndex(page);
        });

    m_lull.setSingleShot(true);
    m_lull.setInterval(300);
    connect(&m_lull, &QTimer::timeout, this, &Editor::weigh);
    connect(&m_drafting, &Drafting::refused, this, [this](const QString& reason) {
        showText(m_refusal, Words::capitalised(Words::sentence(reason)));
    });
    connect(&m_drafting, &Drafting::changed, this, &Editor::refresh);
    refresh();
    int first = 0;
    while (!m_tabs->isTabVisible(first)) ++first;
    m_tabs->setCurrentIndex(first);
    connect(m_tabs, &QTabBar::currentChanged, this, &Editor::showPage);
    showPage(first);
}

Editor::~Editor() {
    // The views refer to the draft, which as a member would otherwise go first. A field that is
    // being typed in must not report that as it goes.
    m_drafting.blockSignals(true);
    m_tabs->blockSignals(true);
    delete m_map; // and with it its part of the side panel
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* Editor::sidePanel(bool running) {
    auto* expected = new QWidget;
    expected->setLayout(columnOf({headingLabel(tr("What to expect"), 19), m_balance, m_divide}, 4));
    m_side =
        columnOf({m_map->aside(), m_inset, m_refusal, m_problemsHeading, m_problems, expected}, 6);
    m_side->setStretchFactor(m_problems, 1);
    m_side->setContentsMargins(12, 8, 12, 10);
    auto* panel = new QWidget;
    panel->setLayout(rowOf({divider(Qt::Vertical), m_side}, 0));
    panel->setFixedWidth(286);
    expected->setHidden(running);
    return panel;
}

void Editor::addControl(QWidget* control) {
    m_side->addWidget(control);
}

void Editor::addPage(EditorPage page) {
    m_pages.push_back(std::move(page));
    m_made.push_back(nullptr);
    m_tabs->addTab(m_pages.back().title);
}

void Editor::showPage(int index) {
    const auto page = static_cast<std::size_t>(index);
    finishTyping(*m_stack);
    if (!m_made[page]) m_stack->addWidget(m_made[page] = m_pages[page].make());
    m_stack->setCurrentWidget(m_made[page]);
    m_map->aside()->setVisible(m_made[page] == m_map);
    m_inset->setVisible(m_made[page] != m_map);
    m_panel->setHidden(m_pages[page].takesWholeWidth);
    m_refusal->hide();
    setFocusProxy(m_made[page]);
    if (!m_tabs->hasFocus()) m_made[page]->setFocus();
}

void Editor::refresh() {
    const Scenario& scenario = m_drafting.scenario();
    for (int index = 0; const EditorPage& page : m_pages) {
        if (const bool isWanted = !page.isWanted || page.isWanted(scenario);
            isWanted != m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, isWanted);
        ++index;
    }
    m_refusal->hide();
    m_problems->setProblems(m_drafting.problems());
    if (m_problems->count() == 0)
        m_problemsHeading->setText(tr("No problems"));
    else
        m_problemsHeading->setText(m_drafting.playable() ? tr("Worth a look")
                                                         : tr("To mend before playing"));
    m_divide->setHidden(scenario.places.size() < 2 || scenario.form != MapForm::Regions
                        || scenario.rulebook->mostSides != 2);
    if (isPlayedByHand(*scenario.rulebook))
        m_balance->showInstead(tr("You start every battle yourself, so there is no forecast."));
    else if (!m_drafting.playable())
        m_balance->showInstead(tr("The balance shows once the problems are mended."));
    else
        m_lull.start();
}

void Editor::weigh() {
    if (const auto playable = m_drafting.playable();
        playable && !isPlayedByHand(*playable->rulebook) && !m_balance->parentWidget()->isHidden())
        m_balance->weigh(playable);
}

void Editor::divide() {
    const auto divided = std::make_shared<Json>(m_drafting.json());
    runLongJob(
        this, tr("Dividing the map"),
        [divided](const Progress& progress) {
            shareOut(*divided, QRandomGenerator::global()->generate());
            progress(1);
        },
        [this, divided, from = m_drafting.snapshot()] {
            m_drafting.edit([&](Json& draft) {
                if (from != m_drafting.snapshot())
                    throw Error(tr("The scenario changed while it was being divided. Try again.")
                                    .toStdString());
                draft = *divided;
            });
        });
}

void Editor::leadTo(const DraftProblem& problem) {
    const auto pageFor = [this](const std::string& key) {
        for (int index = 0; index < m_tabs->count(); ++index)
            if (m_tabs->isTabVisible(index)
                && std::ranges::count(m_pages[static_cast<std::size_t>(index)].mends, key) > 0)
                return index;
        return -1;
    };
    // An army that is wanting is raised on the map, if there is one.
    const bool isRaised =
        problem.part == "armies" && !problem.row && !m_drafting.scenario().places.empty();
    for (const std::string& key : {problem.part + '.' + problem.field,
                                   std::string(isRaised ? "placing armies" : ""), problem.part})
        if (const int index = pageFor(key); index >= 0) {
            m_tabs->setCurrentIndex(index);
            if (auto* site = dynamic_cast<ProblemSite*>(m_stack->currentWidget()))
                site->leadTo(problem);
            return;
        }
}

} // namespace albilande
