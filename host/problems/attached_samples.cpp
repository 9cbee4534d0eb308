#include "problems/attached_samples.hpp"

#include <charconv>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace host {
namespace {

constexpr std::string_view attachment_mark = " tasks samples 1\n";
constexpr std::size_t size_digits = 20;

/// Empty if the file is shorter than that.
std::string bytes_before_end(std::ifstream& file, std::size_t distance, std::size_t count) {
    if (!file.seekg(-static_cast<std::streamoff>(distance), std::ios::end)) return "";
    std::string bytes(count, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

}  // namespace

std::string attachment_of(const std::vector<CaseText>& samples) {
    auto pairs = nlohmann::json::array();
    for (const CaseText& sample : samples) {
        pairs.push_back(nlohmann::json::array({sample.input, sample.answer.value()}));
    }
    std::string bytes;
    nlohmann::json::to_cbor(pairs, bytes);
    return bytes + format("{:0{}}{}", bytes.size(), size_digits, attachment_mark);
}

std::vector<CaseText> read_attached_samples(const fs::path& library) try {
    std::ifstream file(library, std::ios::binary);
    constexpr std::size_t footer_size = size_digits + attachment_mark.size();
    const std::string footer = bytes_before_end(file, footer_size, footer_size);
    if (!footer.ends_with(attachment_mark)) return {};
    std::uint32_t size = 0;
    std::from_chars(footer.data(), footer.data() + size_digits, size);
    std::vector<CaseText> samples;
    for (const auto& pair :
         nlohmann::json::from_cbor(bytes_before_end(file, footer_size + size, size))) {
        samples.push_back({pair.at(0), pair.at(1).get<std::string>()});
    }
    return samples;
} catch (const nlohmann::json::exception&) {
    throw Error("the samples in {} are damaged; install it again", library.native());
}

}  // namespace host
