// A run stays in the edition that it began in. Whatever opens a run's file asks here which pack to open it
// with, and from then on takes the pack from the run.
#pragma once

#include "run/recording.hpp"

namespace wickdelve::app {

/// `offered` as it is in the run's edition. It is `offered` itself for a run of another pack, and for a pack
/// that has been moved up and no longer loads in the run's edition.
std::shared_ptr<const Pack> pack_for_run(const std::shared_ptr<const Pack>& offered,
                                         const Recording& recording);

/// For a run's file or a link's recording. It is `offered` itself for what cannot be read.
std::shared_ptr<const Pack> pack_for_run(const std::shared_ptr<const Pack>& offered, std::string_view bytes);

/// `load_run`, with the pack that `pack_for_run` gives.
std::expected<Run, LoadFailure> load_in_its_edition(const std::shared_ptr<const Pack>& offered,
                                                    std::string_view bytes);

}  // namespace wickdelve::app
