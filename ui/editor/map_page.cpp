#include "ui/editor/map_page.h"

#include "maker/needs.h"
#include "ui/editor/draft_pictures.h"
#include "ui/editor/place_form.h"
#include "ui/editor/preview_stage.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QShortcut>

namespace albilande {

constexpr int kSwatchesWithKeys = 9;

MapPage::MapPage(Drafting& drafting, bool running)
    : m_drafting(drafting),
      m_running(running),
      m_canvas(new DraftCanvas(drafting)),
      m_stage(new PreviewStage(drafting, m_canvas)),
      m_list(new SwatchList(tr("Tools"))),
      m_swatches(new SwatchList(tr("Paint with"))),
      m_place(new PlaceForm(drafting, running)),
      m_toolName(headingLabel({}, 19)),
      m_hint(plainLabel({}, Tone::Soft)),
      m_controls(columnOf({})),
      m_aside(new QWidget(this)) {
    m_aside->setLayout(columnOf({m_toolName, m_swatches, m_controls, m_place}, 6));
    m_aside->layout()->setContentsMargins(0, 0, 0, 8);
    auto* tools = new QWidget;
    tools->setLayout(columnOf({m_list, Stretch(), pictureControls()}, 6));
    tools->layout()->setContentsMargins(8, 8, 8, 8);
    tools->setFixedWidth(14 * fontMetrics().averageCharWidth() + 90);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    m_hint->setContentsMargins(12, 0, 12, 0);
    setLayout(rowOf(
        {tools, divider(Qt::Vertical), columnOf({m_stage, divider(Qt::Horizontal), m_hint}, 0)},
        0));
    setFocusProxy(m_canvas);
    addZoomButtons();
    addKeys();

    connect(m_list, &QListWidget::currentRowChanged, this, &MapPage::showTool);
    connect(m_swatches, &QListWidget::currentRowChanged, this, [this](int row) {
        if (tool()) m_kept[static_cast<std::size_t>(m_list->currentRow())].swatch = row;
    });
    for (SwatchList* list : {m_list, m_swatches})
        connect(list, &QListWidget::pressed, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_place, &PlaceForm::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_canvas, &DraftCanvas::removalAsked, this, &MapPage::removePlace);
    connect(&drafting, &Drafting::selectionChanged, this, [this] {
        if (!m_drafting.selected()) return;
        m_canvas->reveal(*m_drafting.selected());
        if (m_place->isVisible()) m_place->offerName();
    });
    follow(drafting, this, [this] { refresh(); });
}

MapPage::~MapPage() {
    m_canvas->setTool(nullptr);
    for (const Kept& kept : m_kept) delete kept.controls; // before the tools that they work
    delete m_aside;
}

QLayout* MapPage::pictureControls() {
    auto* load = new Button(tr("Load a picture…"), [this] {
        askToOpen(this, tr("A picture of your map"), picturesFilter(), [this](const QString& path) {
            m_drafting.edit([&](Json& draft) { setBackdrop(draft, path); });
            if (m_drafting.scenario().places.empty()) pickTool(ToolSign::Trace);
        });
    });
    auto* remove = new Button(
        tr("Remove the picture"), [this] { m_drafting.edit(removeBackdrop); }, Button::Look::Quiet);
    const auto tickFor = [this](const QString& label, const char* key) {
        auto* tick = new QCheckBox(label);
        tick->setAccessibleName(label);
        connect(tick, &QCheckBox::clicked, this, [this, key](bool on) {
            m_drafting.edit([&](Json& draft) { draft["backdrop"][key] = on; });
        });
        return tick;
    };
    QCheckBox* playOnIt = tickFor(tr("Play on the picture"), "play_on_picture");
    QCheckBox* hasNames = tickFor(tr("It has its own names"), "picture_has_names");
    auto* withPicture = new QWidget(this);
    withPicture->setLayout(columnOf({playOnIt, hasNames, remove}, 2));
    follow(m_drafting, this, [=, this] {
        withPicture->setHidden(m_drafting.scenario().backdrop.picture.empty());
        playOnIt->setChecked(m_drafting.scenario().backdrop.playOnPicture);
        hasNames->setChecked(m_drafting.scenario().backdrop.pictureHasNames);
        hasNames->setEnabled(playOnIt->isChecked());
    });
    return columnOf({withPicture, load}, 2);
}

void MapPage::addZoomButtons() {
    const auto button = [](const QString& name, ToolSign sign, std::function<void()> press) {
        auto* made = new Button(name, std::move(press));
        made->setEmblem(swatchOf(sign, name).paint, true);
        return made;
    };
    QHBoxLayout* corner = rowOf(
        {Stretch(),
         columnOf({Stretch(),
                   button(tr("Zoom in"), ToolSign::ZoomIn, [this] { m_canvas->zoom(2); }),
                   button(tr("Zoom out"), ToolSign::ZoomOut, [this] { m_canvas->zoom(-2); }),
                   button(tr("Show the whole map"), ToolSign::Fit, [this] { m_canvas->fit(); })},
                  1)});
    corner->setContentsMargins(10, 10, 10, 10);
    m_canvas->setLayout(corner);
}

void MapPage::addKeys() {
    const auto onKey = [this](char key, SwatchList* list) {
        connect(new QShortcut(QString(key), this), &QShortcut::activated, this, [=, this] {
            for (int row = 0; row < list->count(); ++row)
                if (list->swatch(row).key == QString(key)) {
                    list->setCurrentRow(row);
                    m_canvas->setFocus();
                }
        });
    };
    for (char key = 'A'; key <= 'Z'; ++key) onKey(key, m_list);
    for (char key = '1'; key < '1' + kSwatchesWithKeys; ++key) onKey(key, m_swatches);
}

void MapPage::refresh() {
    const Scenario& scenario = m_drafting.scenario();
    const std::tuple wanted(scenario.rulebook, scenario.form, hasArmies(scenario),
                            hasHolders(scenario));
    if (std::exchange(m_stockedFor, wanted) != wanted) stockTools();
    showSwatches();
}

void MapPage::stockTools() {
    const Scenario& scenario = m_drafting.scenario();
    ToolSign inHand = m_canvas->picture().isNull() ? ToolSign::Draw : ToolSign::Trace;
    if (scenario.form == MapForm::Roads) inHand = ToolSign::Node;
    if (!scenario.places.empty())
        inHand = tool() ? m_tools[static_cast<std::size_t>(m_list->currentRow())].sign
                        : ToolSign::Select;
    m_canvas->setTool(nullptr);
    for (const Kept& kept : m_kept) delete kept.controls;
    m_kept.clear();
    m_tools = toolsFor(
        {m_drafting, *m_canvas,
         [this] { return static_cast<std::size_t>(std::max(0, m_swatches->currentRow())); },
         [this](std::size_t row) { m_swatches->setCurrentRow(static_cast<int>(row)); }},
        m_running);
    std::vector<SwatchItem> rows;
    for (const auto& [sign, key, each] : m_tools) {
        rows.push_back(swatchOf(sign, each->name(), QString(key)));
        m_kept.push_back({each->makeControls()});
        if (m_kept.back().controls) m_controls->addWidget(m_kept.back().controls);
    }
    rows.push_back(swatchOf(ToolSign::Preview, tr("Preview"), "P"));
    m_list->setSwatches(std::move(rows));
    pickTool(ToolSign::Select);
    pickTool(inHand);
    showTool();
}

Tool* MapPage::tool() const {
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_tools.size() ? m_tools[row].tool.get() : nullptr;
}

void MapPage::pickTool(ToolSign sign) {
    if (const auto found = std::ranges::find(m_tools, sign, &ToolSlot::sign);
        found != m_tools.end())
        m_list->setCurrentRow(static_cast<int>(found - m_tools.begin()));
}

void MapPage::showTool() {
    for (int row = 0; const Kept& kept : m_kept)
        if (const bool isInHand = row++ == m_list->currentRow(); kept.controls)
            kept.controls->setVisible(isInHand);
    m_canvas->setTool(tool());
    m_stage->setPreviewing(!tool());
    m_hint->setText(tool() ? tool()->hint() : tr("The map as it will be played."));
    showSwatches();
}

void MapPage::showSwatches() {
    std::vector<SwatchItem> swatches = tool() ? tool()->swatches() : std::vector<SwatchItem>();
    for (int row = 1; SwatchItem & swatch : swatches | std::views::take(kSwatchesWithKeys))
        swatch.key = QString::number(row++);
    const Kept kept = tool() ? m_kept[static_cast<std::size_t>(m_list->currentRow())] : Kept();
    const bool paints = !swatches.empty();
    m_swatches->setSwatches(std::move(swatches));
    m_swatches->setCurrentRow(std::min(std::max(kept.swatch, 0), m_swatches->count() - 1));
    m_swatches->setVisible(paints);
    showText(m_toolName, paints || kept.controls ? tool()->name() : QString());
    m_place->setVisible(tool() && !paints);
}

void MapPage::removePlace(PlaceId place) {
    m_drafting.select(std::nullopt);
    m_drafting.edit([&](Json& draft) {
        if (m_running) throw Error(tr("A campaign that has begun keeps its places.").toStdString());
        removePlaces(draft, {place});
    });
}

void MapPage::leadTo(const DraftProblem& problem) {
    m_canvas->setFocus();
    if (problem.wanting) {
        pickTool(problem.part == "armies" ? ToolSign::Army : ToolSign::Sides);
        m_swatches->setCurrentRow(static_cast<int>(indexOf(*problem.wanting)));
    } else if (problem.part == "places"
               && problem.row.value_or(SIZE_MAX) < m_drafting.scenario().places.size()) {
        pickTool(problem.stopsPlay ? ToolSign::Select : ToolSign::Road);
        m_drafting.select(idAt<PlaceId>(*problem.row));
        if (!problem.stopsPlay) m_canvas->setFocus();
    } else if (problem.part == "places") {
        pickTool(m_canvas->picture().isNull() ? ToolSign::Draw : ToolSign::Trace);
        pickTool(ToolSign::Node);
    } else if (problem.part == "armies" || problem.part == "routes") {
        pickTool(problem.part == "armies" ? ToolSign::Army : ToolSign::Route);
    } else {
        pickTool(ToolSign::Road);
    }
}

} // namespace albilande
