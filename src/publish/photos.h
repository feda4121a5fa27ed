#pragma once

#include "document/picture_folder.h"

#include <QImage>

namespace albilande {

/// Reads a picture the right way up, no larger than `longestSide`, and with none of its metadata.
/// Throws FileError.
QImage readPicture(const QString& path, int longestSide);

/// Copies a picture into the folder, and gives its name there. Throws FileError.
std::string importPhoto(const PictureFolder& folder, const QString& path);

/// One that is missing or damaged keeps its place as a grey card.
QImage loadPhoto(const PictureFolder& folder, const std::string& name, int longestSide);

/// The whole photo, the right way up and with no metadata; empty if it is missing or damaged.
QByteArray bareCopyOf(const PictureFolder& folder, const std::string& name);

QByteArray jpegOf(const QImage& image);
QByteArray pngOf(const QImage& image);

} // namespace albilande
