#include "ui/start/start_screen.h"

#include "document/campaign_folder.h"
#include "document/document.h"
#include "render/fonts.h"
#include "render/map_painter.h"
#include "storage/period.h"
#include "storage/scenario_file.h"
#include "storage/shelf.h"
#include "text/recap.h"
#include "text/words.h"
#include "ui/editor/editor_screen.h"
#include "ui/start/own_scenarios.h"
#include "ui/start/recent_campaigns.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSaveFile>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

constexpr int kTileGap = 10;
constexpr int kPageMargin = 40;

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

QString lengthOf(const Blurb& blurb) {
    if (!blurb.expectedBattles) return StartScreen::tr("for your own rules");
    return StartScreen::tr("about %1 battles").arg(*blurb.expectedBattles);
}

/// It is drawn once for each build of the program, and kept.
QImage shippedPicture(const Blurb& blurb, const MapStyle& style) {
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    const QString path = cache.filePath(blurb.name + (style.night ? "-night.png" : "-day.png"));
    const QString build =
        QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toString(Qt::ISODate);
    if (QImage kept(path, "png"); kept.text("Build") == build) return kept;
    QImage picture = thumbnailOf(Campaign::begin(loadScenario(blurb.name)), style);
    picture.setText("Build", build);
    if (QSaveFile file(path);
        cache.mkpath(".") && file.open(QIODevice::WriteOnly) && picture.save(&file, "png", 80))
        file.commit();
    return picture;
}

TileFace shippedFace(const Blurb& blurb, const MapStyle& style) {
    const QString period = Words::of(periodNamed(blurb.period)["name"].get<std::string>());
    return {shippedPicture(blurb, style), blurb.title,
            StartScreen::tr("%1 · %2").arg(period, lengthOf(blurb))};
}

TileFace draftFace(const QString& path, const MapStyle& style) {
    try {
        const Campaign campaign = Campaign::begin(loadScenario(path));
        return {thumbnailOf(campaign, style), Words::of(campaign.scenario().title),
                Words(campaign.scenario()).extent()};
    } catch (const std::exception&) {
        return {{}, campaignName(path), StartScreen::tr("Not finished yet")};
    }
}

} // namespace

StartScreen::StartScreen()
    : m_campaigns{new QGridLayout}, m_drafts{new QGridLayout}, m_scenarios{new QGridLayout} {
    const MapStyle style = Theme::current().map;
    for (const QString& path : recentCampaigns())
        addTile(m_campaigns,
                new Tile(campaignName(path), Tile::Lines::Three,
                         [this, path] { emit openRequested(path); }),
                [=] { return campaignFace(path, style); });
    for (const Blurb& blurb : shippedBlurbs())
        addTile(m_scenarios,
                new Tile(blurb.title, Tile::Lines::Two,
                         [this, blurb] { emit newRequested(blurb.name); }),
                [=] { return shippedFace(blurb, style); });

    for (const QFileInfo& file :
         QDir(scenarioFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        addDraft(file.filePath());

    QLabel* motto = plainLabel(tr("The map keeps the war. You fight the battles."), Tone::Soft);
    motto->setFont(italicFont(19));
    auto* begin = new Button(
        tr("New campaign"), [this] { emit newRequested(kDefaultScenario); }, Button::Look::Primary);
    QHBoxLayout* banner =
        rowOf({columnOf({headingLabel("Albilande", 44), motto}, 0),
               new Button(tr("Open…"), [this] { emit browseRequested(); }),
               new Button(tr("Make your own…"), [this] { emit makeRequested(); }), begin});
    banner->setStretch(0, 1);
    QLabel* carryOn = headingLabel(tr("Carry on"), 24);
    QLabel* yourOwn = headingLabel(tr("Your own scenarios"), 24);
    QVBoxLayout* page =
        columnOf({banner, divider(Qt::Horizontal), carryOn, m_campaigns.grid, yourOwn,
                  m_drafts.grid, headingLabel(tr("Begin a war"), 24), m_scenarios.grid, Stretch()},
                 8);
    page->setContentsMargins(kPageMargin, 8, kPageMargin, 12);
    setLayout(columnOf({scrolling(page)}));
    carryOn->setVisible(!m_campaigns.tiles.empty());
    yourOwn->setVisible(!m_drafts.tiles.empty());
    setFocusProxy(m_campaigns.tiles.empty() ? begin : m_campaigns.tiles.front());
}

StartScreen::~StartScreen() {
    m_loaders.clear();
    m_loaders.waitForDone();
}

void StartScreen::resizeEvent(QResizeEvent*) {
    const int across = std::max(1, (width() - 2 * kPageMargin + kTileGap)
                                       / (Tile::kPictureSize.width() + kTileGap + 4));
    for (const Shelf* shelf : {&m_campaigns, &m_drafts, &m_scenarios})
        for (int index = 0; Tile * tile : shelf->tiles) {
            shelf->grid->removeWidget(tile);
            shelf->grid->addWidget(tile, index / across, index % across);
            ++index;
        }
}

void StartScreen::addDraft(const QString& path) {
    auto* tile =
        new Tile(campaignName(path), Tile::Lines::Two, [this, path] { emit editRequested(path); });
    const auto done = [this] { emit scenariosChanged(); };
    QMenu* menu = tile->addMenu();
    menu->addAction(tr("&Play"), this, [this, path] { emit newRequested(path); });
    menu->addAction(tr("&Change"), tile, &Tile::click);
    menu->addAction(tr("&Rename…"), this,
                    [=, this] { askToRenameScenario(this, path, tile->text(), done); });
    menu->addAction(tr("&Delete…"), this,
                    [=, this] { askToDeleteScenario(this, path, tile->text(), done); });
    addTile(m_drafts, tile,
            [path, style = Theme::current().map] { return draftFace(path, style); });
}

void StartScreen::addTile(Shelf& shelf, Tile* tile, std::function<TileFace()> load) {
    shelf.grid->setSpacing(kTileGap);
    shelf.grid->setAlignment(Qt::AlignLeft);
    shelf.grid->addWidget(tile, 0, 0);
    shelf.tiles.push_back(tile);
    tile->whenSeen([this, tile, load = std::move(load)] {
        m_loaders.start([tile, load] {
            QMetaObject::invokeMethod(
                tile, [tile, face = load()] { tile->setFace(face); }, Qt::QueuedConnection);
        });
    });
}

} // namespace albilande
