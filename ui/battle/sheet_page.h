#pragma once

#include "text/briefing.h"

#include <QWidget>

namespace albilande {

/// What one tab of the battle sheet shows.
class SheetPage : public QWidget {
public:
    /// `editable` is whether the battle waits for its result, with nothing else being asked.
    virtual void present(const std::shared_ptr<const Briefing>& briefing, bool editable) = 0;
};

} // namespace albilande
