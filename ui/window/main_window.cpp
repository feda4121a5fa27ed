#include "ui/window/main_window.h"

#include "document/backups.h"
#include "document/campaign_folder.h"
#include "publish/pack.h"
#include "storage/save_file.h"
#include "ui/battle/import_dialog.h"
#include "ui/campaign/campaign_screen.h"
#include "ui/editor/editor_screen.h"
#include "ui/publish/publishing.h"
#include "ui/start/new_campaign_screen.h"
#include "ui/start/own_war_screen.h"
#include "ui/start/recent_campaigns.h"
#include "ui/start/start_screen.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notes_editor.h"
#include "ui/window/file_kind.h"
#include "ui/window/menus.h"
#include "ui/window/missing_photos.h"
#include "ui/window/rescue.h"
#include "ui/window/save_state_label.h"

#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace albilande {

MainWindow::MainWindow() : m_saveState(new SaveStateLabel), m_unsavedBar(addUnsavedBar(*this)) {
    setAcceptDrops(true);
    // The desktop's own menu bar, as on macOS, has no corner.
    if (menuBar()->isNativeMenuBar())
        statusBar()->addPermanentWidget(m_saveState);
    else
        menuBar()->setCornerWidget(m_saveState);
    addMenus(*this);
    if (!restoreGeometry(settings().value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

void MainWindow::showStart() {
    whenSaved([this] {
        auto* start = new StartScreen;
        connect(start, &StartScreen::openRequested, this, &MainWindow::open);
        connect(start, &StartScreen::browseRequested, this, &MainWindow::browse);
        connect(start, &StartScreen::newRequested, this, &MainWindow::showNewCampaign);
        connect(start, &StartScreen::makeRequested, this, [this] { makeScenario(); });
        connect(start, &StartScreen::scenariosChanged, this, &MainWindow::showStart);
        connect(start, &StartScreen::editRequested, this, &MainWindow::editScenario);
        setScreen(start);
    });
}

void MainWindow::showNewCampaign(const QString& scenario) {
    whenSaved([this, scenario] {
        attempt(this, tr("This scenario cannot be played"), [&] {
            auto* screen = new NewCampaignScreen(scenario);
            connect(screen, &NewCampaignScreen::begun, this, &MainWindow::open);
            connect(screen, &NewCampaignScreen::editRequested, this, &MainWindow::editScenario);
            connect(screen, &NewCampaignScreen::cancelled, this, wayBack());
            setScreen(screen);
        });
    });
}

void MainWindow::open(const QString& path) {
    switch (kindOfFile(path)) {
    case FileKind::Scenario: showNewCampaign(path); break;
    case FileKind::Rulebook:
        makeScenario([path](OwnWarScreen& screen) { screen.useRulebook(path); });
        break;
    case FileKind::Picture:
    case FileKind::RealMap:
        makeScenario([path](OwnWarScreen& screen) { screen.useMap(path); });
        break;
    case FileKind::Save:
    case FileKind::Pack:
    case FileKind::Other: openCampaign(path); break;
    }
    if (!centralWidget()) showStart();
}

void MainWindow::openCampaign(const QString& path) {
    if (game() && QFileInfo(game()->document().path()) == QFileInfo(path)) return;
    whenSaved([this, path] {
        if (kindOfFile(path) == FileKind::Pack) {
            QDir().mkpath(campaignFolder());
            const QString save = freeSavePath(campaignFolder(), QFileInfo(path).completeBaseName());
            unpackThen(this, path, save, [this, save] { open(save); });
            return;
        }
        try {
            // A backup is played as a copy, since a later one would replace it.
            const QString save = Backups::originalOf(path) == path ? path : restoreBackup(path);
            auto* screen = new CampaignScreen(save);
            connect(&screen->game(), &Game::changed, this, &MainWindow::changed);
            connect(&screen->game(), &Game::openRequested, this, &MainWindow::open,
                    Qt::QueuedConnection);
            connect(&screen->game().document(), &Document::saveStateChanged, this,
                    &MainWindow::showSaveState);
            connect(&screen->game().document(), &Document::moved, this,
                    [this] { noteRecentCampaign(game()->document().path()); });
            setScreen(screen);
            noteRecentCampaign(save);
            announceMissingPhotos(screen->game());
        } catch (const Error& error) {
            explainUnopened(*this, path, QString::fromUtf8(error.what()));
        }
    });
}

void MainWindow::browse() {
    askToOpen(
        this, tr("Open"),
        tr("Campaigns, scenarios and rulebooks (*%1 *%2 *.json *.rules)")
            .arg(kSaveSuffix, kPackSuffix),
        [this](const QString& path) { open(path); }, campaignFolder());
}

void MainWindow::makeScenario(const std::function<void(OwnWarScreen&)>& prepare) {
    whenSaved([this, prepare] {
        attempt(this, tr("That file cannot be used"), [&] {
            auto* screen = qobject_cast<OwnWarScreen*>(centralWidget());
            auto fresh = screen ? nullptr : std::make_unique<OwnWarScreen>();
            if (prepare) prepare(screen ? *screen : *fresh);
            if (screen) return;
            screen = fresh.release();
            connect(screen, &OwnWarScreen::playRequested, this, &MainWindow::showNewCampaign);
            connect(screen, &OwnWarScreen::editRequested, this, &MainWindow::editScenario);
            connect(screen, &OwnWarScreen::cancelled, this, wayBack());
            setScreen(screen);
        });
    });
}

void MainWindow::editScenario(const QString& path) {
    whenSaved([this, path] {
        attempt(this, tr("This scenario cannot be edited"), [&] {
            auto* screen = new EditorScreen(path);
            connect(screen, &EditorScreen::playRequested, this, &MainWindow::showNewCampaign);
            connect(&screen->drafting(), &Drafting::changed, this, &MainWindow::changed);
            connect(screen, &EditorScreen::saveStateChanged, this, &MainWindow::showSaveState);
            setScreen(screen);
        });
    });
}

EditorScreen* MainWindow::editorScreen() const {
    return qobject_cast<EditorScreen*>(centralWidget());
}

bool MainWindow::isAllSaved() const {
    if (editorScreen()) return editorScreen()->flush().isEmpty();
    return !game() || isSafe(game()->document());
}

CampaignScreen* MainWindow::campaignScreen() const {
    return qobject_cast<CampaignScreen*>(centralWidget());
}

Game* MainWindow::game() const {
    return campaignScreen() ? &campaignScreen()->game() : nullptr;
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // The player may be back from renaming the campaign.
    if (event->type() == QEvent::ActivationChange && game())
        attempt(this, tr("The campaign has moved"), [this] { game()->document().followMove(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!closeForms(*this)) {
        event->ignore();
        return;
    }
    if (!m_mayClose && !isAllSaved()) {
        event->ignore();
        whenSaved([this] {
            m_mayClose = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    settings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    attempt(this, tr("That file cannot be used"),
            [&] { takeFiles(localFilesIn(*event->mimeData())); });
}

void MainWindow::setScreen(QWidget* screen) {
    // The old screen's own button may be the caller, so it is deleted later.
    if (game()) {
        game()->disconnect(this);
        game()->document().disconnect(this);
    }
    if (QWidget* old = takeCentralWidget()) {
        old->disconnect(this);
        old->setParent(this);
        old->deleteLater();
    }
    setCentralWidget(screen);
    screen->show();
    screen->setFocus();
    showSaveState();
    emit changed();
}

std::function<void()> MainWindow::wayBack() {
    if (game()) return [this, path = game()->document().path()] { open(path); };
    if (editorScreen()) return [this, path = editorScreen()->path()] { editScenario(path); };
    return [this] { showStart(); };
}

void MainWindow::whenSaved(const std::function<void()>& leave) {
    if (isAllSaved())
        leave();
    else
        offerRescue(*this, leave);
}

void MainWindow::showSaveState() {
    QString path;
    SaveState state;
    if (game()) {
        path = game()->document().path();
        state = game()->document().saveState();
    } else if (editorScreen()) {
        path = editorScreen()->path();
        state.failure = editorScreen()->failure();
        state.pending = editorScreen()->isUnsaved();
    }
    setWindowTitle(path.isEmpty() ? "Albilande"
                                  : campaignName(path).replace("[*]", "[*][*]") + " — Albilande");
    m_saveState->showState(path, state);
    m_unsavedBar->setVisible(!state.failure.isEmpty());
}

void MainWindow::takeFiles(const QStringList& paths) {
    const QString first = paths.value(0);
    const FileKind kind = kindOfFile(first);
    if (game() && kind == FileKind::Picture)
        campaignScreen()->addPhotos(paths);
    else if (game() && kind == FileKind::Other)
        previewImportOfFile(this, *game(), first);
    else
        open(first);
}

} // namespace albilande
