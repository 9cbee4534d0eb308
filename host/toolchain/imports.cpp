#include "toolchain/imports.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/source_text.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

/// Each function adds the places at which its language would look.
struct Importer {
    const Language& language;
    fs::path file;
    fs::path root;
    Words searched;  ///< the folders after -I and the like
    std::string text = read_file(file);
    fs::path folder = file.parent_path();
    std::set<fs::path> places{};
};

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code unlisted;
    for (const auto& entry : fs::directory_iterator(folder, unlisted)) {
        if (entry.is_regular_file(unlisted)) files.push_back(entry.path());
    }
    return files;
}

/// A compiler finds an absolute path by itself.
void add_named(Importer& importer, const fs::path& name) {
    if (name.is_relative()) importer.places.insert(importer.folder / name);
}

void add_c_includes(Importer& importer) {
    const auto add_first = [&](const Words& folders, const fs::path& name) {
        const auto has_it = [&](const fs::path& folder) { return is_file(folder / name); };
        const auto found = std::ranges::find_if(folders, has_it);
        if (found != folders.end() && name.is_relative()) importer.places.insert(*found / name);
    };
    for (const auto& name : quoted_includes(importer.text)) {
        add_first(Words{importer.folder} + importer.searched, name);
    }
    if (importer.searched.empty()) return;
    for (const auto& name : bracketed_includes(importer.text)) add_first(importer.searched, name);
}

void add_python_module(Importer& importer, fs::path folder, const fs::path& name) {
    for (const auto& part : name) {
        folder /= part;
        importer.places.insert({folder.native() + ".py", folder / "__init__.py"});
    }
}

/// Reads a.b.c as a/b/c, and moves past it.
fs::path read_dotted(const Tokens& tokens, std::size_t& at) {
    fs::path name;
    while (is_word(token_at(tokens, at)) && tokens[at] != "import") {
        name /= tokens[at++];
        if (token_at(tokens, at) != ".") break;
        ++at;
    }
    return name;
}

/// Reads what follows `import`, as in `(a as b, c.d)`.
void add_python_names(Importer& importer, const Tokens& tokens, std::size_t& at,
                      const fs::path& folder, const fs::path& package) {
    const bool is_bracketed = token_at(tokens, at + 1) == "(";
    at += is_bracketed ? 1 : 0;
    for (bool has_more = true; has_more; has_more = token_at(tokens, at) == ",") {
        ++at;
        while (is_bracketed && token_at(tokens, at) == "\n") ++at;
        add_python_module(importer, folder, package / read_dotted(tokens, at));
        if (token_at(tokens, at) == "as") at += 2;
    }
}

void add_python_imports(Importer& importer) {
    const Tokens tokens = tokens_of(importer.text, Syntax::script);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        fs::path folder = importer.root;
        fs::path package;
        if (tokens[at] == "from") {
            if (token_at(tokens, at + 1) == ".") folder = importer.file;
            while (token_at(tokens, ++at) == ".") folder = folder.parent_path();
            package = read_dotted(tokens, at);
        }
        if (token_at(tokens, at) == "import") {
            add_python_names(importer, tokens, at, folder, package);
        }
    }
}

void add_javascript_imports(Importer& importer) {
    std::string_view last;
    for (const auto token : tokens_of(importer.text, Syntax::javascript)) {
        const std::string name(unquoted(token));
        if (name.starts_with('.') && (last == "require" || last == "from" || last == "import")) {
            for (const char* const ending : {"", ".js", ".json", "/index.js"}) {
                add_named(importer, name + ending);
            }
        }
        if (token != "(") last = token;
    }
}

void add_rust_modules(Importer& importer) {
    const Tokens tokens = tokens_of(importer.text);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "mod" && token_at(tokens, at + 2) == ";") {
            for (const auto& folder : {fs::path(), importer.file.stem()}) {
                add_named(importer, (folder / tokens[at + 1]).native() + ".rs");
                add_named(importer, folder / tokens[at + 1] / "mod.rs");
            }
        } else if (tokens[at].starts_with("include") && token_at(tokens, at + 1) == "!") {
            add_named(importer, unquoted(token_at(tokens, at + 3)));
        } else if (tokens[at] == "path" && token_at(tokens, at - 1) == "[") {
            add_named(importer, unquoted(token_at(tokens, at + 2)));
        }
    }
}

/// A class needs no import, so any name may be one, unless the file declares it itself.
void add_java_classes(Importer& importer) {
    const Tokens tokens = tokens_of(importer.text);
    std::set<fs::path> packages{importer.root, importer.folder};
    std::set<fs::path> names;
    std::set<fs::path> declared;
    const Words declaring{"class", "interface", "enum", "record"};
    for (std::size_t at = 0; at < tokens.size();) {
        if (!is_word(tokens[at]) || tokens[at] == "import") {
            ++at;
            continue;
        }
        const bool is_declared = std::ranges::count(declaring, token_at(tokens, at - 1)) > 0;
        const fs::path name = read_dotted(tokens, at);
        (is_declared ? declared : names).insert(name);
        if (token_at(tokens, at) == "*" && tokens[at - 1] == ".") {
            packages.insert(importer.root / name);
        }
    }
    for (const auto& name : names) {
        if (declared.contains(*name.begin())) continue;
        for (fs::path place : packages) {
            for (const auto& part : name) {
                importer.places.insert((place /= part).native() + ".java");
            }
        }
    }
}

/// Pascal ignores letter case. A program is no unit, whatever it is called.
void add_pascal_unit(Importer& importer, std::string_view name) {
    for (const auto& file : files_in(importer.root)) {
        if (to_lower(file.stem().native()) != to_lower(name)) continue;
        if (languages().of_file(file) != &importer.language) continue;
        const std::string text = to_lower(read_file(file));
        const Tokens tokens = tokens_of(text, Syntax::pascal);
        const auto first = std::ranges::find_if(tokens, is_word);
        if (first != tokens.end() && *first == "unit") importer.places.insert(file);
    }
}

void add_pascal_include(Importer& importer, std::string_view directive) {
    const std::size_t gap = directive.find_first_of(" \t");
    const std::string word = to_lower(directive.substr(0, gap));
    if (gap == std::string::npos || (word != "{$i" && word != "{$include")) return;
    const std::string_view given = trimmed(directive.substr(gap, directive.size() - gap - 1));
    const auto name = replace_all(replace_all(std::string(given), "'", ""), "\\", "/");
    for (const char* const ending : {"", ".inc", ".pp", ".pas"}) {
        for (const auto& form : {name + ending, to_lower(name) + ending}) {
            add_named(importer, form);
            if (!form.starts_with('/')) importer.places.insert(importer.root / form);
        }
    }
}

void add_pascal_imports(Importer& importer) {
    bool is_in_uses = false;
    for (const auto token : tokens_of(importer.text, Syntax::pascal)) {
        if (token.starts_with("{$")) {
            add_pascal_include(importer, token);
        } else if (is_in_uses && is_word(token)) {
            add_pascal_unit(importer, token);
        } else if (is_in_uses) {
            add_named(importer, unquoted(token));
        }
        is_in_uses = token != ";" && (is_in_uses || to_lower(token) == "uses");
    }
}

/// A script names another in full, and often within quotes.
void add_shell_scripts(Importer& importer) {
    std::string code;
    for (const auto line : split(importer.text, '\n')) {
        code.append(trimmed(line).starts_with('#') ? "" : line.substr(0, line.find(" # "))) += '\n';
    }
    for (const auto& file : files_in(importer.folder)) {
        if (languages().of_file(file) == &importer.language &&
            mentions_word(code, file.filename().native())) {
            importer.places.insert(file);
        }
    }
}

void add_mentioned(Importer& importer) {
    for (const auto& file : files_in(importer.folder)) {
        const bool could_be_used =
            languages().of_file(file) == &importer.language ||
            std::ranges::count(importer.language.includes, to_lower(file.extension().native())) > 0;
        if (could_be_used && mentions_word(importer.text, file.stem().native())) {
            importer.places.insert(file);
        }
    }
}

void add_nothing(Importer& /*importer*/) {}

}  // namespace

std::vector<fs::path> imports_of(const fs::path& file, const Language& language,
                                 const fs::path& root, const Words& flags) {
    static const std::map<std::string, void (*)(Importer&)> readers{
        {"c", add_c_includes},
        {"c++", add_c_includes},
        {"go", add_nothing},
        {"java", add_java_classes},
        {"kotlin", add_nothing},
        {"javascript", add_javascript_imports},
        {"pascal", add_pascal_imports},
        {"python", add_python_imports},
        {"rust", add_rust_modules},
        {"shell", add_shell_scripts}};
    Importer importer{language, file, root, searched_folders(flags)};
    const auto reader = readers.find(language.name);
    (reader == readers.end() ? add_mentioned : reader->second)(importer);
    std::vector<fs::path> found;
    for (const auto& place : importer.places) {
        const fs::path plain = place.lexically_normal();
        if (plain != file && is_file(plain)) found.push_back(plain);
    }
    return found;
}

}  // namespace host
