#include "ui/widgets/file_dialogs.h"

#include "document/campaign_folder.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace albilande {

namespace {

/// The setting that keeps the last folder. Photos come from elsewhere than campaigns go.
constexpr auto kFolder = "folder";
constexpr auto kPicturesFolder = "pictures_folder";

QString lastFolder(const char* setting = kFolder) {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return settings().value(setting, usual).toString();
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& folder) {
    auto* dialog = new QFileDialog(parent->window(), title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void usePath(QWidget* parent, const QString& title, const QString& path, const PathUse& use,
             const char* setting = kFolder) {
    settings().setValue(setting, QFileInfo(path).absolutePath());
    attempt(parent->window(), title, [&] { use(path); });
}

/// "PDF", or "Albilande pack"
QString nameOfFormat(QString format) {
    return format.size() > 6 ? Words::capitalised(format.replace('-', ' ')) : format.toUpper();
}

void chooseFiles(QFileDialog* dialog, QFileDialog::FileMode mode, const QString& filter) {
    dialog->setFileMode(mode);
    dialog->setNameFilters({filter, Form::tr("All files (*)")});
    dialog->open();
}

} // namespace

void askToOpen(QWidget* parent, const QString& title, const QString& filter, PathUse use,
               const QString& folder) {
    QFileDialog* dialog = fileDialog(parent, title, folder.isEmpty() ? lastFolder() : folder);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=, use = std::move(use)](const QString& path) { usePath(parent, title, path, use); });
    chooseFiles(dialog, QFileDialog::ExistingFile, filter);
}

void askForPictures(QWidget* parent, const QString& title,
                    std::function<void(const QStringList&)> use) {
    QFileDialog* dialog = fileDialog(parent, title, lastFolder(kPicturesFolder));
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [=, use = std::move(use)](const QStringList& paths) {
                         usePath(
                             parent, title, paths.value(0), [&](const QString&) { use(paths); },
                             kPicturesFolder);
                     });
    chooseFiles(dialog, QFileDialog::ExistingFiles, picturesFilter());
}

void askToSave(QWidget* parent, const QString& title, const QString& name,
               const QStringList& formats, PathUse use) {
    QFileDialog* dialog = fileDialog(parent, title, lastFolder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const QString& format : formats)
        filters << QString("%1 (*.%2)").arg(nameOfFormat(format), format);
    dialog->setNameFilters(filters);
    dialog->selectFile(fileNameFor(name) + '.' + formats.front());
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=, use = std::move(use)](const QString& typed) {
            if (formats.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive)) {
                usePath(parent, title, typed, use);
                return;
            }
            const QString path =
                typed + '.'
                + formats.value(filters.indexOf(dialog->selectedNameFilter()), formats.front());
            if (!QFileInfo::exists(path)) {
                usePath(parent, title, path, use);
                return;
            }
            // The file dialog asked about another name than this one.
            auto* form = new Form(
                parent, title, Form::tr("%1 already exists.").arg(QDir::toNativeSeparators(path)));
            form->addButton(Form::tr("Replace it"), [=] { use(path); })->setDefault(false);
            form->open();
        });
    dialog->open();
}

QString picturesFilter() {
    // Phones name their files in capitals, and some systems' dialogs mind the difference.
    const QString patterns = "*.jpg *.jpeg *.png *.gif *.bmp *.webp *.tif *.tiff *.heic *.heif";
    return Form::tr("Pictures (%1)").arg(patterns + ' ' + patterns.toUpper());
}

} // namespace albilande
