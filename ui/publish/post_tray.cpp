#include "ui/publish/post_tray.h"

#include "publish/photos.h"
#include "ui/publish/picture_strip.h"
#include "ui/widgets/button.h"
#include "ui/widgets/long_job.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace albilande {

namespace {

QString folderForPost(const Game& game, TurnRange turns) {
    return QFileInfo(game.document().path()).absoluteFilePath() + ".blog/"
           + (turns.first == turns.last ? QString("turn-%1").arg(turns.first)
                                        : QString("turns-%1-%2").arg(turns.first).arg(turns.last));
}

} // namespace

PostTray::PostTray(Game& game)
    : Panel(columnOf({})),
      m_game(game),
      m_pictures(new PictureStrip),
      m_open(new Button(
          tr("Open the folder"),
          [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); },
          Button::Look::Quiet)) {
    auto* heading = new QWidget;
    m_news->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    heading->setLayout(rowOf({m_news, m_open}));
    layout()->addWidget(heading);
    layout()->addWidget(m_pictures);
    for (QWidget* each : std::initializer_list<QWidget*>{this, m_open, m_pictures}) each->hide();
    connect(m_pictures, &PictureStrip::copied, this, &PostTray::say);
    connect(&game, &Game::announced, this, &PostTray::say);
    connect(&game.document(), &Document::annotated, this, &PostTray::outdate);
}

void PostTray::say(const QString& news) {
    m_news->setText(news);
    show();
}

QString PostTray::newsOf(const BlogPost& post, PostForm form) {
    if (post.pictures.empty())
        return tr("The story is on the clipboard. Paste it into a new post.");
    if (form == PostForm::WithPictures)
        return tr("The story is on the clipboard, pictures and all. Paste it into a new post. If "
                  "your blog leaves a picture out, drag it from here, or click it to copy it.");
    return tr("The story is on the clipboard. Paste it into a new post, and then drag each picture "
              "from here to its line, or click it to copy it.");
}

void PostTray::copyPost(const ChronicleOptions& options, PostForm form) {
    const auto post = std::make_shared<BlogPost>();
    const auto thumbnails = std::make_shared<std::vector<QImage>>();
    const QString folder = folderForPost(m_game, options.turns);
    runLongJob(
        this, tr("Copying the story"),
        [=, publication = m_game.publication()](const Progress& progress) mutable {
            publication.progress = progress;
            *post = writeForBlog(folder, publication, options, form);
            for (const PostedPicture& picture : post->pictures)
                thumbnails->push_back(
                    readPicture(picture.path, 2 * PictureStrip::kThumbnail.width()));
        },
        [=, this] {
            auto* carried = new QMimeData;
            if (form != PostForm::BbCode) carried->setHtml(post->html);
            carried->setText(post->text);
            QGuiApplication::clipboard()->setMimeData(carried);
            m_folder = folder;
            m_pictures->setPictures(post->pictures, *thumbnails);
            m_pictures->setVisible(!post->pictures.empty());
            m_open->setVisible(!post->pictures.empty());
            say(newsOf(*post, form));
            tellTroubles(this, tr("Done, but please check"), post->troubles);
        });
}

void PostTray::copyTitle(const QString& title) {
    QGuiApplication::clipboard()->setText(title);
    say(tr("The title is on the clipboard: %1").arg(title));
}

void PostTray::outdate() {
    if (std::exchange(m_folder, {}).isEmpty()) return;
    m_pictures->hide();
    m_open->hide();
    say(tr("The story has changed since you copied it. Copy it again when it is ready."));
}

} // namespace albilande
