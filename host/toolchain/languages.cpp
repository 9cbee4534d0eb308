#include "toolchain/languages.hpp"

#include <algorithm>
#include <boost/property_tree/ini_parser.hpp>
#include <map>
#include <ranges>
#include <sstream>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/default_languages.hpp"

namespace host {
namespace {

constexpr std::string_view python_modules =
    " abc aifc argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii "
    "bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop "
    "collections colorsys compileall concurrent configparser contextlib contextvars copy "
    "copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils "
    "doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch "
    "fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip "
    "hashlib heapq hmac html http imaplib imghdr imp importlib inspect io ipaddress itertools "
    "json keyword linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap "
    "modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers "
    "opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil "
    "platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr "
    "pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched "
    "secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket "
    "socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string "
    "stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile "
    "telnetlib tempfile termios textwrap threading time timeit tkinter token tokenize tomllib "
    "trace traceback tracemalloc tty turtle types typing unicodedata unittest urllib uu uuid "
    "venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp "
    "zipfile zipimport zlib zoneinfo ";

constexpr std::string_view java_classes =
    " ArrayDeque ArrayList Arrays BigDecimal BigInteger BitSet BufferedReader BufferedWriter "
    "Character Collections Comparator Deque Double Exception File HashMap HashSet "
    "InputStreamReader Integer LinkedList List Long Map Math Object PrintWriter PriorityQueue "
    "Queue Random Reader Scanner Set Stack String StringBuilder StringTokenizer System Thread "
    "TreeMap TreeSet Vector ";

constexpr std::string_view pascal_units =
    " classes contnrs crt dateutils dos fgl math objpas strings strutils system sysutils types "
    "variants ";

Words plain_words(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Without the quotes, if one pair of them encloses the whole text.
std::string without_quotes(const std::string& text) {
    const bool is_quoted =
        text.find_first_of("\"'") == 0 && text.find(text[0], 1) == text.size() - 1;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// People also write a list as `".pl", ".pm"` or `*.pl;*.pm`, and add a comment to it.
Words list_words(const std::string& value) {
    std::string text = value.substr(0, std::min(value.find(" #"), value.find(" ; ")));
    std::ranges::replace_if(text, [](char c) { return mentions("\"',;[]*", {&c, 1}); }, ' ');
    return plain_words(text);
}

Words extension_words(const std::string& text) {
    Words extensions = list_words(text);
    for (auto& extension : extensions) {
        if (!extension.starts_with('.')) extension.insert(0, ".");
        const bool is_ascii = count_characters(extension) == extension.size();
        if (!is_ascii || fs::path("name" + extension).extension() != extension) {
            throw Error("'{}' is not an extension such as .cpp", extension);
        }
    }
    return extensions;
}

/// As a shell would split it, but that the first word may offer a choice, as in pypy3|python3.
Words command_words(std::string text) {
    // Quotes around a placeholder and all else enclose a line, and not a path with spaces.
    if (mentions(text, "{")) text = without_quotes(text);
    if (text.empty()) return {};
    const std::size_t end = std::min(text.find(' '), text.size());
    const std::string first = text.substr(0, end);
    return split_words(
        first.find('|') == std::string::npos ? text : shell_quote(first) + text.substr(end));
}

const auto& command_keys() {
    static const std::map<std::string, Words Language::*> keys{
        {"compile", &Language::compile},
        {"track", &Language::track},
        {"preprocess", &Language::preprocess},
        {"link", &Language::link},
        {"sanitize", &Language::sanitize},
        {"debug", &Language::debug},
        {"run", &Language::run},
        {"search", &Language::search},
        {"plugin", &Language::plugin},
        {"plugin_link", &Language::plugin_link},
        {"version", &Language::version},
        {"locate", &Language::locate}};
    return keys;
}

void set_key(Language& language, const std::string& key, const std::string& value) {
    struct List {
        Words Language::* field;
        Words (*read)(const std::string&);
    };
    static const std::map<std::string, List> lists{
        {"extensions", {&Language::extensions, extension_words}},
        {"includes", {&Language::includes, extension_words}},
        {"shebang", {&Language::shebang, list_words}},
        {"older", {&Language::older, list_words}},
        {"main", {&Language::main, plain_words}}};
    static const std::map<std::string, std::string Language::*> texts{
        {"package", &Language::package},       {"install", &Language::install},
        {"probe", &Language::probe},           {"linker", &Language::linker},
        {"precompile", &Language::precompile}, {"watch", &Language::watch},
        {"encoding", &Language::encoding}};
    if (lists.contains(key)) {
        language.*lists.at(key).field = lists.at(key).read(without_quotes(value));
    } else if (command_keys().contains(key)) {
        language.*command_keys().at(key) = command_words(value);
    } else if (texts.contains(key)) {
        language.*texts.at(key) = key == "watch" ? value : without_quotes(value);
    } else {
        Words keys;
        const auto add_keys = [&](const auto& table) {
            for (const auto& entry : table) keys.push_back(entry.first);
        };
        add_keys(lists);
        add_keys(command_keys());
        add_keys(texts);
        throw Error("there is no such key; {}", suggest(key, keys));
    }
}

/// Such as [c++] or [c++:c++17].
struct Section {
    std::string file;
    std::string heading;
    boost::property_tree::ptree keys;

    [[nodiscard]] std::string language() const {
        return to_lower(trimmed(split(heading, ':').front()));
    }
    [[nodiscard]] std::string dialect() const {
        return mentions(heading, ":") ? to_lower(trimmed(split(heading, ':').back())) : "";
    }

    void apply_to(Language& changed) const {
        for (const auto& [key, value] : keys) {
            try {
                set_key(changed, key, value.data());
            } catch (const Error& error) {
                throw Error("{}: [{}] {}: {}", file, heading, key, error.what());
            }
        }
        if (changed.run.empty() || (changed.dialect.empty() && changed.extensions.empty())) {
            throw Error("{}: [{}] is a new language, so it needs the keys extensions and run", file,
                        heading);
        }
    }
};

void read_sections(const std::string& text, const std::string& file, std::vector<Section>& all) {
    if (!is_text(text)) throw Error("{} is not text; save it as UTF-8", file);
    boost::property_tree::ptree sections;
    try {
        std::istringstream stream(replace_all(text, "\r", "\n"));
        boost::property_tree::read_ini(stream, sections);
    } catch (const boost::property_tree::ini_parser_error& error) {
        throw Error("{}:{}: {}", file, error.line(), error.message());
    }
    for (const auto& [name, keys] : sections) {
        if (keys.empty()) throw Error("{}: '{}' has to follow a line such as [c++]", file, name);
        all.push_back({file, name, keys});
    }
}

Language& language_for(const Section& section, std::vector<Language>& all) {
    const auto known = std::ranges::find(all, section.language(), &Language::name);
    if (known != all.end()) return *known;
    if (!section.dialect().empty()) {
        throw Error("{}: [{}]: there is no language {}", section.file, section.heading,
                    section.language());
    }
    all.emplace_back().name = section.language();
    return all.back();
}

Language& dialect_for(const Section& section, Language& language) {
    const auto known = std::ranges::find(language.dialects, section.dialect(), &Language::dialect);
    if (known != language.dialects.end()) return *known;
    Language dialect = language;
    dialect.dialect = section.dialect();
    dialect.dialects.clear();
    dialect.extensions = dialect.shebang = dialect.older = {};
    return language.dialects.emplace_back(std::move(dialect));
}

/// Puts the version in its lines. A compiler works in an empty folder, so the paths in a C
/// compiler's flags become absolute, from the `folder` of the user's table.
void complete_lines(Language& language, const fs::path& folder) {
    for (const auto& [key, field] : command_keys()) {
        Words& line = language.*field;
        if (uses(line, "{version}")) line = substitute(line, {{"{version}", language.version}});
        if (!language.search.empty()) line = with_absolute_paths(line, folder);
    }
}

void complete(Language& language, const fs::path& folder) {
    complete_lines(language, folder);
    for (Language& dialect : language.dialects) {
        complete_lines(dialect, folder);
        language.extensions = language.extensions + dialect.extensions;
    }
}

}  // namespace

const Language* Language::dialect_named(std::string_view wanted) const {
    const auto found = std::ranges::find(dialects, wanted, &Language::dialect);
    return found == dialects.end() ? nullptr : &*found;
}

bool Language::compiles_all_sources() const {
    return !main.empty() && std::ranges::count(compile, "{sources}") > 0;
}

Languages::Languages() {
    std::vector<Section> sections;
    read_sections(std::string(default_languages), "the default languages", sections);
    const fs::path file = user_language_file().value_or("");
    if (std::error_code unknown; fs::exists(file, unknown)) {
        read_sections(normalised(read_file(file)), file, sections);
    }
    // A dialect starts from its language as the user left it.
    for (const Section& section : sections) {
        if (section.dialect().empty()) section.apply_to(language_for(section, all_));
    }
    for (const Section& section : sections) {
        if (section.dialect().empty()) continue;
        section.apply_to(dialect_for(section, language_for(section, all_)));
    }
    for (Language& language : all_) complete(language, file.parent_path());
}

const Language* Languages::of_file(const fs::path& file) const {
    const std::string exact = file.extension();
    for (const std::string& extension : {exact, to_lower(exact)}) {
        for (const Language& language : std::views::reverse(all_)) {
            if (std::ranges::count(language.extensions, extension) > 0) return &language;
        }
    }
    return nullptr;
}

const Language* Languages::named(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Language::name);
    if (found != all_.end()) return &*found;
    const auto has_it = [&](const Language& language) { return language.dialect_named(name); };
    const auto owner = std::ranges::find_if(all_, has_it);
    return owner == all_.end() ? nullptr : &*owner;
}

const Languages& languages() {
    static const Languages table;
    return table;
}

bool is_standard_name(const Language& language, const std::string& stem) {
    const auto is_in = [](std::string_view names, const std::string& name) {
        return names.find(' ' + name + ' ') != std::string::npos &&
               name.find(' ') == std::string::npos;
    };
    if (language.name == "python") return is_in(python_modules, stem);
    if (language.name == "java") return is_in(java_classes, stem);
    return language.name == "pascal" && is_in(pascal_units, to_lower(stem));
}

}  // namespace host
