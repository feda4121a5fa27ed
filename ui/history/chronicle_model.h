#pragma once

#include "text/log_line.h"
#include "text/subject.h"
#include "ui/game.h"

#include <QAbstractListModel>

namespace albilande {

struct ChronicleFilter {
    std::vector<Subject> subjects{}; ///< empty for all
    QString search{};
    std::optional<PlaceId> place{};
};

/// The facts that pass a filter, newest first under each turn's heading. They are put into words
/// only as they are shown.
class ChronicleModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        const Entry* entry = nullptr;
        bool journal = false; ///< the player's entry for its turn
    };

    explicit ChronicleModel(const Game& game);

    void rebuild(const ChronicleFilter& filter);
    const Row& row(int index) const { return m_rows[static_cast<std::size_t>(index)]; }
    LogLine logLineAt(int index) const { return logLineOf(row(index)); }
    /// The first row that is not later than a moment; -1 if there is none.
    int rowAt(std::size_t moment) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    LogLine logLineOf(const Row& row) const;
    bool passes(const Row& row, const ChronicleFilter& filter) const;
    BattleNotes notesOn(const Fact& fact) const;

    const Game& m_game;
    std::vector<Row> m_rows;
    /// The words of each entry that a search has read, since the next key reads them again.
    mutable std::vector<QString> m_searched;
};

} // namespace albilande
