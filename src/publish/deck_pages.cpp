#include "publish/deck_pages.h"

#include "core/error.h"
#include "core/say.h"
#include "render/card_face.h"

#include <cstdlib>

namespace albilande {

void printDeck(Paper& paper, const Scenario& scenario) {
    constexpr std::size_t kAcross = 3;
    constexpr double kWidth = 63 / 25.4 * 96;
    if (scenario.cards.empty()) throw Error(Say::tr("this campaign has no cards"));
    QRectF page;
    for (std::size_t printed = 0; const CardId card : scenario.cards.ids()) {
        if (scenario[card].retired) continue;
        const std::size_t slot = printed++ % (kAcross * kAcross);
        if (slot == 0) page = paper.newPage();
        const QSizeF size =
            QSizeF(kWidth, kWidth / kCardShape)
                .scaled(QSizeF(kWidth, kWidth / kCardShape).boundedTo(page.size() / kAcross),
                        Qt::KeepAspectRatio);
        const auto [row, column] = std::div(static_cast<int>(slot), static_cast<int>(kAcross));
        const QPointF corner =
            page.center() + QPointF((column - 1.5) * size.width(), (row - 1.5) * size.height());
        paintCard(paper.painter(), {corner, size}, scenario, card);
    }
}

} // namespace albilande
