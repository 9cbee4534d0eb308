// Values as bytes, between two processes of the same executable.
//
// Every member of a struct is sent, so none can be forgotten. Shared pointers and maps are not:
// they hold what only the host needs. A class with private members lists them in `auto fields()`.
#pragma once

#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat_from_to.hpp>
#include <cstring>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/boxed.hpp"
#include "base/error.hpp"
#include "base/types.hpp"

namespace host::wire {

template <class T>
concept Sequence = is_a<T, std::vector> || is_a<T, std::basic_string>;

template <class T>
concept Optional = is_a<T, std::optional> || is_a<T, Boxed>;

/// It has no padding, so equal values are always encoded alike.
template <class T>
concept Plain = std::is_arithmetic_v<T> ||
                (std::has_unique_object_representations_v<T> && !is_a<T, std::basic_string_view>);

template <class T>
constexpr bool is_left_out = std::is_empty_v<T> || is_a<T, std::shared_ptr> || is_a<T, std::map>;

/// Converts to the type of any member, so that the compiler can count a struct's members.
struct AnyMember {
    template <class T>
    operator T() const;
};

template <class T, class... Members>
consteval std::size_t count_members() {
    if constexpr (requires { T{Members()..., AnyMember()}; }) {
        return count_members<T, Members..., AnyMember>();
    }
    return sizeof...(Members);
}

template <class T, std::size_t Count>
concept StructOf = std::is_aggregate_v<T> && count_members<T>() == Count;

// Each gives a tuple of references. Boost.PFR does this, but Debian 12's Boost is too old to have
// it.

auto members_of(auto& value) -> decltype(value.fields()) { return value.fields(); }

#define TASKS_MEMBERS_OF(z, count, unused)                         \
    auto members_of(StructOf<count> auto& value) {                 \
        auto& [BOOST_PP_ENUM_PARAMS_Z(z, count, member)] = value;  \
        return std::tie(BOOST_PP_ENUM_PARAMS_Z(z, count, member)); \
    }
BOOST_PP_REPEAT_FROM_TO(1, 20, TASKS_MEMBERS_OF, unused)
#undef TASKS_MEMBERS_OF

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
    } else if constexpr (Optional<T>) {
        put(bytes, static_cast<bool>(value));
        if (value) put(bytes, *value);
    } else if constexpr (is_a<T, std::variant>) {
        put(bytes, value.index());
        std::visit([&](const auto& held) { put(bytes, held); }, value);
    } else if constexpr (!is_left_out<T>) {
        std::apply([&](const auto&... member) { (put(bytes, member), ...); },
                   members_of(const_cast<T&>(value)));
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
        } else if constexpr (Optional<T>) {
            if (take<bool>()) fill(value.emplace());
        } else if constexpr (is_a<T, std::variant>) {
            fill_one_of(value, take<std::size_t>());
        } else if constexpr (!is_left_out<T>) {
            std::apply([&](auto&... member) { (fill(member), ...); }, members_of(value));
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
