#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QLabel>

namespace albilande {

/// Says whether the open campaign or draft is saved, and in its tip where, or why not.
class SaveStateLabel : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(SaveStateLabel)

public:
    SaveStateLabel();

    /// With no path, it is blank.
    void showState(const QString& path, const SaveState& state);
};

} // namespace albilande
