#include "toolchain/folder_program.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "toolchain/imports.hpp"
#include "toolchain/reserved_names.hpp"
#include "toolchain/source_text.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

/// `import random` is no sign that a classmate's random.py is meant.
Paths own_imports(const fs::path& file, const Language& language, const fs::path& root) {
    Paths imports = imports_of(file, language, root);
    std::erase_if(imports, [&](const fs::path& each) {
        return language.name != "pascal" && each.parent_path() == root &&
               is_standard_name(language, each.stem());
    });
    return imports;
}

/// The names by which files that are compiled together reach each other.
struct Symbols {
    std::set<std::string> defined;
    std::set<std::string> wanted;
};

/// In C a file declares what it takes from another, with a prototype or with `extern`.
Symbols c_symbols(const Tokens& tokens) {
    Symbols symbols;
    std::string function;
    int depth = 0;
    bool is_extern = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view token = tokens[at];
        const std::string_view next = token_at(tokens, at + 1);
        if (depth == 0 && is_word(token) && next == "(") {
            function = token;
        } else if (depth == 0 && is_word(token) && next.find_first_of("=[,;") == 0) {
            (is_extern ? symbols.wanted : symbols.defined).emplace(token);
        } else if (depth == 0 && !function.empty() && (token == "{" || token == ";")) {
            (token == ";" ? symbols.wanted : symbols.defined).insert(std::exchange(function, ""));
        }
        is_extern = token != ";" && (is_extern || token == "extern");
        depth += token == "{" || token == "(" ? 1 : token == "}" || token == ")" ? -1 : 0;
    }
    return symbols;
}

/// For Go, Kotlin and Java, where a keyword starts a definition.
Symbols keyword_symbols(const Tokens& tokens) {
    const Words defining{"class", "const", "enum", "fun", "func", "interface", "object", "type"};
    Symbols symbols;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view before = token_at(tokens, at - 1);
        if (!is_word(tokens[at]) || before == "." || before == "package") continue;
        const bool is_defined = std::ranges::count(defining, before) > 0;
        (is_defined ? symbols.defined : symbols.wanted).emplace(tokens[at]);
    }
    return symbols;
}

Symbols symbols_of(const fs::path& file, const Language& language) {
    if (language.main.empty() || language.name == "rust") return {};
    const std::string text = read_file(file);
    const bool is_c = language.name == "c" || language.name == "c++";
    Symbols symbols = is_c ? c_symbols(tokens_of(text)) : keyword_symbols(tokens_of(text));
    std::erase_if(symbols.wanted, [&](const std::string& name) {
        return symbols.defined.contains(name) || is_standard_name(language, name);
    });
    return symbols;
}

/// The files that a main source is known to need.
class Reach {
public:
    explicit Reach(const fs::path& main)
        : language_(*languages().of_file(main)), root_(main.parent_path()) {
        add(main);
    }

    [[nodiscard]] bool has(const fs::path& file) const { return files_.contains(file); }

    [[nodiscard]] const std::set<fs::path>& files() const { return files_; }

    /// Whether it shares a header with those files, or defines what they use.
    [[nodiscard]] bool is_tied_to(const fs::path& file) const {
        if (language_.main.empty() || languages().of_file(file) != &language_) return false;
        const auto is_shared = [&](const fs::path& each) {
            return has(each) && !languages().of_file(each);
        };
        const auto is_wanted = [&](const std::string& name) { return wanted_.contains(name); };
        return std::ranges::any_of(imports_of(file, language_, root_), is_shared) ||
               std::ranges::any_of(symbols_of(file, language_).defined, is_wanted);
    }

    void add(const fs::path& first) {
        for (Paths waiting{first}; !waiting.empty();) {
            const fs::path file = waiting.back();
            waiting.pop_back();
            if (!files_.insert(file).second) continue;
            wanted_.merge(symbols_of(file, language_).wanted);
            std::ranges::copy(own_imports(file, language_, root_), std::back_inserter(waiting));
        }
    }

private:
    const Language& language_;
    fs::path root_;
    std::set<fs::path> files_;
    std::set<std::string> wanted_;
};

/// In a language with no main function, a program starts at a file that no other one imports.
Paths entry_points(const Paths& sources) {
    std::set<fs::path> imported;
    for (const auto& file : sources) {
        if (!languages().of_file(file)->main.empty()) continue;
        const Reach reach(file);
        std::ranges::remove_copy(reach.files(), std::inserter(imported, imported.end()), file);
    }
    Paths entries;
    std::ranges::copy_if(sources, std::back_inserter(entries), [&](const fs::path& file) {
        const Words& marks = languages().of_file(file)->main;
        if (!marks.empty()) return has_tokens(read_file(file), marks);
        return is_called_main(file) || (file.stem() != "__init__" && !imported.contains(file));
    });
    return entries;
}

}  // namespace

bool is_called_main(const fs::path& file) {
    const auto stem = to_lower(file.stem().native());
    return stem == "main" || stem == "__main__";
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return (path / "").native().starts_with((folder / "").native());
}

fs::path choose_main(const Paths& sources) {
    Paths candidates = entry_points(sources);
    if (candidates.empty()) candidates = sources;
    return std::ranges::min(candidates, {}, [](const fs::path& file) {
        return std::pair(!is_called_main(file), std::distance(file.begin(), file.end()));
    });
}

bool are_one_program(const Paths& sources) {
    if (sources.size() <= 1) return true;
    if (entry_points(sources).size() > 1) return false;
    const fs::path main = choose_main(sources);
    Reach reach(main);
    Paths rest = sources;
    const auto belongs = [&](const fs::path& file) {
        const bool is_beside_main = is_called_main(main) && is_within(file, main.parent_path()) &&
                                    languages().of_file(file) == languages().of_file(main);
        if (!reach.has(file) && !is_beside_main && file.stem() != "__init__" &&
            !reach.is_tied_to(file)) {
            return false;
        }
        reach.add(file);
        return true;
    };
    while (std::erase_if(rest, belongs) > 0) {
    }
    return rest.empty();
}

Paths files_needed_by(const Paths& known, Paths candidates) {
    Reach reach(known.front());
    for (const auto& file : known) reach.add(file);
    const auto joins = [&](const fs::path& file) {
        const auto is_shared = [&](const fs::path& each) {
            return reach.has(each) && !languages().of_file(each);
        };
        if (!reach.is_tied_to(file) && std::ranges::none_of(Reach(file).files(), is_shared)) {
            return false;
        }
        reach.add(file);
        return true;
    };
    while (std::erase_if(candidates, joins) > 0) {
    }
    return {reach.files().begin(), reach.files().end()};
}

}  // namespace host
