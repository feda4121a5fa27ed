#pragma once

class QWidget;

namespace albilande {

/// The pages under docs, in a window of their own.
void showManual(QWidget* parent);
/// The version, the credits and the licences.
void showAbout(QWidget* parent);

} // namespace albilande
