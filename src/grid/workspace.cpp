#include "workspace.hpp"

namespace wickdelve::detail {

Workspace::Workspace() = default;
Workspace::Workspace(const Workspace& /*other*/) {}
Workspace::Workspace(Workspace&& other) noexcept = default;
Workspace& Workspace::operator=(Workspace&& other) noexcept = default;
Workspace::~Workspace() = default;

// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it does nothing
Workspace& Workspace::operator=(const Workspace& /*other*/) {
    return *this;
}

Workspace::Memory& Workspace::memory() {
    if (!memory_) {
        memory_ = std::make_unique<Memory>();
    }
    return *memory_;
}

}  // namespace wickdelve::detail
