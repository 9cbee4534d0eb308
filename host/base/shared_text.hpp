#pragma once

#include <memory>
#include <string>

namespace host {

/// A string whose copies share one text, so that its length costs nothing.
class SharedText {
public:
    SharedText(std::string text = {}) : text_(std::make_shared<std::string>(std::move(text))) {}

    [[nodiscard]] const std::string& str() const { return *text_; }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace host
