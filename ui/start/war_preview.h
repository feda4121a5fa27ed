#pragma once

#include "core/board.h"
#include "ui/start/own_map.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace albilande {

class MapPainter;

/// What some choices come to.
struct WarPreview {
    Json draft{};                               ///< null if nothing could be made
    std::shared_ptr<const Scenario> scenario{}; ///< as much as can be read of the draft
    std::shared_ptr<const MapPainter> map{};    ///< null unless it can be played
    Board board{};
    QString aim{};
    QString problem{};
    std::vector<std::pair<std::string, QString>> nameProperties{};
    std::vector<std::string> remarks{};
    bool isSettled = true; ///< or else a fairer one is on its way
};

/// Makes previews, on one thread at a time. It keeps the last map and the last fair sides, so a
/// change of name or colour redoes neither.
class WarWorkshop {
public:
    using Show = std::function<void(WarPreview)>;

    /// Shows one as soon as it can, and then the fair one if that was not it.
    void make(const WarChoices& choices, const std::stop_token& stop, const Show& show);

private:
    Json landFor(const WarChoices& choices);
    WarPreview previewOf(const WarChoices& choices, const Scenario* setOut) const;

    std::optional<std::pair<OwnMap, std::string>> m_ownMapRead; ///< with the period of its names
    OwnLand m_ownLand;
    std::optional<std::pair<LandRecipe, OwnMap>> m_made; ///< what the rest is for
    Json m_war;
    std::optional<Scenario> m_fair;
};

} // namespace albilande
