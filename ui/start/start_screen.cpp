#include "ui/start/start_screen.h"

#include "document/campaign_folder.h"
#include "document/document.h"
#include "render/fonts.h"
#include "render/map_painter.h"
#include "storage/scenario_file.h"
#include "text/recap.h"
#include "text/words.h"
#include "ui/editor/editor_screen.h"
#include "ui/start/recent_campaigns.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace albilande {

namespace {

constexpr int kTileGap = 16;
constexpr int kPageMargin = 48;

QImage thumbnailOf(const Campaign& campaign, const MapStyle& style) {
    return MapPainter(campaign.sharedScenario())
        .picture(campaign.now().board(), style, Tile::kPictureSize * 2);
}

TileFace campaignFace(const QString& path, const MapStyle& style) {
    try {
        const Campaign campaign = readCampaign(path);
        const QString played =
            QLocale().toString(QFileInfo(path).lastModified().date(), "d MMM yyyy");
        return {thumbnailOf(campaign, style), campaignName(path),
                Words(campaign.scenario())
                    .fill(StartScreen::tr("%1 · played %2"), campaign.now().date(), played),
                waitingFor(campaign)};
    } catch (const std::exception&) {
        return {{},
                campaignName(path),
                StartScreen::tr("This one cannot be read"),
                StartScreen::tr("Click to see why, and for its backups")};
    }
}

TileFace scenarioFace(const QString& name, const MapStyle& style) {
    const Campaign campaign = Campaign::begin(loadScenario(name));
    const Scenario& scenario = campaign.scenario();
    return {thumbnailOf(campaign, style), Words::of(scenario.title),
            Words(scenario).fill("%1 · %2", scenario.rulebook->title, Words(scenario).extent()),
            StartScreen::tr("Begin this campaign")};
}

TileFace draftFace(const QString& path, const MapStyle& style) {
    TileFace face;
    try {
        face = scenarioFace(path, style);
    } catch (const std::exception&) {
        face = {{}, campaignName(path), StartScreen::tr("Not finished yet")};
    }
    face.note = StartScreen::tr("Your own: edit it, or play it");
    return face;
}

} // namespace

StartScreen::StartScreen() : m_campaigns{new QGridLayout}, m_scenarios{new QGridLayout} {
    const MapStyle style = Theme::current().map;
    for (const QString& path : recentCampaigns())
        addTile(m_campaigns,
                new Tile(campaignName(path), [this, path] { emit openRequested(path); }),
                [=] { return campaignFace(path, style); });
    for (const QString& name : shippedScenarios())
        addTile(m_scenarios, new Tile({}, [this, name] { emit newRequested(name); }),
                [=] { return scenarioFace(name, style); });

    for (const QFileInfo& file :
         QDir(scenarioFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        addTile(m_scenarios,
                new Tile(file.completeBaseName(),
                         [this, file] { emit editRequested(file.filePath()); }),
                [=] { return draftFace(file.filePath(), style); });

    QLabel* motto = plainLabel(tr("The map keeps the war. You fight the battles."), Tone::Soft);
    motto->setFont(italicFont(21));
    auto* begin = new Button(
        tr("New campaign"), [this] { emit newRequested(kDefaultScenario); }, Button::Look::Primary);
    QHBoxLayout* banner =
        rowOf({columnOf({headingLabel("Albilande", 56), motto}, 0),
               new Button(tr("Open…"), [this] { emit browseRequested(); }),
               new Button(tr("Make your own…"), [this] { emit makeRequested(); }), begin});
    banner->setStretch(0, 1);
    QLabel* carryOn = headingLabel(tr("Carry on"), 24);
    QVBoxLayout* page = columnOf({banner, divider(Qt::Horizontal), carryOn, m_campaigns.grid,
                                  headingLabel(tr("Begin a war"), 24), m_scenarios.grid, Stretch()},
                                 14);
    page->setContentsMargins(kPageMargin, 20, kPageMargin, 24);
    setLayout(columnOf({scrolling(page)}));
    carryOn->setVisible(!m_campaigns.tiles.empty());
    setFocusProxy(m_campaigns.tiles.empty() ? begin : m_campaigns.tiles.front());
}

StartScreen::~StartScreen() {
    m_loaders.clear();
    m_loaders.waitForDone();
}

void StartScreen::resizeEvent(QResizeEvent*) {
    const int across =
        std::max(1, (width() - 2 * kPageMargin) / (Tile::kPictureSize.width() + kTileGap + 4));
    for (const Shelf* shelf : {&m_campaigns, &m_scenarios})
        for (int index = 0; Tile * tile : shelf->tiles) {
            shelf->grid->removeWidget(tile);
            shelf->grid->addWidget(tile, index / across, index % across);
            ++index;
        }
}

void StartScreen::addTile(Shelf& shelf, Tile* tile, std::function<TileFace()> load) {
    shelf.grid->setSpacing(kTileGap);
    shelf.grid->setAlignment(Qt::AlignLeft);
    shelf.grid->addWidget(tile, 0, 0);
    shelf.tiles.push_back(tile);
    m_loaders.start([tile, load = std::move(load)] {
        QMetaObject::invokeMethod(
            tile, [tile, face = load()] { tile->setFace(face); }, Qt::QueuedConnection);
    });
}

} // namespace albilande
