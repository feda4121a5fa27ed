#pragma once

#include "text/passage.h"
#include "text/prompt.h"

namespace albilande {

/// The facts and questions of armies on roads.
class RoadWords : Words {
    Q_DECLARE_TR_FUNCTIONS(RoadWords)

public:
    explicit RoadWords(const Words& words) : Words(words) {}

    Passage passage(const ArmyOrdered& fact) const;
    Passage passage(const MoveRolled& fact) const;
    Passage passage(const RunStopped& fact) const;
    Passage passage(const ArmyMoved& fact) const;
    Passage passage(const Scouted& fact) const;
    Passage passage(const RoleChosen& fact) const;
    Passage passage(const LossTaken& fact) const;
    Passage passage(const RetreatRolled& fact) const;
    Passage passage(const ArmyRetreated& fact) const;
    Passage passage(const ArmyCutOff& fact) const;
    Passage passage(const ArmyRecovered& fact) const;
    Passage passage(const PointGained& fact) const;
    Passage passage(const StartRaid& fact) const;
    Passage passage(const EditList& fact) const;
    Passage passage(const NamePlayers& fact) const;

    Prompt prompt(const Family& state, const Question& question) const;
    /// "1 loss of 2"
    static QString lossesOf(const Marker& marker);

private:
    Passage about(Passage::Weight weight, ArmyId army, QString headline, QString detail = {},
                  std::optional<Rolled> roll = {}) const;
    QString because(const std::optional<Reasoning>& why) const;
    Prompt armyPrompt(const Board& board, const Question& question) const;
    Prompt placePrompt(const Board& board, const Question& question) const;
};

} // namespace albilande
