#pragma once

#include "maker/draft_problems.h"

#include <QListWidget>
#include <functional>

namespace albilande {

/// What is amiss in a draft. Each line leads to where it is mended.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(const std::function<void(const DraftProblem&)>& lead);

    void setProblems(std::vector<DraftProblem> problems);

private:
    std::vector<DraftProblem> m_problems;
};

} // namespace albilande
