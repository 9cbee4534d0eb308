#include "export/standalone.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "export/includes.hpp"
#include "export/solver_alone.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler.hpp"

namespace host {
namespace {

/// Writes headers of the SDK into one text, each once.
class SdkJoiner {
public:
    enum class Take : std::uint8_t { all, system_includes };

    void add(const fs::path& header, Take take = Take::all) {
        if (!added_.insert(header).second) return;
        const CppLines own = read_cpp_file(header);
        int conditions = has_include_guard(own) ? -1 : 0;
        for (const CppLine& line : own) {
            conditions += nesting_of(line);
            if (const auto other = find_included(line, header)) {
                add(other->path, take);
            } else if (line.directive() == "include" && conditions == 0) {
                includes_.insert(write_cpp({line}));
            } else if (take == Take::all && !is_pragma_once(line) &&
                       (write_cpp({line}) != "\n" ||
                        (!code_.empty() && write_cpp({code_.back()}) != "\n"))) {
                code_.push_back(line);
            }
        }
    }

    [[nodiscard]] CppLines lines() const {
        CppLines all = read_cpp(join({includes_.begin(), includes_.end()}, "") + '\n');
        all.insert(all.end(), code_.begin(), code_.end());
        return all;
    }

private:
    std::set<std::string> added_;
    std::set<std::string> includes_;
    CppLines code_;
};

/// A small reader and writer. Code that is kept although unused may need the generators' helpers
/// too.
CppLines sdk_for_solver(const Paths& included, Unused unused) {
    SdkJoiner joiner;
    joiner.add(sdk_header("tasks/standalone/solver.hpp"));
    if (unused == Unused::dropped) {
        joiner.add(sdk_header("tasks/standalone/text.hpp"));
    } else {
        for (const auto* name : {"tasks/random.hpp", "tasks/picture.hpp"}) {
            joiner.add(sdk_header(name));
        }
        for (const fs::path& header : included) {
            if (header.parent_path().filename() == "gen") joiner.add(header);
        }
    }
    // The plugin may count on what the SDK includes.
    for (const fs::path& header : included) joiner.add(header, SdkJoiner::Take::system_includes);
    return joiner.lines();
}

std::string first_error_in(const std::string& complaint) {
    for (const std::string_view line : split(complaint, '\n')) {
        for (const std::string_view mark : {"error: ", "undefined reference"}) {
            const std::size_t at = line.find(mark);
            if (at != std::string::npos) return shorten(line.substr(at), 300);
        }
    }
    return shorten(complaint, 300);
}

Compiled build_exported(const std::string& text, const Workspace& workspace) {
    const Words line = with_program_found({"g++", "-std=c++20", "-O2", "-pipe", "exported.cpp",
                                           "-o", format("{}/main", output_folder)},
                                          *languages().named("c++"));
    const auto write_source = [&](const fs::path& folder, Words& /*dependencies*/) {
        create_file(folder / "exported.cpp", text, Durability::none);
        return Words(line);
    };
    Cache cache(user_cache_folder());
    WorkerExecutor executor(workspace);
    return compile(
        {.key = join(line, " ") + '\n' + text, .dependencies = {line[0]}, .prepare = write_source},
        executor, workspace, cache);
}

}  // namespace

std::string Standalone::program(std::string_view role, const CppLines& sdk,
                                const CppLines& own) const {
    return format(
        "{} {} of {}. Build it with g++ -std=c++20 -O2.\n"
        "// Input and output come first, and the plugin's own code follows them.\n\n{}{}",
        export_banner, role, problem_.id, write_cpp(sdk), write_cpp(own));
}

ExportedSolver Standalone::solver(const std::string& name, const Io& io,
                                  const Workspace& workspace) const {
    const auto& all = problem_.solutions;
    const ChosenSolver chosen{
        static_cast<std::size_t>(std::ranges::find(all, name, &Solution::name) - all.begin()),
        static_cast<std::size_t>(std::ranges::count_if(all, is_plugin, &Solution::program)),
        io.input_file.empty() ? ""
                              : format("    tasks::use_files({}, {});\n", in_quotes(io.input_file),
                                       in_quotes(io.output_file)),
        problem_.judging.interactor.has_value()};
    std::string complaint;
    // Only a compiler can tell whether something was needed after all.
    for (const Unused unused : {Unused::dropped, Unused::kept}) {
        std::string text =
            program("the solver " + in_quotes(name), sdk_for_solver(units_.sdk_headers, unused),
                    solver_alone(units_.lines, chosen, unused));
        const Compiled compiled = build_exported(text, workspace);
        if (!compiled.complaint) return {std::move(text), {.words = {compiled.output / "main"}}};
        complaint = *compiled.complaint;
    }
    throw Error(
        "{} does not build as one file ({}); if two of its files use a name for different things, "
        "change one",
        problem_.id, first_error_in(complaint));
}

std::string Standalone::validator(std::string_view role, std::string_view function) const {
    SdkJoiner joiner;
    for (const fs::path& header : units_.sdk_headers) joiner.add(header);
    joiner.add(sdk_header("tasks/standalone/kattis.hpp"));
    return program(role, joiner.lines(), units_.lines) +
           format(
               "\nint main(int count, char** arguments) {{\n    return "
               "tasks::standalone::{}(count, arguments);\n}}\n",
               function);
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
