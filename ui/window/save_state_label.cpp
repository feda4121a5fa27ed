#include "ui/window/save_state_label.h"

namespace albilande {

SaveStateLabel::SaveStateLabel() {
    setTextFormat(Qt::PlainText);
    setFixedWidth(260);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setContentsMargins(0, 5, 18, 0);
}

void SaveStateLabel::showState(const QString& path, const SaveState& state) {
    if (path.isEmpty()) {
        clear();
        setToolTip({});
        return;
    }
    const bool failed = !state.failure.isEmpty();
    QString words = state.pending ? tr("Saving…") : tr("All changes saved");
    if (!state.backupFailure.isEmpty()) words = tr("Saved, but with no backup");
    setText(failed ? tr("NOT SAVED") : words);
    setToolTip("<p>" + (failed ? state.failure : path + ' ' + state.backupFailure).toHtmlEscaped());
    setForegroundRole(failed ? QPalette::Link : QPalette::PlaceholderText);
}

} // namespace albilande
