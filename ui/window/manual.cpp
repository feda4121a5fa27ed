#include "ui/window/manual.h"

#include "ui/widgets/form.h"

#include <QFile>
#include <QListWidget>
#include <QTextBrowser>

namespace albilande {

void showManual(QWidget* parent) {
    auto* page = new QTextBrowser;
    page->setAccessibleName(Form::tr("Page"));
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(18);
    auto* contents = new QListWidget;
    contents->setAccessibleName(Form::tr("Contents"));
    contents->setFixedWidth(230);
    contents->setSpacing(3);
    const QStringList names{
        "playing.md",   "battles.md", "rules-area.md", "rules-point-to-point.md",
        "forecasts.md", "editor.md",  "files.md",      "command-line.md"};
    for (const QString& name : names) {
        QFile file(":/manual/" + name);
        if (file.open(QIODevice::ReadOnly))
            contents->addItem(QString::fromUtf8(file.readLine()).mid(2).trimmed());
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, page, [page, names](int row) {
        page->setSource(QUrl("qrc:/manual/" + names.value(row)));
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents,
                     [contents, names](const QUrl& url) {
                         const QSignalBlocker quiet(contents);
                         contents->setCurrentRow(static_cast<int>(names.indexOf(url.fileName())));
                     });
    contents->setCurrentRow(0);

    auto* form = new Form(parent, Form::tr("Manual"));
    form->body()->addLayout(rowOf({contents, page}), 1);
    form->setDismissal(Form::tr("Close"));
    form->resize(1040, 680);
    form->show();
}

} // namespace albilande
