#include "export/standalone.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "export/abbreviations.hpp"
#include "export/includes.hpp"

namespace host {
namespace {

std::string main_that_calls(std::string_view parameters, std::string_view call) {
    return format("int main({}) {{ return tasks::standalone::{}; }}\n", parameters, call);
}

constexpr auto main_parameters = "int count, char** arguments";

std::string name_or_null(const std::string& file) {
    return file.empty() ? "nullptr" : in_quotes(file);
}

bool calls_reader_rest(const CppLines& lines) {
    const auto is_call = [](const CppToken& name, const CppToken& next) {
        return name.text == "rest" && next.text == "(";
    };
    return std::ranges::any_of(lines, [&](const CppLine& line) {
        return std::ranges::adjacent_find(line.tokens, is_call) != line.tokens.end();
    });
}

}  // namespace

std::string Standalone::program(std::string_view role, SdkUse use, std::string_view main,
                                Squeeze squeeze) const {
    Paths headers = units_.sdk_headers;
    headers.push_back(sdk_header(use == SdkUse::solvers_only ? "tasks/standalone/solver.hpp"
                                                             : "tasks/standalone/kattis.hpp"));
    CppLines own = units_.lines;
    own.emplace_back();
    std::ranges::move(read_cpp(main), std::back_inserter(own));
    const CppLines sdk = sdk_code(headers, own, use);
    return format(
        "{} {} of {}. Build it with g++ -std=c++20 -O2.\n"
        "// The SDK comes first, and the plugin's own code follows it.\n"
        "#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"\n"
        "{}#pragma GCC diagnostic pop\n{}",
        export_banner, role, problem_.id,
        write_cpp(squeeze == Squeeze::none ? sdk : abbreviated(sdk, own), Spacing::tight),
        write_cpp(own, squeeze == Squeeze::all ? Spacing::compact : Spacing::original));
}

std::string Standalone::solver(const std::string& name, const Io& io) const {
    const auto index =
        std::ranges::find(problem_.solutions, name, &Solution::name) - problem_.solutions.begin();
    const std::string main =
        main_that_calls("", format("solve({}, {}, {}, {})", index, name_or_null(io.input_file),
                                   name_or_null(io.output_file), calls_reader_rest(units_.lines)));
    std::string text;
    for (const Squeeze squeeze : {Squeeze::none, Squeeze::sdk, Squeeze::all}) {
        text = program("the solver " + in_quotes(name), SdkUse::solvers_only, main, squeeze);
        // A browser sends each line end of pasted text as two bytes.
        const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
        if (text.size() + lines < source_size_limit) return text;
    }
    throw Error(
        "{} does not fit in 64 KiB: even without comments and indentation, its own code takes {} "
        "of the {} bytes, and the SDK takes the rest",
        problem_.id, with_commas(write_cpp(units_.lines, Spacing::compact).size()),
        with_commas(text.size()));
}

std::string Standalone::input_validator() const {
    return program("the validator", SdkUse::any,
                   main_that_calls(main_parameters, "validate_input(count, arguments)"));
}

std::string Standalone::output_validator(bool is_scored) const {
    return program(problem_.judging.interactor ? "the interactor" : "the checker", SdkUse::any,
                   main_that_calls(main_parameters,
                                   format("validate_output(count, arguments, {})", is_scored)));
}

bool Standalone::may_give_credit() const {
    return std::ranges::any_of(units_.lines, [](const CppLine& line) {
        return std::ranges::any_of(line.tokens, [](const CppToken& token) {
            return is_listed(token.text, "Credit credit");
        });
    });
}

bool is_exported(const fs::path& file) {
    return read_start(file, export_banner.size()) == export_banner;
}

}  // namespace host
