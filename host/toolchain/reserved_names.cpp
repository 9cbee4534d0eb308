#include "toolchain/reserved_names.hpp"

#include "base/text/text.hpp"
#include "toolchain/tokens.hpp"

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

}  // namespace

bool is_standard_name(const Language& language, const std::string& stem) {
    const auto is_in = [](std::string_view names, const std::string& name) {
        return names.find(' ' + name + ' ') != std::string::npos &&
               name.find(' ') == std::string::npos;
    };
    if (language.name == "python") return is_in(python_modules, stem);
    if (language.name == "java") return is_in(java_classes, stem);
    return language.name == "pascal" && is_in(pascal_units, to_lower(stem));
}

std::string safe_stem(const Language& language, const std::string& stem) {
    if (language.name == "go") {
        const bool is_refused = stem.ends_with("_test") || stem[0] == '_' || !is_word(stem);
        return is_refused ? "go-" + stem + "-" : stem;
    }
    return language.name != "java" && is_standard_name(language, stem) ? stem + "_" : stem;
}

}  // namespace host
