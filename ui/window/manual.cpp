#include "ui/window/manual.h"

#include "render/fonts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace albilande {

namespace {

/// What a link calls a heading, as on the web: "Settling by dice" is #settling-by-dice.
QString anchorOf(const QString& heading) {
    static const QRegularExpression kPunctuation(R"([^\w -])");
    return heading.toLower().remove(kPunctuation).replace(' ', '-');
}

/// Markdown has no say in how its headings, pictures, examples and tables look.
void dress(QTextDocument& page) {
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.text() == QChar(QChar::ObjectReplacementCharacter)) {
            QTextCursor picture(block);
            picture.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            QTextImageFormat format = picture.charFormat().toImageFormat();
            const QImage whole(":/manual/" + format.name());
            if (whole.isNull()) continue; // dressed already, before a link within the page
            format.setName("small/" + format.name());
            page.addResource(QTextDocument::ImageResource, page.baseUrl().resolved(format.name()),
                             whole.scaledToWidth(680, Qt::SmoothTransformation));
            picture.setCharFormat(format);
        }
        if (block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            QTextBlockFormat example;
            example.setBackground(Theme::current().bar);
            example.setLeftMargin(16);
            QTextCursor(block).mergeBlockFormat(example);
        }
        if (block.blockFormat().headingLevel() == 0) continue;
        QTextCursor heading(block);
        QTextBlockFormat spacing;
        spacing.setTopMargin(block == page.begin() ? 0 : 18);
        heading.mergeBlockFormat(spacing);
        heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat lettering;
        lettering.setFont(headingFont(block == page.begin() ? 30 : 22));
        lettering.setAnchor(true);
        lettering.setAnchorNames({anchorOf(block.text())});
        heading.setCharFormat(lettering);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Theme::current().rule);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
}

} // namespace

void showManual(QWidget* parent) {
    auto* page = new QTextBrowser;
    page->setAccessibleName(Form::tr("Page"));
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(18);
    auto* contents = new QListWidget;
    contents->setAccessibleName(Form::tr("Contents"));
    contents->setFixedWidth(230);
    contents->setSpacing(3);
    QStringList names;
    for (const QString name :
         {"first-turn.md", "playing.md", "battles.md", "publishing.md", "scenarios.md",
          "by-hand.md", "your-own-war.md", "writing-rules.md", "installing.md", "missions.md",
          "import.md", "forecasts.md", "story.md", "rulebooks.md", "scenario-files.md", "files.md",
          "command-line.md"}) {
        QFile file(":/manual/" + name);
        if (!file.open(QIODevice::ReadOnly)) continue;
        names << name;
        contents->addItem(QString::fromUtf8(file.readLine()).mid(2).trimmed());
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, page, [page, names](int row) {
        page->setSource(QUrl("qrc:/manual/" + names.value(row)));
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents,
                     [page, contents, names](const QUrl& url) {
                         dress(*page->document());
                         page->scrollToAnchor(url.fragment());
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

void showAbout(QWidget* parent) {
    tell(parent, "Albilande " ALBILANDE_VERSION,
         Form::tr("A campaign manager for solo wargamers, under the MIT licence.\n\nIts rules "
                  "follow “Rules of campaign” on the WRONGHAMMER blog, and “Campaign System for "
                  "Craftees” at chuckgame.blogspot.com. The maps and cards are its own. The "
                  "lettering is Vollkorn, under the SIL Open Font Licence.\n\nIt uses Qt (© The "
                  "Qt Company and others), GEOS, libheif, libde265 and libcsv under the GNU "
                  "Lesser General Public License."));
}

} // namespace albilande
