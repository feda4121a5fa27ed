#pragma once

#include "core/error.h"
#include "maker/draft_problems.h"
#include "maker/names.h"
#include "storage/scenario_reader.h"

#include <QObject>
#include <deque>

namespace albilande {

/// A draft with its undo, and the place in it that is picked out. Every view follows `changed`.
class Drafting : public QObject {
    Q_OBJECT

public:
    explicit Drafting(Json draft);

    const Json& json() const { return m_json; }
    /// As much as can be read of it.
    const Scenario& scenario() const { return *m_scenario; }
    /// The same, for another thread to keep.
    const std::shared_ptr<const Scenario>& snapshot() const { return m_scenario; }
    std::vector<DraftProblem> problems() const {
        return explainProblems(m_json, *m_scenario, m_problems);
    }
    /// Null while it has problems that stop play.
    std::shared_ptr<const Scenario> playable() const { return m_isPlayable ? m_scenario : nullptr; }

    /// One undo. If `change` throws Error, nothing changes and `refused` says why.
    bool edit(const std::function<void(Json&)>& change);
    /// As `edit`, for each key in a field. All that is typed there in a row is one undo.
    bool type(const QString& field, const std::function<void(Json&)>& change);
    bool canUndo() const { return !m_undos.empty(); }
    bool canRedo() const { return !m_redos.empty(); }
    void undo();
    void redo();

    std::optional<PlaceId> selected() const { return m_selected; }
    void select(std::optional<PlaceId> place);
    /// One that no place has.
    std::string newName();

signals:
    void changed();
    void selectionChanged();
    void refused(const QString& reason);

private:
    /// Merge patches in CBOR, since whole copies of a draft with a picture would fill the memory.
    using Changes = std::deque<std::vector<std::uint8_t>>;

    /// Adds to `waysBack` how to return.
    void become(Json draft, Changes& waysBack);
    void retrace(Changes& from, Changes& waysBack);

    void take(Inspection inspection);

    Json m_json;
    Changes m_undos;
    Changes m_redos;
    QString m_typedField; ///< where the latest change was typed, if it was
    std::shared_ptr<const Scenario> m_scenario;
    std::vector<std::string> m_problems; ///< as the reader gives them
    bool m_isPlayable = false;
    std::optional<PlaceId> m_selected;
    NameMaker m_names{1};
};

} // namespace albilande
