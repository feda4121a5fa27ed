#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

#include <QImage>
#include <QPainter>

namespace albilande {

/// Every picture is read by this: the right way up, in sRGB, on white, no larger than
/// `longestSide` and with none of its metadata. Throws Error.
QImage decodePicture(const QByteArray& file, int longestSide);

/// Throws Error if it cannot be decoded. Photos are many, so a JPEG or a HEIC is judged by its
/// structure alone.
void checkPicture(const QByteArray& file);

/// The same picture, with nothing that says where, when or by whom it was taken. A JPEG, PNG, WebP
/// or HEIC keeps its coded pixels; any other is written afresh. Throws Error.
QByteArray barePicture(const QByteArray& file);

/// Makes each of a scenario's pictures bare. One that cannot be decoded is emptied, since nobody
/// can tell what else it holds.
void removePictureMetadata(Json& scenario);

/// One of the pictures inside a scenario; null if it is missing, damaged or past the limit.
QImage pictureIn(const Scenario& scenario, const std::string& name, int longestSide = 4000);

/// These throw Error.
QByteArray jpegOf(const QImage& image);
QByteArray pngOf(const QImage& image);

/// As large as fits, in the middle of the box.
void paintFitted(QPainter& painter, const QRectF& box, const QImage& image);

} // namespace albilande
