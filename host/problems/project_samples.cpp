#include "problems/project_samples.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"

namespace host {
namespace {

std::vector<CaseText> read_sample_files(const Words& files, const PluginFile& plugin) {
    std::vector<CaseText> samples;
    for (const fs::path file : files) {
        const bool is_input = to_lower(file.extension().native()) == ".in";
        const fs::path wanted = fs::path(file).replace_extension(is_input ? ".out" : ".in");
        auto partner = std::ranges::find(files, wanted.native());
        if (partner == files.end()) {
            partner = std::ranges::find(files, to_lower(wanted.native()), to_lower);
        }
        if (partner == files.end()) {
            const bool is_misnamed =
                is_input && fs::exists(fs::path(file).replace_extension(".ans"));
            throw Error("{}: samples/{} has no {} beside it{}", plugin.name(),
                        file.filename().native(), wanted.filename().native(),
                        is_misnamed ? "; rename its .ans file" : "");
        }
        if (!is_input) continue;
        samples.push_back({normalised(read_file(file)), normalised(read_file(*partner))});
    }
    return samples;
}

}  // namespace

Words sample_files(const fs::path& project) {
    Words files;
    std::error_code unknown;
    if (!fs::is_directory(project / "samples", unknown)) return files;
    for (const auto& entry : fs::directory_iterator(project / "samples")) {
        const std::string name = to_lower(entry.path().filename().native());
        if (!name.starts_with('.') && (name.ends_with(".in") || name.ends_with(".out")) &&
            entry.is_regular_file(unknown)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, natural_less,
                      [](const std::string& file) { return file.substr(0, file.rfind('.')); });
    return files;
}

void add_project_samples(Problem& problem, const PluginFile& plugin) {
    const Words files = sample_files(plugin.folder);
    std::vector<CaseText> samples = read_sample_files(files, plugin);
    const auto from_files = std::ssize(samples);
    for (const Case* declared : problem.samples()) {
        const auto& text = std::get<CaseText>(declared->data);
        const auto is_the_same = [&](const CaseText& known) {
            return known.input == text.input && known.answer == text.answer;
        };
        if (std::none_of(samples.begin(), samples.begin() + from_files, is_the_same)) {
            samples.push_back(text);
        }
    }
    problem.cases.clear();
    for (CaseText& text : samples) {
        problem.cases.push_back({.name = format("sample {}", problem.cases.size() + 1),
                                 .data = std::move(text),
                                 .is_sample = true});
    }
    problem.secret_files = problem.secret_files + files;
    problem.secret_files.push_back(plugin.folder / "submissions");
    // The library is in the cache, and may hold samples too.
    if (const auto cache = user_cache_folder()) problem.secret_files.push_back(*cache);
}

}  // namespace host
