#include "app/storage/run_editions.hpp"

#include "loading/load.hpp"

namespace wickdelve::app {

std::shared_ptr<const Pack> pack_for_run(const std::shared_ptr<const Pack>& offered,
                                         const Recording& recording) {
    const std::shared_ptr<const Pack> found = recording.origin.pack == offered->name
                                                  ? pack_in_edition(offered, recording.log.back().rules)
                                                  : nullptr;
    return found ? found : offered;
}

std::shared_ptr<const Pack> pack_for_run(const std::shared_ptr<const Pack>& offered, std::string_view bytes) {
    const auto recording = read_recording(bytes);
    return recording ? pack_for_run(offered, *recording) : offered;
}

std::expected<Run, LoadFailure> load_in_its_edition(const std::shared_ptr<const Pack>& offered,
                                                    std::string_view bytes) {
    return read_recording(bytes).and_then(
        [&](const Recording& recording) { return load_run(pack_for_run(offered, recording), bytes); });
}

}  // namespace wickdelve::app
