#include "plugin/elf.hpp"

#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"

namespace host {
namespace {

using Header = ElfW(Ehdr);
using Section = ElfW(Shdr);
using Symbol = ElfW(Sym);

class ElfFile {
public:
    explicit ElfFile(const fs::path& path)
        : file_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
        struct stat status{};
        if (!file_ || fstat(file_.get(), &status) != 0) throw_errno("read", "it");
        if (!S_ISREG(status.st_mode)) throw Error("it is not a shared library, nor even a file");
        size_ = static_cast<std::size_t>(status.st_size);
        if (size_ < SELFMAG || std::memcmp(read<char>(0, SELFMAG).data(), ELFMAG, SELFMAG) != 0) {
            throw Error("it is not a shared library");
        }
    }

    /// The linker puts their table at the very end of the file.
    [[nodiscard]] std::vector<Section> sections() const {
        const Header header = read<Header>(0, 1).front();
        // For another machine's word size or byte order, the loader has the better message.
        if (header.e_shentsize != sizeof(Section)) return {};
        return read<Section>(header.e_shoff, header.e_shnum);
    }

    template <class Item>
    [[nodiscard]] std::vector<Item> read(std::size_t offset, std::size_t count) const {
        if (offset > size_ || count > (size_ - offset) / sizeof(Item)) {
            throw Error("it is truncated, at {} bytes; copy or build it again", size_);
        }
        std::vector<Item> items(count);
        if (pread(file_.get(), items.data(), count * sizeof(Item), static_cast<off_t>(offset)) <
            0) {
            throw_errno("read", "it");
        }
        return items;
    }

private:
    Descriptor file_;
    std::size_t size_ = 0;
};

}  // namespace

void require_whole_library(const fs::path& path) { std::ignore = ElfFile(path).sections(); }

std::vector<std::string> exported_symbols(const fs::path& path) {
    const ElfFile file(path);
    const auto sections = file.sections();
    std::vector<std::string> exported;
    for (const Section& section : sections) {
        if (section.sh_type != SHT_DYNSYM) continue;
        const Section& strings = sections.at(section.sh_link);
        auto names = file.read<char>(strings.sh_offset, strings.sh_size);
        names.push_back('\0');
        for (const Symbol& symbol :
             file.read<Symbol>(section.sh_offset, section.sh_size / sizeof(Symbol))) {
            if (symbol.st_shndx != SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) != STB_LOCAL) {
                exported.emplace_back(&names.at(symbol.st_name));
            }
        }
    }
    return exported;
}

}  // namespace host
