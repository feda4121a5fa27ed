#include "ui/editor/map_page.h"

#include "campaign/campaign.h"
#include "text/words.h"
#include "ui/editor/draft_pictures.h"
#include "ui/map/map_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QListWidget>
#include <QStackedWidget>

namespace albilande {

MapPage::MapPage(Drafting& drafting, bool running)
    : m_drafting(drafting),
      m_canvas(new DraftCanvas(drafting)),
      m_preview(new MapView),
      m_stage(new QStackedWidget),
      m_list(new QListWidget),
      m_hint(plainLabel({}, Tone::Soft)),
      m_faction(choiceBox({})),
      m_terrain(choiceBox({})),
      m_tools(toolsFor(
          {drafting, *m_canvas,
           [this] { return idAt<FactionId>(static_cast<std::size_t>(m_faction->currentIndex())); },
           [this] { return static_cast<Terrain>(m_terrain->currentIndex()); }},
          running)) {
    for (const auto& tool : m_tools) m_list->addItem(tool->name());
    m_list->addItem(tr("Preview"));
    for (std::size_t terrain = 0; terrain < namesOf(Terrain{}).size(); ++terrain)
        m_terrain->addItem(Words::of(static_cast<Terrain>(terrain)));
    m_terrain->setCurrentIndex(0);
    m_list->setAccessibleName(tr("Tools"));
    m_faction->setAccessibleName(tr("Faction to paint"));
    m_terrain->setAccessibleName(tr("Terrain to paint"));
    m_list->setSpacing(3);
    auto* controls = new QVBoxLayout;
    for (const auto& tool : m_tools)
        if (QWidget* own = tool->makeControls()) {
            controls->addWidget(own);
            m_controls.emplace_back(tool.get(), own);
        }
    m_stage->addWidget(m_canvas);
    m_stage->addWidget(m_preview);

    auto* load = new Button(tr("Load a picture…"), [this] {
        askToOpen(this, tr("A picture of your map"), picturesFilter(), [this](const QString& path) {
            m_drafting.edit([&](Json& draft) { setBackdrop(draft, path); });
        });
    });
    auto* playOnIt = new QCheckBox(tr("Play on the picture"));
    playOnIt->setAccessibleName(playOnIt->text());
    connect(playOnIt, &QCheckBox::clicked, this, [this](bool on) {
        m_drafting.edit([on](Json& draft) { draft["backdrop"]["play_on_picture"] = on; });
    });
    const auto showPicture = [this, playOnIt] {
        playOnIt->setEnabled(!m_drafting.scenario().backdrop.picture.empty());
        playOnIt->setChecked(m_drafting.scenario().backdrop.playOnPicture);
    };
    auto* side = new QWidget;
    side->setLayout(
        columnOf({m_list, m_faction, m_terrain, controls, load, playOnIt,
                  new Button(
                      tr("Show it all"), [this] { m_canvas->fit(); }, Button::Look::Quiet)},
                 6));
    side->setFixedWidth(170);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    QVBoxLayout* stage = columnOf({m_stage, m_hint}, 4);
    stage->setStretch(0, 1);
    setLayout(rowOf({side, stage}));
    layout()->setContentsMargins(10, 6, 10, 4);

    connect(m_list, &QListWidget::currentRowChanged, this, &MapPage::pickTool);
    connect(&drafting, &Drafting::changed, this, showPicture);
    connect(&drafting, &Drafting::changed, this, &MapPage::refresh);
    showPicture();
    refresh();
    const bool toDraw =
        drafting.scenario().form == MapForm::Regions && m_canvas->picture().isNull();
    const int firstTool = toDraw ? 2 : 1;
    m_list->setCurrentRow(drafting.scenario().places.empty() ? firstTool : 0);
}

void MapPage::pickTool(int row) {
    Tool* tool = row >= 0 && row < std::ssize(m_tools)
                     ? m_tools[static_cast<std::size_t>(row)].get()
                     : nullptr;
    const auto playable = m_drafting.playable();
    const Tool::Palette palette = tool ? tool->palette() : Tool::Palette::None;
    m_faction->setVisible(palette == Tool::Palette::Faction);
    m_terrain->setVisible(palette == Tool::Palette::Terrain);
    for (const auto& [owner, controls] : m_controls) controls->setVisible(owner == tool);
    m_canvas->setTool(tool);
    m_stage->setCurrentIndex(!tool && playable ? 1 : 0);
    if (tool || !playable) {
        m_hint->setText(tool ? tool->hint() : tr("The preview needs a scenario with no problems."));
        return;
    }
    m_hint->setText(tr("The map as it will be played."));
    m_preview->setMapStyle(Theme::current().map);
    m_preview->setMap(std::make_shared<const MapPainter>(playable));
    try {
        m_preview->setBoard(Campaign::begin(playable).now().board());
    } catch (const Error& error) { // the rulebook has met a limit before its first question
        m_stage->setCurrentIndex(0);
        m_hint->setText(Words::capitalised(QString::fromUtf8(error.what())));
    }
}

void MapPage::refresh() {
    const int chosen = m_faction->currentIndex();
    m_faction->clear();
    for (const Faction& faction : m_drafting.scenario().factions)
        m_faction->addItem(Words::of(faction.name));
    m_faction->setCurrentIndex(std::clamp(chosen, 0, m_faction->count() - 1));
    if (m_list->currentRow() == std::ssize(m_tools)) pickTool(m_list->currentRow());
}

} // namespace albilande
