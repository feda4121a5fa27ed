#pragma once

#include "maker/draft_problems.h"
#include "ui/editor/drafting.h"

#include <QWidget>

class QBoxLayout;

// What the editor's pages have in common.

namespace albilande {

/// A page that can show the very spot at which a problem is mended.
class ProblemSite {
public:
    virtual ~ProblemSite() = default;
    virtual void leadTo(const DraftProblem& problem) = 0;
};

/// Calls `show` now, and after each change. A view that is out of sight catches up when it is
/// next shown, so a change costs only what can be seen.
void follow(Drafting& drafting, QWidget* view, std::function<void()> show);

/// A page's margins.
QBoxLayout* padded(QBoxLayout* layout);

} // namespace albilande
