#pragma once

#include <QMenu>
#include <functional>

namespace albilande {

/// Shows a menu under a button, once `fill` has given it its items. It deletes itself.
void popUpUnder(QWidget* button, const std::function<void(QMenu&)>& fill);

/// For a menu or a tab, which would take an ampersand for the mark of a shortcut.
QString withoutShortcut(QString text);

} // namespace albilande
