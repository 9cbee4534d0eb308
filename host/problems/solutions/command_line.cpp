#include "problems/solutions/command_line.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/text.hpp"
#include "model/program.hpp"
#include "toolchain/languages.hpp"

namespace host {
namespace {

/// The folders from `top` down to `current` are real ones in the scratch folder. All else is links.
class Mirror {
public:
    Mirror(fs::path top, fs::path current) : top_(std::move(top)), current_(std::move(current)) {}

    void add(const fs::path& path) {
        fs::path place = current_;
        for (const auto& part : path) {
            if (part == "." || part.empty()) continue;
            place = part == ".." ? place.parent_path() : place / part;
            if (!is_within(current_, place)) return link(place);
        }
        link_all_in(place);
    }

    std::map<std::string, std::string> links;

private:
    void link(const fs::path& target) { links[target.lexically_relative(top_)] = target; }

    void link_all_in(const fs::path& folder) {
        std::error_code unlisted;
        for (const auto& entry : fs::directory_iterator(folder, unlisted)) {
            if (is_within(current_, entry)) {
                link_all_in(entry);
            } else {
                link(entry);
            }
        }
    }

    fs::path top_;
    fs::path current_;
};

/// Gives the command links by which each of the relative `paths` leads, from its scratch folder, to
/// where it leads from `current_folder`. So no word has to change, and none is mistaken for a path.
void link_paths(const Words& paths, const fs::path& current_folder, CommandLine& command) {
    if (paths.empty()) return;
    fs::path top = current_folder;
    for (const auto& path : paths) {
        fs::path reached = current_folder;
        for (const auto& part : fs::path(path).lexically_normal()) {
            if (part == "..") reached = reached.parent_path();
        }
        if (is_within(top, reached)) top = reached;
    }
    Mirror mirror(top, current_folder);
    for (const auto& path : paths) mirror.add(path);
    std::vector<Link> links;
    links.reserve(mirror.links.size());
    for (const auto& [name, target] : mirror.links) links.push_back({name, target});
    command.links = std::make_shared<const std::vector<Link>>(std::move(links));
    if (top != current_folder) command.working_folder = current_folder.lexically_relative(top);
}

/// The kernel's own errors for these are obscure, and would come once for each case.
void require_startable(const std::string& word, const fs::path& path) {
    const std::string start = read_start(path, 256);
    if (start.starts_with("#!")) {
        const auto line = start.substr(2, start.find('\n') - 2);
        const auto from = std::min(line.find_first_not_of(" \t"), line.size());
        const auto interpreter = line.substr(from, line.find_first_of(" \t", from) - from);
        if (line.ends_with('\r')) {
            throw Error("cannot run {}: its #! line ends in CRLF; save it with LF line ends", word);
        }
        if (is_executable(interpreter)) return;
        throw Error("cannot run {}: its interpreter, {}, is not there", word, interpreter);
    }
    if (fs::is_empty(path)) throw Error("cannot run {}: the file is empty", word);
    if (!start.empty() && start.find('\0') == std::string::npos) {
        throw Error("cannot run {}: it has no #! line; add one, or name its interpreter first",
                    word);
    }
}

std::string locate_program(const std::string& word) {
    const auto path = is_executable(word) ? fs::absolute(word) : find_on_path(word);
    if (path) {
        require_startable(word, *path);
        return *path;
    }
    if (is_file(word)) {
        throw Error(
            "cannot run {}: it is not executable; give a source file to --solution, or name its "
            "interpreter first",
            word);
    }
    if (is_folder(word)) {
        throw Error("cannot run {}: it is a folder", word);
    }
    throw Error("cannot run {}: there is no such program{}", word, hint_at_similar(word));
}

bool looks_like_script(const std::string& word) {
    constexpr std::array endings{".py", ".js", ".rb", ".pl", ".sh", ".jar", ".java"};
    return shell_quote(word) == word && word.find_first_of("=:") == std::string::npos &&
           !word.starts_with('-') && std::ranges::count(endings, fs::path(word).extension()) > 0;
}

/// The word that names the script of an interpreter, if there is one.
std::string* find_script(Words& words) {
    constexpr std::array<std::string_view, 11> interpreters{
        "python", "pypy", "sh", "bash", "dash", "zsh", "node", "perl", "ruby", "php", "lua"};
    std::string name = fs::path(words[0]).filename();
    name.erase(name.find_last_not_of("0123456789.") + 1);
    if (std::ranges::count(interpreters, name) == 0) return nullptr;
    const auto is_option = [](const std::string& word) { return word.starts_with('-'); };
    const auto first = std::find_if_not(words.begin() + 1, words.end(), is_option);
    return first != words.end() && is_file(*first) ? &*first : nullptr;
}

void link_words(CommandLine& parsed, const std::string& command, const Io& io) {
    Words relative;
    for (const auto& word : parsed.words) {
        if (word == io.input_file || word == io.output_file) continue;
        if (std::error_code unknown; fs::exists(word, unknown)) {
            if (!word.starts_with('/')) relative.push_back(word);
        } else if (looks_like_script(word)) {
            // Its interpreter would only exit with a code, and that would be taken for a verdict.
            throw Error("cannot run '{}': there is no file {}", command, word);
        }
    }
    link_paths(relative, fs::current_path(), parsed);
}

}  // namespace

CommandLine parse_command(const std::string& command, const Io& io) {
    CommandLine parsed{split_words(command)};
    parsed.words[0] = locate_program(parsed.words[0]);
    parsed.code.push_back({parsed.words[0]});
    // A script may look for its own files beside the path that it was started by.
    if (std::string* const script = find_script(parsed.words)) {
        *script = fs::absolute(*script);
        parsed.code.push_back({*script});
    }
    link_words(parsed, command, io);
    return parsed;
}

Code parse_command_or_source(const std::string& command, const Io& io) {
    const Words words = is_file(command) ? Words{command} : split_words(command);
    const fs::path first = words.front();
    const bool runs_by_itself = is_executable(first) && read_start(first, 2) == "#!";
    if (runs_by_itself || !is_file(first) || !languages().of_file(first)) {
        return parse_command(words.size() == 1 ? shell_quote(first.native()) : command, io);
    }
    Source source{fs::absolute(first), {{words.begin() + 1, words.end()}}};
    link_words(source.arguments, command, io);
    return source;
}

}  // namespace host
