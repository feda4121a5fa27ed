#include "ui/widgets/colour_dialog.h"

#include <QColorDialog>

namespace albilande {

void askForColour(QWidget* parent, const QColor& current, std::function<void(const QColor&)> use) {
    auto* dialog = new QColorDialog(current, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QColorDialog::colorSelected, parent, std::move(use));
    dialog->open();
}

} // namespace albilande
