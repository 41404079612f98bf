// What a flow does next. Storage answers later, so a step that reads or writes takes one of these.
#pragma once

#include <functional>

namespace wickdelve::app {

using Then = std::function<void()>;

}  // namespace wickdelve::app
