#pragma once

#include "document/result_import.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace albilande {

/// The lines of an import's preview: one for each row, and one for each text that it changes.
class ImportLines : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(ImportLines)

public:
    enum Part : std::uint8_t { Number, What, Before, After, Answer };
    enum class Filter : std::uint8_t { All, Changes, Problems };

    struct Line {
        const RowPlan* row = nullptr;
        const TextChange* change = nullptr;

        /// The whole of it.
        QString text(Part part) const;
        /// How many characters Before and After begin with alike.
        qsizetype sharedStart() const;
        /// What can be asked of it, each with a name for screen readers.
        std::vector<std::pair<QString, RowPlan::Doubt>> doubts() const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setPlan(std::shared_ptr<const ImportPlan> plan, Filter filter);
    const Line& line(int index) const { return m_lines[static_cast<std::size_t>(index)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const ImportPlan> m_plan;
    std::vector<Line> m_lines;
};

} // namespace albilande
