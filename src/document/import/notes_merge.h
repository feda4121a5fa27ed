#pragma once

#include "storage/result_export.h"

namespace albilande {

/// What the player has said of rows and cells, by their keys: a battle's code, or a word below.
using ImportAnswers = std::map<std::string, std::string>;
inline constexpr auto kSkipRow = "skip";
inline constexpr auto kKeepRecord = "keep";
inline constexpr auto kKeepBoth = "both";
inline constexpr auto kTakeCell = "take";

/// Empty if there is none.
std::string answerTo(const std::string& key, const ImportAnswers& answers);

/// Where the sheet and the record differ over one of a battle's texts.
struct TextChange {
    Column column{};
    QString before{};
    QString sheet{};
    QString after{};
    std::string key{};    ///< empty if there is nothing to choose
    std::string answer{}; ///< the one in force
    bool isStale = false; ///< the record has been edited since the sheet had this
};

/// Decides what a sheet's cells do to the texts of a campaign's battles, so that no word that was
/// typed is lost unless the player says so, and the same cells do nothing a second time.
class NotesMerger {
public:
    NotesMerger(const Campaign& campaign, const ExportedCells& exported,
                const ImportAnswers& answers, bool replace);

    /// `field` counts through kTextColumns. None if the record has all that the cells say.
    /// `isNewer` says that the sheet was written from a later state of the campaign than this.
    std::optional<TextChange> merge(const std::string& code, std::size_t field, QStringList cells,
                                    bool isNewer) const;

private:
    /// What imports have done to one text.
    struct Imported {
        QString own;       ///< the end of it that they alone wrote
        QStringList texts; ///< as the last one left it, and any that was edited afterwards

        void add(const QString& before, const QString& after, const QString& gap);
    };

    Imported importedInto(const std::string& code, std::size_t field) const;

    const Campaign& m_campaign;
    const ExportedCells& m_exported;
    const ImportAnswers& m_answers;
    bool m_replace;
    std::map<std::pair<std::string, std::size_t>, Imported> m_imported;
};

} // namespace albilande
