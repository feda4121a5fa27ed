#include "ui/window/missing_photos.h"

#include "core/say.h"
#include "publish/photos.h"
#include "ui/game.h"

#include <QDir>

namespace albilande {

void announceMissingPhotos(Game& game) {
    constexpr qsizetype kMostNamed = 3;
    const PictureFolder& pictures = game.document().pictures();
    PhotoTroubles troubles(game.campaign());
    for (const std::string& name : pictures.missingOf(game.campaign().notebook().photos()))
        troubles.add(name, Say::tr("is missing"));
    const QStringList all = troubles.lines();
    if (all.empty()) return;
    QStringList lines = all.mid(0, kMostNamed);
    if (all.size() > kMostNamed) lines << Game::tr("And %1 more.").arg(all.size() - kMostNamed);
    lines << Game::tr("If you moved the campaign, bring its photos to %1")
                 .arg(QDir::toNativeSeparators(pictures.path()));
    emit game.announced(lines.join('\n'));
}

} // namespace albilande
