#pragma once

#include "core/say.h"

#include <QFileDevice>

namespace albilande {

/// For a device that has not taken all that it was given. Qt sets no error for a short write.
inline std::string whyNotWritten(const QIODevice& device) {
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    return file && file->error() == QFileDevice::NoError
               ? Say::tr("could not be written: the disk is full")
               : Say::tr("could not be written: %1", device.errorString());
}

} // namespace albilande
