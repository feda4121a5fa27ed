#pragma once

#include "ui/widgets/form.h"
#include "ui/widgets/photo_grid.h"

class QLineEdit;

namespace albilande {

QLineEdit* captionField();

/// Shows the grid's chosen photo large, and steps through the rest.
void viewPhotos(PhotoGrid& grid, const std::function<PictureFolder()>& pictures,
                const std::function<void(const QString&)>& setCaption);

} // namespace albilande
