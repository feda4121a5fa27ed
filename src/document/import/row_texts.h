#pragma once

#include "core/facts/battle_facts.h"
#include "document/import/known_names.h"
#include "document/import/result_row.h"
#include "storage/result_export.h"

namespace albilande {

/// The cells for each of kTextColumns.
using RowTexts = std::array<QStringList, kTextColumns.size()>;

/// Sorts a row's words into the texts of its battle's record. What has no place goes in the notes.
RowTexts textsOf(const ResultRow& row, const BattleReady& battle, std::optional<FactionId> winner,
                 const KnownNames& names);

} // namespace albilande
