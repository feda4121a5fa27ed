#pragma once

#include <QWidget>
#include <functional>

namespace albilande {

void askForColour(QWidget* parent, const QColor& current, std::function<void(const QColor&)> use);

} // namespace albilande
