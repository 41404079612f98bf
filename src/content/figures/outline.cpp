#include "content/figures/outline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include <fmt/format.h>

namespace wickdelve {
namespace {

constexpr int steps_in_a_curve = 8;
constexpr double largest_coordinate = 1e6;

constexpr std::string_view path_commands = "mlhvcsqtaz";
constexpr std::array<std::size_t, path_commands.size()> argument_counts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
using PathArguments = std::array<double, 7>;

Vertex between(Vertex from, Vertex to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// The letters and numbers of path data, which need nothing between them: "M1.5.5-2" is M, 1.5, 0.5 and -2.
struct PathScanner {
    std::string_view text;
    std::size_t at = 0;

    bool has_more() {
        at = std::min(text.find_first_not_of(" ,\t\r\n", at), text.size());
        return at < text.size();
    }

    bool take(char wanted) {
        const bool is_next = at < text.size() && text[at] == wanted;
        at += is_next ? 1 : 0;
        return is_next;
    }

    double take_sign() { return !take('+') && take('-') ? -1 : 1; }

    /// Adds them to the end of `value`, and gives how many there were.
    int take_digits(double& value) {
        int count = 0;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++count) {
            value = value * 10 + (text[at++] - '0');
        }
        return count;
    }

    std::optional<double> take_number() {
        const std::size_t start = at;
        const double sign = take_sign();
        double digits = 0;
        const int whole = take_digits(digits);
        const int decimals = take('.') ? take_digits(digits) : 0;
        double exponent = 0;
        if (take('e') || take('E')) {
            const double exponent_sign = take_sign();
            take_digits(exponent);
            exponent *= exponent_sign;
        }
        const double size = digits * std::pow(10.0, exponent - decimals);
        if (whole + decimals > 0 && size <= largest_coordinate) {
            return sign * size;
        }
        at = start;
        return std::nullopt;
    }

    std::optional<double> take_flag() {
        return take('0') ? std::optional{0.0} : take('1') ? std::optional{1.0} : std::nullopt;
    }
};

struct PathPen {
    std::vector<Polygon> polygons;
    Vertex at;
    Vertex control;     ///< the last curve's last, which a smooth curve reflects
    char previous = 0;  ///< the last command, in lower case

    void line_to(Vertex end) {
        polygons.back().push_back(end);
        at = end;
    }

    void curve_to(Vertex first, Vertex second, Vertex end) {
        const Vertex start = at;
        for (int step = 1; step <= steps_in_a_curve; ++step) {
            const double share = static_cast<double>(step) / steps_in_a_curve;
            const Vertex middle = between(first, second, share);
            line_to(between(between(between(start, first, share), middle, share),
                            between(middle, between(second, end, share), share), share));
        }
        control = second;
    }

    void quadratic_to(Vertex corner, Vertex end) {
        curve_to(between(at, corner, 2.0 / 3), between(end, corner, 2.0 / 3), end);
        control = corner;
    }

    /// It works in the space where the ellipse is a circle of radius 1, around the middle of the chord.
    void arc_to(Vertex radii, double degrees, bool is_large, bool is_clockwise, Vertex end) {
        constexpr double pi = std::numbers::pi;
        constexpr double tiny = 1e-9;
        const double cosine = std::cos(degrees * pi / 180);
        const double sine = std::sin(degrees * pi / 180);
        const Vertex middle = between(at, end, 0.5);
        const Vertex half{at.x - middle.x, at.y - middle.y};
        if (std::min({radii.x, radii.y, std::hypot(half.x, half.y)}) > tiny) {
            const Vertex start{(cosine * half.x + sine * half.y) / radii.x,
                               (cosine * half.y - sine * half.x) / radii.y};
            const double reach = std::hypot(start.x, start.y);
            const double radius = std::max(reach, 1.0);  // an ellipse that is too small grows to fit
            const double offset =
                std::sqrt(radius * radius - reach * reach) / reach * (is_large == is_clockwise ? -1 : 1);
            const Vertex centre{offset * start.y, -offset * start.x};
            const double first = std::atan2(start.y - centre.y, start.x - centre.x);
            const double small = 2 * std::asin(reach / radius);
            const double sweep = (is_large ? 2 * pi - small : small) * (is_clockwise ? 1 : -1);
            const int steps = 1 + static_cast<int>(std::abs(sweep) * 2 * steps_in_a_curve / pi);
            for (int step = 1; step < steps; ++step) {
                const double angle = first + sweep * step / steps;
                const double x = (centre.x + radius * std::cos(angle)) * radii.x;
                const double y = (centre.y + radius * std::sin(angle)) * radii.y;
                line_to({middle.x + cosine * x - sine * y, middle.y + sine * x + cosine * y});
            }
        }
        line_to(end);
    }

    void draw(char command, bool is_relative, const PathArguments& given) {
        const Vertex origin = is_relative ? at : Vertex{};
        const auto point = [&](std::size_t index) {
            return Vertex{origin.x + given[index], origin.y + given[index + 1]};
        };
        const auto reflection = [&](std::string_view after) {
            return after.contains(previous) ? between(control, at, 2) : at;
        };
        switch (command) {
        case 'm':
            polygons.emplace_back();
            [[fallthrough]];
        case 'l':
            line_to(point(0));
            break;
        case 'h':
            line_to({origin.x + given[0], at.y});
            break;
        case 'v':
            line_to({at.x, origin.y + given[0]});
            break;
        case 'c':
            curve_to(point(0), point(2), point(4));
            break;
        case 's':
            curve_to(reflection("cs"), point(0), point(2));
            break;
        case 'q':
            quadratic_to(point(0), point(2));
            break;
        case 't':
            quadratic_to(reflection("qt"), point(0));
            break;
        case 'a':
            arc_to({std::abs(given[0]), std::abs(given[1])}, given[2], given[3] != 0, given[4] != 0,
                   point(5));
            break;
        default:
            line_to(polygons.back().front());
        }
        previous = command;
    }
};

}  // namespace

std::expected<std::vector<Polygon>, std::string> polygons_of(std::string_view outline) {
    if (outline.size() > max_outline_bytes) {
        return std::unexpected{fmt::format("it is past the limit of {} characters", max_outline_bytes)};
    }
    PathScanner scanner{outline};
    const auto lacks = [&](std::string_view wanted) {
        return std::unexpected{scanner.has_more()
                                   ? fmt::format("it needs {} at character {}", wanted, scanner.at + 1)
                                   : fmt::format("it ends where it needs {}", wanted)};
    };
    if (!scanner.has_more() || (outline[scanner.at] != 'M' && outline[scanner.at] != 'm')) {
        return std::unexpected{R"(it must begin with M, as the "d" of an SVG <path> does)"};
    }
    PathPen pen;
    bool is_relative = false;
    while (scanner.has_more()) {
        const char next = outline[scanner.at];
        char command = next >= 'A' && next <= 'Z' ? static_cast<char>(next - 'A' + 'a') : next;
        if (path_commands.contains(command)) {
            is_relative = command == next;
            ++scanner.at;
        } else if (pen.previous == 'z' || (command >= 'a' && command <= 'z')) {
            return lacks("one of the commands MLHVCSQTAZ");
        } else {
            command = pen.previous == 'm' ? 'l' : pen.previous;  // more numbers repeat the command
        }
        PathArguments given{};
        for (std::size_t index = 0; index < argument_counts[path_commands.find(command)]; ++index) {
            const bool is_flag = command == 'a' && (index == 3 || index == 4);
            scanner.has_more();
            const std::optional<double> number = is_flag ? scanner.take_flag() : scanner.take_number();
            if (!number) {
                return lacks(is_flag ? "0 or 1" : "a number of up to a million");
            }
            given[index] = *number;
        }
        pen.draw(command, is_relative, given);
    }
    return std::move(pen.polygons);
}

}  // namespace wickdelve
