#pragma once

#include "publish/chronicle_pages.h"
#include "ui/game.h"
#include "ui/widgets/parts.h"

namespace albilande {

class Button;
class PictureStrip;

/// Copies a post, and then holds what is still needed of it. It is hidden until it has news.
class PostTray : public Panel {
    Q_DECLARE_TR_FUNCTIONS(PostTray)

public:
    explicit PostTray(Game& game);

    void copyPost(const ChronicleOptions& options, PostForm form);
    void copyTitle(const QString& title);
    /// The story is no longer as it was copied.
    void outdate();

private:
    void say(const QString& news);
    static QString newsOf(const BlogPost& post, PostForm form);

    Game& m_game;
    QLabel* m_news = plainLabel();
    PictureStrip* m_pictures;
    Button* m_open;
    QString m_folder; ///< empty unless the last copy is up to date
};

} // namespace albilande
