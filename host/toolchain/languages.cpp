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

/// As a shell would split it, but that the first word may offer a choice, as in pypy3|python3.
Words command_words(const std::string& text) {
    if (text.empty()) return {};
    const std::size_t end = std::min(text.find(' '), text.size());
    const std::string first = text.substr(0, end);
    return split_words(
        first.find('|') == std::string::npos ? text : shell_quote(first) + text.substr(end));
}

void set_key(Language& language, const std::string& key, const std::string& value) {
    const std::map<std::string, Words Language::*> lists{{"extensions", &Language::extensions},
                                                         {"includes", &Language::includes},
                                                         {"main", &Language::main}};
    const std::map<std::string, Words Language::*> commands{
        {"compile", &Language::compile},        {"track", &Language::track},
        {"preprocess", &Language::preprocess},  {"link", &Language::link},
        {"sanitize", &Language::sanitize},      {"run", &Language::run},
        {"search", &Language::search},          {"plugin", &Language::plugin},
        {"plugin_link", &Language::plugin_link}};
    const std::map<std::string, std::string Language::*> texts{
        {"package", &Language::package},
        {"linker", &Language::linker},
        {"precompile", &Language::precompile},
        {"watch", &Language::watch},
        {"encoding", &Language::encoding}};
    if (lists.contains(key)) {
        language.*lists.at(key) = plain_words(value);
    } else if (commands.contains(key)) {
        language.*commands.at(key) = command_words(value);
    } else if (texts.contains(key)) {
        language.*texts.at(key) = value;
    } else {
        Words keys;
        const auto add_keys = [&](const auto& table) {
            for (const auto& entry : table) keys.push_back(entry.first);
        };
        add_keys(lists);
        add_keys(commands);
        add_keys(texts);
        throw Error("there is no such key; {}", suggest(key, keys));
    }
}

}  // namespace

bool Language::compiles_all_sources() const {
    return !main.empty() && std::ranges::count(compile, "{sources}") > 0;
}

Languages::Languages() {
    read(std::string(default_languages), "the default languages");
    std::error_code unknown;
    if (const auto file = user_language_file(); file && fs::exists(*file, unknown)) {
        read(normalised(read_file(*file)), *file);
    }
}

void Languages::read(const std::string& text, const std::string& file) {
    if (!is_text(text)) throw Error("{} is not text; save it as UTF-8", file);
    boost::property_tree::ptree sections;
    try {
        std::istringstream stream(text);
        boost::property_tree::read_ini(stream, sections);
    } catch (const boost::property_tree::ini_parser_error& error) {
        throw Error("{}:{}: {}", file, error.line(), error.message());
    }
    for (const auto& [name, keys] : sections) {
        if (keys.empty()) throw Error("{}: '{}' has to follow a line such as [c++]", file, name);
        auto known = std::ranges::find(all_, to_lower(name), &Language::name);
        if (known == all_.end()) known = all_.emplace(known);
        known->name = to_lower(name);
        for (const auto& [key, value] : keys) {
            try {
                set_key(*known, key, value.data());
            } catch (const Error& error) {
                throw Error("{}: [{}] {}: {}", file, name, key, error.what());
            }
        }
        for (auto& extension : known->extensions) {
            if (!extension.starts_with('.')) extension.insert(0, ".");
        }
        if (known->extensions.empty() || known->run.empty()) {
            throw Error("{}: [{}] is a new language, so it needs the keys extensions and run", file,
                        name);
        }
    }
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
    return found == all_.end() ? nullptr : &*found;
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
