#pragma once

#include <QRegularExpression>
#include <gmock/gmock.h>
#include <stdexcept>
#include <string>

namespace albilande {

/// In place of ContainsRegex, which on Windows knows no classes, groups or alternatives.
inline auto hasPattern(const char* pattern) {
    const QRegularExpression expression(QString::fromUtf8(pattern));
    if (!expression.isValid()) throw std::invalid_argument(pattern);
    return testing::Truly([expression](const std::string& text) {
        return expression.match(QString::fromStdString(text)).hasMatch();
    });
}

} // namespace albilande
