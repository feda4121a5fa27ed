#include "ui/window/rescue.h"

#include "document/backups.h"
#include "document/campaign_folder.h"
#include "text/cut_text.h"
#include "ui/editor/editor_screen.h"
#include "ui/game.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QToolBar>

namespace albilande {

namespace {

class Rescue {
    Q_DECLARE_TR_FUNCTIONS(Rescue)
};

QString freePathBeside(const QString& save, const QString& remark) {
    return freeSavePath(QFileInfo(save).absolutePath(),
                        cutTo(campaignName(save), 40) + ' ' + remark);
}

void offerToRescueDraft(MainWindow& window, const std::function<void()>& leave) {
    auto* form = new Form(&window, Rescue::tr("Your latest changes are not saved"),
                          window.editorScreen()->failure());
    form->addButton(Rescue::tr("Save somewhere else…"), [=, &window] {
        askToSave(&window, Rescue::tr("Save somewhere else"),
                  campaignName(window.editorScreen()->path()), {"json"},
                  [=, &window](const QString& path) {
                      window.editorScreen()->moveTo(path);
                      if (leave) leave();
                  });
    });
    if (leave) form->addButton(Rescue::tr("Give them up"), leave);
    form->open();
}

bool isReadable(const QString& path) {
    try {
        readCampaign(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

bool isSafe(Document& document) {
    try {
        document.flush();
        return true;
    } catch (const Error&) {
        return false;
    }
}

QToolBar* addUnsavedBar(MainWindow& window) {
    QLabel* warning = plainLabel(
        Rescue::tr("Your latest changes are not saved. Nothing is lost while this window is open."),
        Tone::Alarm);
    warning->setWordWrap(false);
    auto* button = new Button(
        Rescue::tr("Put it right…"), [&window] { offerRescue(window, {}); }, Button::Look::Primary);
    button->ignoreSpace();
    QHBoxLayout* row = rowOf({warning, button});
    row->setStretch(0, 1);
    auto* panel = new Panel(row);
    panel->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar* bar = window.addToolBar(Rescue::tr("Not saved"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(panel);
    bar->hide();
    return bar;
}

void offerRescue(MainWindow& window, const std::function<void()>& leave) {
    if (window.editorScreen()) {
        offerToRescueDraft(window, leave);
        return;
    }
    Document& document = window.game()->document();
    const SaveState state = document.saveState();
    const auto moveTo = [&document, leave](const QString& path) {
        document.moveTo(path);
        if (leave) leave();
    };
    auto* form = new Form(&window, Rescue::tr("Your latest moves are not saved"), state.failure);
    if (state.conflict) {
        const QString theirs = document.path();
        const QString mine = freePathBeside(theirs, Rescue::tr("(this computer)"));
        form->body()->addWidget(plainLabel(
            Rescue::tr(
                "Both versions will be kept, this one as “%1”. Which do you want to go on with?")
                .arg(campaignName(mine))));
        form->addButton(Rescue::tr("This one"), [=] { moveTo(mine); });
        form->addButton(Rescue::tr("The other one"), [=, &document, &window] {
            document.moveTo(mine);
            emit window.game()->openRequested(theirs);
        });
    } else {
        form->body()->addWidget(plainLabel(
            state.missing
                ? Rescue::tr("Nothing is lost while this window is open. If you moved "
                             "the campaign, save it over the file in its new place.")
                : Rescue::tr("The last good save is unharmed. Each move will try again.")));
        form->addButton(Rescue::tr("Save somewhere else…"), [=, &window] {
            askToSave(&window, Rescue::tr("Save somewhere else"), window.game()->name(),
                      {"albilande"}, moveTo);
        });
        if (state.missing)
            form->addButton(Rescue::tr("Save it where it was"),
                            [moveTo, path = document.path()] { moveTo(path); });
    }
    if (leave)
        form->addButton(Rescue::tr("Give them up"), leave);
    else
        form->setDismissal(Rescue::tr("Later"));
    form->open();
}

void explainUnopened(MainWindow& window, const QString& path, const QString& reason) {
    auto* form = new Form(&window, Rescue::tr("This campaign cannot be opened"), reason);
    form->setDismissal(Rescue::tr("Close"));
    const std::vector<Backup> backups =
        isReadable(path) ? std::vector<Backup>() : Backups(path).list();
    const auto newest = std::ranges::find_if(backups, [](const Backup& backup) {
        return backup.kind != Backup::Kind::Undone && isReadable(backup.path);
    });
    if (newest != backups.end())
        form->addButton(Rescue::tr("Open a copy of the backup from turn %1").arg(newest->turn),
                        [&window, backup = newest->path] { window.open(backup); });
    form->open();
}

void askToRestore(MainWindow& window) {
    Document& document = window.game()->document();
    isSafe(document);
    const std::vector<Backup> backups = Backups(document.path()).list();
    auto* form = new Form(&window, Rescue::tr("Restore a backup"),
                          Rescue::tr("It opens as a new campaign. This one stays as it is."));
    QTreeWidget* table = listTable(Rescue::tr("Backups"),
                                   {Rescue::tr("Turn"), Rescue::tr("Written"), Rescue::tr("Kind")});
    const QStringList kinds{Rescue::tr("as the turn last stood"),
                            Rescue::tr("undone, and then played over"),
                            Rescue::tr("as an earlier Albilande left it")};
    for (const Backup& backup : backups)
        addRow(table, {backup.turn, QLocale().toString(backup.written, QLocale::ShortFormat),
                       kinds[static_cast<qsizetype>(backup.kind)]});
    fitColumns(table);
    table->setCurrentItem(table->topLevelItem(0));
    form->body()->addWidget(table, 1);
    form->addButton(Rescue::tr("Restore"),
                    [=, &window] {
                        emit window.game()->openRequested(
                            backups.at(static_cast<std::size_t>(table->currentIndex().row())).path);
                    })
        ->setEnabled(!backups.empty());
    form->resize(560, 460);
    form->open();
}

QString restoreBackup(const QString& backup) {
    const Campaign campaign = readCampaign(backup);
    const QString original = Backups::originalOf(backup);
    QString path =
        freePathBeside(original, Rescue::tr("(from turn %1)").arg(campaign.now().turn()));
    saveAsNew(campaign, picturesOf(backup, campaign), path);
    return path;
}

} // namespace albilande
