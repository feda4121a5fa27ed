#pragma once

#include "storage/workbook/package.h"

#include <QDate>

namespace albilande {

/// An .xlsx keeps dates, times and percentages as numbers. Only a cell's style tells them apart.
class XlsxStyles {
public:
    XlsxStyles() = default;
    explicit XlsxStyles(XmlPart xml);

    QString shown(double number, std::size_t style, QDate dayZero) const;

    enum class Look : std::uint8_t { Number, Percentage, Date, Time };

private:
    std::vector<Look> m_looks;
};

} // namespace albilande
