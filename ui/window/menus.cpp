#include "ui/window/menus.h"

#include "storage/scenario_file.h"
#include "ui/armies/rosters.h"
#include "ui/battle/import_dialog.h"
#include "ui/battle/result_dialogs.h"
#include "ui/campaign/campaign_screen.h"
#include "ui/campaign/map_pane.h"
#include "ui/campaign/play_on.h"
#include "ui/campaign/prompt_card.h"
#include "ui/campaign/side_dialogs.h"
#include "ui/editor/revision_dialog.h"
#include "ui/history/branching.h"
#include "ui/history/chronicle_view.h"
#include "ui/history/journal_dialog.h"
#include "ui/history/timeline.h"
#include "ui/publish/preview.h"
#include "ui/publish/publishing.h"
#include "ui/rules/house_rules.h"
#include "ui/rules/rules_page.h"
#include "ui/start/start_screen.h"
#include "ui/statistics/statistics_dialog.h"
#include "ui/theme/theme.h"
#include "ui/umpire/umpire_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/manual.h"
#include "ui/window/menu_builder.h"
#include "ui/window/rescue.h"
#include "ui/your_game/your_game.h"

#include <QActionGroup>
#include <QMenu>

namespace albilande {

namespace {

bool awaitsResult(const Game& game) {
    return game.question() && game.question()->topic == Topic::Result;
}

/// The battle on the sheet, or else the one in hand, if it is ready.
std::optional<int> briefable(const Game& game) {
    const int number = game.sheet().value_or(game.battleInHand() ? game.battleInHand()->number : 0);
    return game.campaign().annals().battle(number) ? std::optional(number) : std::nullopt;
}

class Menus : MenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(MainWindow& window) : MenuBuilder(window) {}

    void add() {
        campaign();
        edit();
        view();
        battle();
        publish();
        help();
    }

private:
    static Condition has(Exported what) {
        return [what](const Game& game) {
            if (needsAMap(what)) return game.map()->hasMap();
            return what != Exported::Cards || !game.scenario().cards.empty();
        };
    }

    void exporting(const QString& label, Exported what) {
        item(
            label, {}, [what](QWidget* screen, Game& game) { askToExport(screen, game, what); },
            has(what));
    }

    void campaign() {
        MainWindow* window = mainWindow();
        begin(tr("&Campaign"));
        always(tr("&New…"), QKeySequence::New,
               [window] { window->showNewCampaign(kDefaultScenario); });
        always(tr("&Open…"), QKeySequence::Open, [window] { window->browse(); });
        always(tr("&Make Your Own…"), {}, [window] { window->makeScenario(); });
        separator();
        item(tr("Save a &Copy…"), QKeySequence("Ctrl+Shift+S"), [](QWidget* screen, Game& game) {
            askToSave(screen, tr("Save a copy"), tr("%1 copy").arg(game.name()), {"albilande"},
                      [&game](const QString& path) { game.document().saveCopy(path); });
        });
        item(tr("&Pack Campaign…"), {}, askToPack);
        item(tr("&Restore a Backup…"), {}, [window](QWidget*, Game&) { askToRestore(*window); });
        item(tr("&What If…"), {}, askToBranch);
        separator();
        item(tr("The R&ules…"), QKeySequence("Ctrl+L"),
             [](QWidget* screen, Game& game) { showRules(screen, game); });
        item(tr("&House Rules…"), {}, editHouseRules,
             [](const Game& game) { return !game.campaign().now().outcome(); });
        item(tr("&Edit This Campaign's Scenario…"), {}, reviseScenario);
        item(tr("Who &Decides…"), QKeySequence("Ctrl+D"), editControllers);
        item(tr("&Army Lists and Players…"), {}, editArmyLists, [](const Game& game) {
            return !game.scenario().armies.empty() && !game.campaign().now().outcome();
        });
        item(tr("Your &Game…"), {}, editYourGame);
        separator();
        always(tr("&Start Screen"), QKeySequence("Ctrl+W"), [window] { window->showStart(); });
        always(tr("&Quit"), QKeySequence("Ctrl+Q"), [window] { window->close(); });
    }

    void edit() {
        begin(tr("&Edit"));
        undoOrRedo(tr("&Undo"), QKeySequence::Undo);
        undoOrRedo(tr("&Redo"), QKeySequence::Redo);
        item(
            tr("&Go On Rolling, to the Next Choice or Battle"), QKeySequence("Ctrl+G"),
            [](CampaignScreen* screen, Game&) { screen->prompt().goOn(); },
            [](const Game& game) {
                return game.question() && game.question()->topic != Topic::Result;
            });
        playOn();
        separator();
        item(tr("&Journal…"), QKeySequence("Ctrl+J"),
             [](QWidget* screen, Game& game) { editJournal(screen, game, game.shown().turn()); });
        item(tr("&Find in the Chronicle"), QKeySequence::Find,
             [](CampaignScreen* screen, Game&) { screen->chronicle().beginSearch(); });
        separator();
        item(tr("U&mpire…"), QKeySequence("Ctrl+U"), openUmpire);
        item(tr("&Dismiss a Company…"), {}, askToDismiss,
             [](const Game& game) { return !game.campaign().now().book().deck().hired.empty(); });
    }

    void playOn() {
        beginSubmenu(tr("&Play On by Dice"));
        for (const DiceSpan& span : diceSpans())
            item(
                span.label, {},
                [span](QWidget* screen, Game& game) { playOnByDice(screen, game, span.until); },
                [span](const Game& game) { return canPlayOn(game.campaign().now(), span.until); });
        endSubmenu();
    }

    void view() {
        begin(tr("&View"));
        item(tr("Zoom &In"), QKeySequence::ZoomIn,
             [](CampaignScreen* screen, Game&) { screen->mapPane().view().zoomIn(); });
        item(tr("Zoom &Out"), QKeySequence::ZoomOut,
             [](CampaignScreen* screen, Game&) { screen->mapPane().view().zoomOut(); });
        item(tr("&Whole Map"), QKeySequence("Ctrl+0"),
             [](CampaignScreen* screen, Game&) { screen->mapPane().view().zoomToFit(); });
        separator();
        item(tr("Previous Turn"), QKeySequence("Alt+Up"),
             [](CampaignScreen* screen, Game&) { screen->timeline().stepTurn(-1); });
        item(tr("Previous Event"), QKeySequence("Alt+Left"),
             [](CampaignScreen* screen, Game&) { screen->timeline().stepEvent(-1); });
        item(tr("&Play or Pause"), QKeySequence("Ctrl+R"),
             [](CampaignScreen* screen, Game&) { screen->timeline().togglePlaying(); });
        item(tr("Next Event"), QKeySequence("Alt+Right"),
             [](CampaignScreen* screen, Game&) { screen->timeline().stepEvent(1); });
        item(tr("Next Turn"), QKeySequence("Alt+Down"),
             [](CampaignScreen* screen, Game&) { screen->timeline().stepTurn(1); });
        separator();
        item(tr("The Story So &Far"), {}, [](CampaignScreen* screen, Game& game) {
            game.returnToPresent();
            screen->mapPane().showRecap();
        });
        item(tr("R&osters…"), QKeySequence("Ctrl+T"), showRosters);
        item(tr("&Statistics…"), {}, showStatistics);
        item(tr("Show or Hide the Fore&cast"), {}, [](QWidget*, Game& game) {
            game.document().annotate(
                [](Notebook& notebook) { notebook.forecast.hidden = !notebook.forecast.hidden; });
        });
        separator();
        appearances();
    }

    void appearances() {
        auto* group = new QActionGroup(menu());
        for (const auto& [label, appearance] :
             {std::pair(tr("&Light"), Appearance::Light), std::pair(tr("&Dark"), Appearance::Dark),
              std::pair(tr("As the S&ystem"), Appearance::System)}) {
            QAction* action = menu()->addAction(
                label, mainWindow(), [window = mainWindow(), chosen = appearance] {
                    setAppearance(chosen);
                    if (qobject_cast<StartScreen*>(window->centralWidget()))
                        window->showStart(); // for its thumbnails
                });
            action->setCheckable(true);
            action->setChecked(appearance == savedAppearance());
            group->addAction(action);
        }
    }

    void battle() {
        const auto hasBriefing = [](const Game& game) { return briefable(game).has_value(); };
        const auto briefing = [](const Game& game) {
            return ExportRequest{.what = Exported::Briefing, .battle = briefable(game)};
        };
        begin(tr("&Battle"));
        item(
            tr("&Briefing or Map"), QKeySequence("Ctrl+B"),
            [](QWidget*, Game& game) {
                game.showSheet(game.sheet() ? std::nullopt
                                            : std::optional(game.battleInHand()->number));
            },
            [](const Game& game) { return game.sheet() || game.battleInHand(); });
        item(
            tr("&Print the Briefing…"), QKeySequence::Print,
            [=](QWidget* screen, Game& game) { askToPrint(screen, game, briefing(game)); },
            hasBriefing);
        item(
            tr("&Save the Briefing…"), {},
            [=](QWidget* screen, Game& game) { askWhereToExport(screen, game, briefing(game)); },
            hasBriefing);
        item(
            tr("Settle by &Dice…"), {},
            [](QWidget* screen, Game& game) { askToSettle(screen, game, *game.battleInHand()); },
            awaitsResult);
        separator();
        exporting(tr("Save the &Results Sheet…"), Exported::Results);
        item(tr("&Import Results…"), QKeySequence("Ctrl+I"), askToImport);
        item(tr("P&aste Results…"), QKeySequence::Paste, previewPastedRows);
    }

    void publish() {
        begin(tr("&Publish"));
        exporting(tr("&Map…"), Exported::Map);
        item(
            tr("Cop&y the Map"), QKeySequence("Ctrl+Shift+C"),
            [](QWidget*, Game& game) { copyMap(game); }, has(Exported::Map));
        exporting(tr("&Replay…"), Exported::Replay);
        exporting(tr("&Chronicle…"), Exported::Chronicle);
        item(tr("Copy for &Blog…"), {}, previewTurn);
        exporting(tr("&Statistics…"), Exported::Statistics);
        separator();
        onPaper(tr("&Army Lists"), Exported::Armies);
        onPaper(tr("Blank Map and Mar&kers"), Exported::Blank);
        onPaper(tr("The &Deck"), Exported::Cards);
    }

    void onPaper(const QString& label, Exported what) {
        const Condition exists = has(what);
        beginSubmenu(label);
        item(
            tr("&Print…"), {},
            [what](QWidget* screen, Game& game) { askToPrint(screen, game, {what}); }, exists);
        item(
            tr("&Save…"), {},
            [what](QWidget* screen, Game& game) { askToExport(screen, game, what); }, exists);
        endSubmenu();
    }

    void help() {
        MainWindow* window = mainWindow();
        begin(tr("&Help"));
        always(tr("&Manual"), QKeySequence::HelpContents, [window] { showManual(window); });
        always(tr("&About Albilande"), {}, [window] { showAbout(window); });
    }
};

} // namespace

void addMenus(MainWindow& window) {
    Menus(window).add();
}

} // namespace albilande
