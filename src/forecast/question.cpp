#include "forecast/question.hpp"

#include "content/wording.hpp"
#include "forecast/risk_words.hpp"

namespace wickdelve {

std::optional<std::string> question_before(const View& view, const Command& command) {
    return avoidable_risk(view, command).transform([&](const Risk& risk) {
        return capitalised(risk_words(*view.pack, risk));
    });
}

}  // namespace wickdelve
