// Values as bytes, between two processes of the same executable.
//
// A struct that is not trivially copyable lists its members in `auto fields()`.
#pragma once

#include <cstring>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/types.hpp"

namespace host::wire {

template <class T>
concept Sequence = is_a<T, std::vector> || is_a<T, std::basic_string>;

template <class T>
concept Plain = std::is_trivially_copyable_v<T> && !is_a<T, std::basic_string_view>;

template <class T>
void put(std::string& bytes, const T& value) {
    if constexpr (Plain<T>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Sequence<T> || is_a<T, std::basic_string_view>) {
        using Item = typename T::value_type;
        put(bytes, value.size());
        if constexpr (Plain<Item>) {
            bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Item));
        } else {
            for (const Item& item : value) put(bytes, item);
        }
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        put(bytes, value.native());
    } else if constexpr (is_a<T, std::optional>) {
        put(bytes, value.has_value());
        if (value) put(bytes, *value);
    } else if constexpr (is_a<T, std::variant>) {
        put(bytes, value.index());
        std::visit([&](const auto& held) { put(bytes, held); }, value);
    } else {
        std::apply([&](const auto&... field) { (put(bytes, field), ...); },
                   const_cast<T&>(value).fields());
    }
}

template <class T>
std::string encode(const T& value) {
    std::string bytes;
    put(bytes, value);
    return bytes;
}

/// Checks every length, since a plugin can scribble on the process that did the encoding.
class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {}

    template <class T>
    T take() {
        T value{};
        fill(value);
        return value;
    }

private:
    template <class T>
    void fill(T& value) {
        if constexpr (Plain<T>) {
            copy_to(&value, sizeof value);
        } else if constexpr (Sequence<T>) {
            const auto count = take<std::size_t>();
            require(count <= rest_.size());
            value.resize(count);
            if constexpr (Plain<typename T::value_type>) {
                copy_to(value.data(), count * sizeof(typename T::value_type));
            } else {
                for (auto& item : value) fill(item);
            }
        } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
            value = take<std::string>();
        } else if constexpr (is_a<T, std::optional>) {
            if (take<bool>()) fill(value.emplace());
        } else if constexpr (is_a<T, std::variant>) {
            fill_one_of(value, take<std::size_t>());
        } else {
            std::apply([&](auto&... field) { (fill(field), ...); }, value.fields());
        }
    }

    template <class... Kinds>
    void fill_one_of(std::variant<Kinds...>& value, std::size_t index) {
        require(index < sizeof...(Kinds));
        ((index-- == 0 ? fill(value.template emplace<Kinds>()) : void()), ...);
    }

    void copy_to(void* place, std::size_t size) {
        require(size <= rest_.size());
        if (size > 0) std::memcpy(place, rest_.data(), size);
        rest_.remove_prefix(size);
    }

    static void require(bool sound) {
        if (!sound) throw Error("a worker's reply is damaged; the plugin may have a stray write");
    }

    std::string_view rest_;
};

template <class T>
T decode(std::string_view bytes) {
    return Decoder(bytes).take<T>();
}

}  // namespace host::wire
