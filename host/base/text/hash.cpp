#include "base/text/hash.hpp"

#include <boost/crc.hpp>

#include "base/text/format.hpp"

namespace host {

std::string hash_of(std::string_view bytes) {
    boost::crc_optimal<64, 0x42F0'E1EB'A9EA'3693, ~0ULL, ~0ULL, true, true> crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return format("{:016x}", crc.checksum());
}

}  // namespace host
