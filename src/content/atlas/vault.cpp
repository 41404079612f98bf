#include "content/atlas/vault.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "content/field_names.hpp"
#include "content/problem.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t longest_vault_side = 64;

const Symbol* symbol_for(char32_t character, const Legend& own, const Legend& shared) {
    for (const Legend* legend : {&own, &shared}) {
        if (const auto found = legend->find(character); found != legend->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

/// A floor has one exit and one brazier, so only the vault that is meant for each may hold it.
void check_unique_part(const Vault& vault, Part part, Purpose holder, std::vector<VaultFault>& faults) {
    const auto count = std::ranges::count(vault.cells.cells(), part, &Symbol::part);
    if (vault.purpose == holder && count != 1) {
        faults.push_back({"/rows", fmt::format("every {} has exactly one {}, and this has {}",
                                               enum_name(holder), enum_name(part), count)});
    } else if (vault.purpose != holder && count != 0) {
        faults.push_back({"/rows", fmt::format("only a vault with the purpose \"{}\" may hold the {}",
                                               enum_name(holder), enum_name(part))});
    }
}

}  // namespace

std::vector<VaultFault> read_vault_rows(Vault& vault, const Legend& shared) {
    std::vector<std::u32string> rows;
    std::size_t width = 0;
    for (const std::string& row : vault.rows) {
        width = std::max(width, rows.emplace_back(utf8::utf8to32(utf8::replace_invalid(row))).size());
    }
    if (width == 0 || std::max(width, rows.size()) > longest_vault_side) {
        return {{"/rows", fmt::format("a vault is from 1 to {} cells on each side", longest_vault_side)}};
    }

    std::vector<VaultFault> faults;
    std::u32string unknown = U" ";
    vault.cells = {static_cast<int>(width), static_cast<int>(rows.size()), {.part = Part::outside}};
    for (Point at; const std::u32string& row : rows) {
        for (const char32_t character : row) {
            if (const Symbol* symbol = symbol_for(character, vault.legend, shared)) {
                vault.cells[at] = *symbol;
            } else if (!unknown.contains(character)) {
                unknown += character;
                const std::string shown = in_quotes(utf8::utf32to8(std::u32string(1, character)));
                faults.push_back({fmt::format("/rows/{}", at.y), shown + " is not in the legend"});
            }
            ++at.x;
        }
        at = {0, at.y + 1};
    }
    check_unique_part(vault, Part::exit, Purpose::arena, faults);
    check_unique_part(vault, Part::brazier, Purpose::shrine, faults);
    return faults;
}

}  // namespace wickdelve
