// Members that take little room, for structs of which there may be very many.
#pragma once

#include <memory>
#include <string>
#include <tuple>

namespace host {

/// Like std::optional, but the size of a pointer.
template <class T>
class Boxed {
public:
    Boxed() = default;
    Boxed(T value) : value_(std::make_unique<T>(std::move(value))) {}
    Boxed(const Boxed& other) : value_(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(Boxed other) noexcept {
        value_.swap(other.value_);
        return *this;
    }
    ~Boxed() = default;

    T& emplace(T value = {}) { return *(*this = std::move(value)); }

    explicit operator bool() const { return value_ != nullptr; }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return value_.get(); }
    const T* operator->() const { return value_.get(); }

private:
    std::unique_ptr<T> value_;
};

/// A string that is usually empty.
class RareText {
public:
    RareText() = default;
    RareText(std::string text) {
        if (!text.empty()) text_ = std::move(text);
    }

    [[nodiscard]] bool empty() const { return !text_; }
    [[nodiscard]] const std::string& str() const {
        static const std::string none;
        return text_ ? *text_ : none;
    }

    auto fields() { return std::tie(text_); }

private:
    Boxed<std::string> text_;
};

/// A string whose copies share one text, so that its length costs nothing.
class SharedText {
public:
    SharedText(std::string text = {}) : text_(std::make_shared<std::string>(std::move(text))) {}

    [[nodiscard]] const std::string& str() const { return *text_; }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace host
