#include "workspace.hpp"

namespace wickdelve::detail {

Workspace::Workspace() = default;
Workspace::Workspace(const Workspace& /*other*/) {}
Workspace::Workspace(Workspace&& other) noexcept = default;
Workspace& Workspace::operator=(Workspace&& other) noexcept = default;
Workspace::~Workspace() = default;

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
