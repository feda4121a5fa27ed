#pragma once

#include <QWidget>
#include <functional>

namespace albilande {

/// Called with the path chosen. If it throws, the player is told why.
using PathUse = std::function<void(const QString&)>;

/// `filter` is such as "Campaigns (*.albilande)". With no folder, it starts where the last ended.
void askToOpen(QWidget* parent, const QString& title, const QString& filter, PathUse use,
               const QString& folder = {});

void askForPictures(QWidget* parent, const QString& title,
                    std::function<void(const QStringList&)> use);

/// The path always ends in one of the formats, even if the name has a dot in it.
void askToSave(QWidget* parent, const QString& title, const QString& name,
               const QStringList& formats, PathUse use);

QString picturesFilter();

} // namespace albilande
