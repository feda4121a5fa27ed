#include "ui/publish/publishing.h"

#include "publish/map_export.h"
#include "publish/pack.h"
#include "text/words.h"
#include "ui/publish/preview.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPointer>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>

namespace albilande {

namespace {

class Publishing {
    Q_DECLARE_TR_FUNCTIONS(Publishing)
};

/// A long job that gives lines of trouble, which are told after `done`.
void runThenTell(QWidget* parent, const QString& title,
                 std::function<QStringList(const Progress&)> work, std::function<void()> done) {
    const auto troubles = std::make_shared<QStringList>();
    runLongJob(
        parent->window(), title,
        [troubles, work = std::move(work)](const Progress& progress) {
            *troubles = work(progress);
        },
        [troubles, window = parent->window(), done = std::move(done)] {
            done();
            tellTroubles(window, Publishing::tr("Done, but please check"), *troubles);
        });
}

/// Writes the chosen file on another thread, and then says so.
PathUse writing(QWidget* parent, Game& game,
                const std::function<QStringList(const Publication&, const QString&)>& write) {
    return [parent, &game, write](const QString& path) {
        runThenTell(
            parent, Publishing::tr("Writing %1").arg(QFileInfo(path).fileName()),
            [=, publication = game.publication()](const Progress& progress) mutable {
                publication.progress = progress;
                return write(publication, path);
            },
            [game = QPointer<Game>(&game), path] {
                if (game)
                    emit game->announced(
                        Publishing::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
            });
    };
}

/// The dialog hands a list of pages to CUPS, which must then be sent them all.
bool serverPicksPages(const QPrinter& printer) {
    constexpr auto kCupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    return printer.printEngine()->property(kCupsOptions).toStringList().contains("page-ranges");
}

void askWhereToExport(QWidget* parent, Game& game, ExportRequest request,
                      const QStringList& formats,
                      const QString& title = Publishing::tr("Save as")) {
    request.replace = Replace::Anything; // the file dialog asks
    QString name = game.name() + ' ' + QString::fromUtf8(nameOf(request.what));
    if (request.battle) name += ' ' + QString::number(*request.battle);
    askToSave(parent, title, name, formats,
              writing(parent, game, [request](const Publication& publication, const QString& path) {
                  return exportTo(path, publication, request);
              }));
}

} // namespace

QComboBox* turnBox(const Game& game, int current) {
    QStringList dates;
    for (const TurnRecord& turn : game.campaign().annals().turns)
        dates
            << Words(game.scenario()).fill("%1. %2", static_cast<int>(dates.size()) + 1, turn.date);
    return choiceBox(dates, current - 1);
}

void askToExport(QWidget* parent, Game& game, Exported what) {
    if (what == Exported::Chronicle) {
        previewWar(parent, game);
        return;
    }
    if (what != Exported::Replay) {
        askWhereToExport(parent, game, {.what = what, .moment = game.moment()});
        return;
    }
    auto* form = new Form(parent, Publishing::tr("Publish the replay"));
    QComboBox* first = form->addField(Publishing::tr("From"), turnBox(game, 1));
    QComboBox* last =
        form->addField(Publishing::tr("To"), turnBox(game, game.campaign().now().turn()));
    form->addButton(Publishing::tr("Save as…"), [=, &game] {
        const auto [from, to] = std::minmax({first->currentIndex() + 1, last->currentIndex() + 1});
        askWhereToExport(parent, game, {.what = what, .turn = from, .lastTurn = to});
    });
    form->open();
}

void askWhereToExport(QWidget* parent, Game& game, const ExportRequest& request) {
    askWhereToExport(parent, game, request, formatsOf(request.what));
}

void askWhereToSaveChronicle(QWidget* parent, Game& game, const ChronicleOptions& options,
                             const QStringList& formats) {
    askWhereToExport(parent, game,
                     {.what = Exported::Chronicle,
                      .turn = options.turns.first,
                      .lastTurn = options.turns.last,
                      .dice = options.dice,
                      .cards = options.cards,
                      .armies = options.armies,
                      .plans = options.plans},
                     formats);
}

void askToPack(QWidget* parent, Game& game) {
    askToSave(parent, Publishing::tr("Pack the campaign"), game.name(), {"albilande-pack"},
              writing(parent, game, [](const Publication& publication, const QString& path) {
                  return pack(publication, path, Replace::Anything);
              }));
}

void unpackThen(QWidget* parent, const QString& pack, const QString& save,
                std::function<void()> done) {
    runThenTell(
        parent, Publishing::tr("Unpacking %1").arg(QFileInfo(pack).fileName()),
        [=](const Progress& progress) { return unpack(pack, save, progress); }, std::move(done));
}

void askToPrint(QWidget* parent, Game& game, const ExportRequest& request) {
    const auto printer = std::make_shared<QPrinter>();
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // With no printer, the system's dialog does not open at all.
    if (printer->outputFormat() == QPrinter::PdfFormat) {
        askWhereToExport(parent, game, request, {"pdf"},
                         Publishing::tr("There is no printer, so save a PDF"));
        return;
    }
#endif
    // A real printer knows its own paper.
    if (printer->outputFormat() == QPrinter::PdfFormat) printer->setPageSize(usualPaper());
    if (request.what == Exported::Briefing) printer->setDuplex(QPrinter::DuplexLongSide);
    auto* dialog = new QPrintDialog(printer.get(), parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, &game] {
        if (serverPicksPages(*printer)) printer->setPageRanges({});
        attempt(parent, Publishing::tr("Print"), [&] {
            Paper::printOn(*printer,
                           [&](Paper& paper) { print(paper, game.publication(), request); });
        });
    });
    dialog->open();
}

void copyMap(Game& game) {
    QGuiApplication::clipboard()->setImage(
        mapImage(*game.map(), sceneOf(game.scenario(), game.shown())));
    emit game.announced(Publishing::tr("The map is on the clipboard."));
}

} // namespace albilande
