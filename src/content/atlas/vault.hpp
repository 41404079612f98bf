// Reads the rows of text that a vault is drawn in.
#pragma once

#include "content/atlas/tables.hpp"

namespace wickdelve {

struct VaultFault {
    std::string place;  ///< a JSON pointer within the vault
    std::string message;
};

/// Fills `vault.cells`. A character means what the vault's legend says, or else what `shared` does. A space
/// that neither defines is outside the vault, as is the end of a short row.
std::vector<VaultFault> read_vault_rows(Vault& vault, const Legend& shared);

}  // namespace wickdelve
