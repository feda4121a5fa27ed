#include "ui/widgets/popup.h"

namespace albilande {

void popUpUnder(QWidget* button, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

QString withoutShortcut(QString text) {
    return text.replace('&', "&&");
}

} // namespace albilande
