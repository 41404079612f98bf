// The charts are tables with a bar in each row, so that a screen reader can read them too.
#include <fmt/format.h>

#include "cli/simulate_summary.hpp"
#include "content/wording.hpp"
#include "making/html.hpp"

namespace wickdelve::cli {
namespace {

using making::html_text;

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wickdelve: simulated runs</title>
<style>
body { background: #0c0c10; color: #dcd8d0; font: 15px/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 76em; padding: 0 1em }
h1, h2 { color: #ffe696 }
h2 { border-top: 1px solid #48423c; margin-top: 1.5em; padding-top: 1em }
.charts { align-items: start; display: grid; gap: 2em 3em; grid-template-columns: repeat(auto-fill, minmax(min(30em, 100%), 1fr)) }
table { border-spacing: 0; font-variant-numeric: tabular-nums; width: 100% }
caption { color: #b8aed0; font-weight: bold; padding-bottom: .4em; text-align: left }
th { font-weight: normal; padding-right: 1em; text-align: left; width: 9em }
td { padding-left: 1em; text-align: right; white-space: nowrap; width: 1% }
td.bar { min-width: 4em; padding: 0; width: auto }
td.bar div { background: #e0a040; height: .8em }
</style>
<h1>Simulated runs</h1>
<p>Bots played these runs, not people. Brackets hold 95% Wilson intervals.
Items and boons that come late go with winning only because the run got that far.</p>
)";

struct Bar {
    std::string label;
    double length = 0;
    std::string figure;
};

std::string report_text(std::string_view text) {
    return html_text(harmless(text));
}

template <class Row, class MakeBar>
std::string bar_chart(std::string_view caption, const std::vector<Row>& rows, MakeBar make_bar) {
    if (rows.empty()) {
        return {};
    }
    double longest = 1;
    for (const Row& row : rows) {
        longest = std::max(longest, make_bar(row).length);
    }
    std::string chart = fmt::format("<table><caption>{}</caption>\n", caption);
    for (const Row& row : rows) {
        const Bar bar = make_bar(row);
        chart += fmt::format("<tr><th scope=row>{}<td class=bar><div style=\"width:{:.1f}%\"></div><td>{}\n",
                             report_text(bar.label), 100 * bar.length / longest, bar.figure);
    }
    return chart + "</table>\n";
}

Bar share_bar(const std::string& label, Share share) {
    return {label, share.percent(), fmt::format("{} of {}, {}", share.count, share.of, share.text())};
}

std::string report_section(const Summary& summary) {
    const auto label = [](const FloorSummary& floor) { return fmt::format("Floor {}", floor.depth); };
    const auto shares = [&](std::string_view caption, Share FloorSummary::* share) {
        return bar_chart(caption, summary.floors,
                         [&](const FloorSummary& floor) { return share_bar(label(floor), floor.*share); });
    };
    const auto means = [&](std::string_view caption, double FloorSummary::* mean) {
        return bar_chart(caption, summary.floors, [&](const FloorSummary& floor) {
            return Bar{label(floor), floor.*mean, fmt::format("{:.0f}", floor.*mean)};
        });
    };
    const auto named = [](const NamedShare& each) { return share_bar(each.name, each.share); };

    std::string section =
        fmt::format("<h2>{}</h2>\n<p>Won {} of {}: {}. Sudden deaths: {}. Stuck: {}.</p>\n",
                    report_text(summary.title), summary.wins.count, counted(summary.wins.of, "run"),
                    summary.wins.text(), summary.sudden_deaths, summary.stuck.size());
    section += fmt::format("<p>{}</p>\n", report_text(verdict(summary)));
    for (const std::string& stuck : summary.stuck) {
        section += fmt::format("<p>Stuck with {}.</p>\n", report_text(stuck));
    }
    section += "<div class=charts>\n";
    section += shares("Runs that reached each floor", &FloorSummary::reached);
    section += shares("Deaths on each floor", &FloorSummary::deaths);
    section += means("Mean health on arrival", &FloorSummary::hp);
    section += means("Mean oil on arrival", &FloorSummary::oil);
    section += bar_chart("Killed by", summary.causes, [](const NamedShare& each) {
        constexpr std::string_view preamble = "killed by ";
        return share_bar(each.name.substr(each.name.starts_with(preamble) ? preamble.size() : 0), each.share);
    });
    section += bar_chart("Wins among runs with each boon", summary.boons, named);
    section += bar_chart("Wins among runs with each item", summary.items, named);
    return section + "</div>\n";
}

}  // namespace

std::string report_page(const std::vector<Summary>& summaries) {
    std::string page{report_head};
    for (const Summary& summary : summaries) {
        page += report_section(summary);
    }
    return page + "</html>\n";
}

}  // namespace wickdelve::cli
